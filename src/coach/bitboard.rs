//! The 4x4 board in one word, moved by table.

use crate::game::{Rank, slide_line};

/// The largest rank that four bits hold: 32768.
const TOP_RANK: Rank = 15;

/// Sixteen ranks of four bits, row by row, with the top left cell in the highest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// The lowest bit of each empty cell, so that `cell * rank` is a tile there.
    pub fn empty_cells(self) -> impl ExactSizeIterator<Item = u64> {
        let pairs = self.0 | self.0 >> 2;
        let mut empty = !(pairs | pairs >> 1) & 0x1111_1111_1111_1111;
        (0..empty.count_ones()).map(move |_| {
            let cell = empty & empty.wrapping_neg();
            empty ^= cell;
            cell
        })
    }

    /// With a tile in one of its [`empty_cells`](Self::empty_cells).
    pub const fn with_tile(self, cell: u64, rank: Rank) -> Self {
        Self(self.0 | (cell * rank as u64))
    }

    /// The board turned and mirrored in all eight ways.
    pub fn symmetries(self) -> [Self; 8] {
        let [a, b, c, d] = self.reflections();
        let [e, f, g, h] = self.transposed().reflections();
        [a, b, c, d, e, f, g, h]
    }

    const fn reflections(self) -> [Self; 4] {
        // Reversing all sixteen cells is a half turn.
        const fn half_turn(bits: u64) -> u64 {
            const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
            ((bits & LOW) << 4 | (bits >> 4) & LOW).swap_bytes()
        }
        const ROWS: u64 = 0x0000_ffff_0000_ffff;
        let upside_down = ((self.0 & ROWS) << 16 | (self.0 >> 16) & ROWS).rotate_left(32);
        [
            self,
            Self(upside_down),
            Self(half_turn(self.0)),
            Self(half_turn(upside_down)),
        ]
    }

    /// Transposes each 2x2 block, then the blocks.
    const fn transposed(self) -> Self {
        let swap = (self.0 ^ self.0 >> 12) & 0x0000_f0f0_0000_f0f0;
        let bits = self.0 ^ swap ^ swap << 12;
        let swap = (bits ^ bits >> 24) & 0x0000_0000_ff00_ff00;
        Self(bits ^ swap ^ swap << 24)
    }
}

/// What becomes of one row. It scores the same either way.
#[derive(Clone, Copy)]
struct RowSlide {
    left: u16,
    right: u16,
    points: u32,
}

/// The slide of every possible row, worked out once by the game's own merge rule.
pub struct SlideTable(Box<[RowSlide]>);

impl SlideTable {
    /// Two 32768s merge into a 32768 here, since 65536 does not fit. The points are right.
    pub fn new() -> Self {
        let pack = |line: [Rank; 4]| {
            let ranks = line.iter().map(|&rank| u16::from(rank.min(TOP_RANK)));
            ranks.fold(0, |row, rank| row << 4 | rank)
        };
        let rows = (0..=u16::MAX).map(|row| {
            let mut left = [12, 8, 4, 0].map(|shift| (row >> shift & 0xf) as Rank);
            let mut right = left;
            let points = slide_line(&mut left, |_, _, _| {}) as u32;
            right.reverse();
            slide_line(&mut right, |_, _, _| {});
            right.reverse();
            RowSlide {
                left: pack(left),
                right: pack(right),
                points,
            }
        });
        Self(rows.collect())
    }

    /// The board after each move with its points, in the order of `Direction::ALL`.
    #[inline]
    pub fn slides(&self, board: Bitboard) -> [Option<(Bitboard, u32)>; 4] {
        let (up, down, vertical) = self.slide_rows(board.transposed());
        let (left, right, horizontal) = self.slide_rows(board);
        let legal = |after: Bitboard, points| (after != board).then_some((after, points));
        [
            legal(up.transposed(), vertical),
            legal(down.transposed(), vertical),
            legal(left, horizontal),
            legal(right, horizontal),
        ]
    }

    #[inline]
    fn slide_rows(&self, board: Bitboard) -> (Bitboard, Bitboard, u32) {
        let (mut left, mut right, mut points) = (0, 0, 0);
        for shift in [0, 16, 32, 48] {
            let row = self.0[usize::from((board.0 >> shift) as u16)];
            left |= u64::from(row.left) << shift;
            right |= u64::from(row.right) << shift;
            points += row.points;
        }
        (Bitboard(left), Bitboard(right), points)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::{Board, Direction, Size};

    fn unpack(board: Bitboard) -> Board {
        let ranks: [Rank; 16] = std::array::from_fn(|cell| (board.0 >> (60 - 4 * cell) & 15) as u8);
        Board::from_ranks(Size::CLASSIC, &ranks).unwrap()
    }

    #[test]
    fn every_row_slides_as_in_the_game() {
        let table = SlideTable::new();
        for row in 0..=u64::from(u16::MAX) {
            // The other rows vary with it, which tries the columns.
            let board = Bitboard(row.wrapping_mul(0x9e37_79b9_7f4b) << 16 | row);
            if unpack(board).ranks().filter(|&r| r == TOP_RANK).count() > 1 {
                continue;
            }
            let slides = table.slides(board);
            let slides = slides.map(|slide| slide.map(|(b, points)| (unpack(b), points.into())));
            assert_eq!(slides, Direction::ALL.map(|way| unpack(board).slide(way)));
        }
    }

    #[test]
    fn merging_the_top_rank_spills_into_no_other_cell() {
        let [_, _, left, _] = SlideTable::new().slides(Bitboard(0x1ff2));
        assert_eq!(left, Some((Bitboard(0x1f20), 65536)));
    }

    #[test]
    fn symmetries_are_the_eight_turns_and_mirrors() {
        let board = Bitboard(0x0123_4567_89ab_cdef);
        let views = HashSet::from(board.symmetries());
        let first_rows: HashSet<_> = views.iter().map(|view| view.0 >> 48).collect();
        let edges = [
            0x0123, 0x3210, 0xcdef, 0xfedc, 0x048c, 0xc840, 0x37bf, 0xfb73,
        ];
        assert_eq!(first_rows, HashSet::from(edges));
        assert!(views.iter().all(|v| HashSet::from(v.symmetries()) == views));
    }

    #[test]
    fn empty_cells_are_the_zero_ranks() {
        let empty: Vec<_> = Bitboard(0x0124_8fff_ffff_f0f0).empty_cells().collect();
        assert_eq!(empty, [1, 1 << 8, 1 << 60]);
    }
}
