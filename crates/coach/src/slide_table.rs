//! Moves a [`Bitboard`] by table.

use std::ops::AddAssign;

use game::{Size, slide_line};

use super::bitboard::{Bitboard, TOP_RANK};

/// How many different lines four cells make.
const LINES: usize = 1 << 16;

/// What becomes of one row or column.
#[derive(Clone, Copy, Default)]
pub struct LineSlide<T> {
    left: u16,
    right: u16,
    /// What the move earns. A line scores the same either way.
    gain: T,
}

impl<T> LineSlide<T> {
    /// Calls `slide` on the line and then on its reverse, and keeps the second call's gain.
    pub fn new(line: &[u8], mut slide: impl FnMut(&mut [u8]) -> T) -> Self {
        let pack = |cells: [u8; 4]| {
            cells
                .iter()
                .fold(0, |row, &cell| row << 4 | u16::from(cell))
        };
        let mut left = [0; 4];
        left[..line.len()].copy_from_slice(line);
        let mut right = left;
        slide(&mut left[..line.len()]);
        right[..line.len()].reverse();
        let gain = slide(&mut right[..line.len()]);
        right[..line.len()].reverse();
        Self {
            left: pack(left),
            right: pack(right),
            gain,
        }
    }
}

/// The slide of every possible line, worked out once by the game's own merge rule.
pub struct SlideTable<T = u32> {
    /// The rows, and then the columns if their length is another.
    lines: Box<[LineSlide<T>]>,
    /// The bits beyond the end of a row, and of a column. They are shifted out of a line's index, so that
    /// the entries of short lines lie together in the processor's cache.
    spare_bits: [u8; 2],
}

impl SlideTable {
    /// For a size that fits a bitboard. A move gains its points.
    ///
    /// Two 32768s merge into a 32768 here, since 65536 does not fit. The points are right.
    pub fn new(size: Size) -> Self {
        Self::from_fn(size, |line| {
            LineSlide::new(line, |ranks| {
                let points = slide_line(ranks, |_, _, _| {});
                ranks
                    .iter_mut()
                    .for_each(|rank| *rank = TOP_RANK.min(*rank));
                points as u32
            })
        })
    }
}

impl<T: Copy + Default + AddAssign> SlideTable<T> {
    /// With the slide that `slide` gives each line of a size that fits a bitboard.
    pub fn from_fn(size: Size, slide: impl Fn(&[u8]) -> LineSlide<T>) -> Self {
        let spare_bits = |length: u8| 16 - 4 * length;
        let mut lengths = vec![size.cols(), size.rows()];
        lengths.dedup();
        let mut lines = vec![LineSlide::default(); LINES * lengths.len()];
        for (table, length) in lines.chunks_mut(LINES).zip(lengths) {
            for (index, entry) in table.iter_mut().enumerate().take(1 << (4 * length)) {
                let line = index << spare_bits(length);
                let cells = [12, 8, 4, 0].map(|shift| (line >> shift & 0xf) as u8);
                *entry = slide(&cells[..length.into()]);
            }
        }
        Self {
            lines: lines.into(),
            spare_bits: [size.cols(), size.rows()].map(spare_bits),
        }
    }

    /// The board after each move with its gain, in the order of `Direction::ALL`.
    #[inline(always)]
    pub fn slides(&self, board: Bitboard) -> [Option<(Bitboard, T)>; 4] {
        let (rows, columns) = (
            &self.lines[..LINES],
            &self.lines[self.lines.len() - LINES..],
        );
        let (up, down, vertical) =
            Self::slide_rows(columns, board.transposed().0 >> self.spare_bits[1]);
        let (left, right, horizontal) = Self::slide_rows(rows, board.0 >> self.spare_bits[0]);
        let legal = |after: Bitboard, gain| (after != board).then_some((after, gain));
        [
            legal(up.transposed(), vertical),
            legal(down.transposed(), vertical),
            legal(left, horizontal),
            legal(right, horizontal),
        ]
    }

    #[inline(always)]
    fn slide_rows(table: &[LineSlide<T>], indices: u64) -> (Bitboard, Bitboard, T) {
        let (mut left, mut right, mut gain) = (0, 0, T::default());
        for shift in [0, 16, 32, 48] {
            let row = table[usize::from((indices >> shift) as u16)];
            left |= u64::from(row.left) << shift;
            right |= u64::from(row.right) << shift;
            gain += row.gain;
        }
        (Bitboard(left), Bitboard(right), gain)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use game::{Board, Direction, Rank};

    #[test]
    fn every_row_slides_as_in_the_game() {
        for size in ["4x4", "3x4", "3x3"].map(|size| size.parse::<Size>().unwrap()) {
            let table = SlideTable::new(size);
            let pack = |board: &Board| Bitboard::pack(board, Some).unwrap();
            for row in 0..1_u64 << (4 * size.cols()) {
                // The other rows vary with it, which tries the columns.
                let bits = row.wrapping_mul(0x9e37_79b9_7f4b) << 16 | row;
                let ranks = (0..size.area()).map(|cell| (bits >> (4 * cell) & 15) as Rank);
                let board = Board::from_ranks(size, &Vec::from_iter(ranks)).unwrap();
                if board.ranks().filter(|&rank| rank == TOP_RANK).count() > 1 {
                    continue;
                }
                let slides = Direction::ALL.map(|way| board.slide(way));
                let slides = slides.map(|it| it.map(|(slid, points)| (pack(&slid), points as u32)));
                assert_eq!(table.slides(pack(&board)), slides);
            }
        }
    }

    #[test]
    fn merging_the_top_rank_spills_into_no_other_cell() {
        let [_, _, left, _] = SlideTable::new(Size::CLASSIC).slides(Bitboard(0x1ff2));
        assert_eq!(left, Some((Bitboard(0x1f20), 65536)));
    }
}
