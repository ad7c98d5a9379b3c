//! A board of up to four rows and four columns in one word.

use std::hash::{Hash, Hasher};

use game::{Board, Rank, Size};

/// The largest rank that four bits hold: 32768.
pub const TOP_RANK: Rank = 15;

/// The most rows or columns that a bitboard holds.
const SIDE: u8 = 4;

/// Sixteen ranks of four bits, row by row, with the top left cell in the highest bits. A smaller
/// board lies in the top left corner, and the cells outside it stay 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bitboard(pub u64);

impl Hash for Bitboard {
    /// Folded, since a small board fills only the high bits, which a quick hash mixes poorly.
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0 ^ self.0 >> 34);
    }
}

impl Bitboard {
    /// Packs a board that has [`Bounds`], with the four bits that `code` gives each rank.
    pub fn pack(board: &Board, code: impl Fn(Rank) -> Option<u8>) -> Option<Self> {
        let mut bits = 0;
        for (cell, rank) in board.tiles() {
            bits |= u64::from(code(rank)?) << (60 - 4 * (SIDE * cell.row + cell.col));
        }
        Some(Self(bits))
    }

    /// With a tile in one of its [empty cells](Bounds::empty_cells).
    pub const fn with_tile(self, cell: u64, rank: Rank) -> Self {
        Self(self.0 | (cell * rank as u64))
    }

    /// The rank of its largest tile, and the sum of all.
    #[inline]
    pub fn highest_and_sum(self) -> (Rank, u64) {
        let ranks = (0..16).map(|cell| (self.0 >> (4 * cell) & 15) as Rank);
        ranks.fold((0, 0), |(highest, sum), rank| {
            (rank.max(highest), sum + (1 << rank & !1))
        })
    }

    /// On 4x4.
    #[inline]
    pub fn has_largest_in_a_corner(self) -> bool {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let corners = [0, 12, 48, 60].map(|shift| self.0 >> shift & 15);
        // Adding this to a larger rank carries into the fifth bit.
        let gap = BYTES * (15 - corners.into_iter().fold(0, u64::max));
        let [odd, even] = [self.0, self.0 >> 4].map(|cells| (cells & (15 * BYTES)) + gap);
        (odd | even) & (16 * BYTES) == 0
    }

    /// Transposes each 2x2 block, then the blocks.
    #[inline]
    pub const fn transposed(self) -> Self {
        let swap = (self.0 ^ self.0 >> 12) & 0x0000_f0f0_0000_f0f0;
        let bits = self.0 ^ swap ^ swap << 12;
        let swap = (bits ^ bits >> 24) & 0x0000_0000_ff00_ff00;
        Self(bits ^ swap ^ swap << 24)
    }
}

/// The part of a [`Bitboard`] that a size takes up.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The lowest bit of each cell.
    cells: u64,
    /// How many bits of a row lie to the right of the board.
    right: u32,
    /// How many bits lie below the board.
    below: u32,
}

impl Bounds {
    /// `None` if the size has more than four rows or columns.
    pub const fn of(size: Size) -> Option<Self> {
        if size.rows() > SIDE || size.cols() > SIDE {
            return None;
        }
        let right = 4 * (SIDE - size.cols()) as u32;
        let below = 16 * (SIDE - size.rows()) as u32;
        let row = 0x1111 >> right << right;
        Some(Self {
            cells: (row * 0x0001_0001_0001_0001) >> below << below,
            right,
            below,
        })
    }

    /// The lowest bit of each empty cell, so that `cell * rank` is a tile there.
    #[inline]
    pub fn empty_cells(self, board: Bitboard) -> impl ExactSizeIterator<Item = u64> {
        let pairs = board.0 | board.0 >> 2;
        let mut empty = !(pairs | pairs >> 1) & self.cells;
        (0..empty.count_ones()).map(move |_| {
            let cell = empty & empty.wrapping_neg();
            empty ^= cell;
            cell
        })
    }

    /// A square board turned and mirrored in all eight ways.
    #[inline]
    pub const fn symmetries(self, board: Bitboard) -> [Bitboard; 8] {
        let [a, b, c, d] = self.reflections(board);
        let [e, f, g, h] = self.reflections(board.transposed());
        [a, b, c, d, e, f, g, h]
    }

    /// The board as it is, upside down, turned by half, and mirrored.
    #[inline]
    pub const fn reflections(self, board: Bitboard) -> [Bitboard; 4] {
        // Reversing all sixteen cells is a half turn.
        const fn half_turn(bits: u64) -> u64 {
            const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
            ((bits & LOW) << 4 | (bits >> 4) & LOW).swap_bytes()
        }
        const ROWS: u64 = 0x0000_ffff_0000_ffff;
        let upside_down = ((board.0 & ROWS) << 16 | (board.0 >> 16) & ROWS).rotate_left(32);
        [
            board,
            Bitboard(upside_down << self.below),
            Bitboard(half_turn(board.0) << (self.below + self.right)),
            Bitboard(half_turn(upside_down) << self.right),
        ]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn bounds(size: &str) -> Bounds {
        Bounds::of(size.parse().unwrap()).unwrap()
    }

    #[test]
    fn symmetries_are_the_eight_turns_and_mirrors() {
        let symmetries = |board| HashSet::from(bounds("4x4").symmetries(board));
        let views = symmetries(Bitboard(0x0123_4567_89ab_cdef));
        let first_rows: HashSet<_> = views.iter().map(|view| view.0 >> 48).collect();
        let edges = [
            0x0123, 0x3210, 0xcdef, 0xfedc, 0x048c, 0xc840, 0x37bf, 0xfb73,
        ];
        assert_eq!(first_rows, HashSet::from(edges));
        assert!(views.iter().all(|&view| symmetries(view) == views));
    }

    #[test]
    fn a_small_board_is_reflected_within_its_bounds() {
        let views = bounds("2x3").reflections(Bitboard(0x1230_4560 << 32));
        let expected = [0x1230_4560, 0x4560_1230, 0x6540_3210, 0x3210_6540];
        assert_eq!(views, expected.map(|rows: u64| Bitboard(rows << 32)));
    }

    #[test]
    fn the_largest_tile_is_found_in_any_corner_and_nowhere_else() {
        for cell in 0..16 {
            let board = Bitboard(0x6666_6666_6666_6666 + (1 << (4 * cell)));
            assert_eq!(
                board.has_largest_in_a_corner(),
                [0, 3, 12, 15].contains(&cell)
            );
        }
    }

    #[test]
    fn empty_cells_are_the_zero_ranks_within_the_bounds() {
        let empty =
            |size| Vec::from_iter(bounds(size).empty_cells(Bitboard(0x0124_8fff_ffff_f0f0)));
        assert_eq!(empty("4x4"), [1, 1 << 8, 1 << 60]);
        assert_eq!(empty("3x3"), [1 << 60]);
    }
}
