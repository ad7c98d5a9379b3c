//! Which cells the network looks at.
//!
//! A *pattern* is a tuple's number followed by the ranks in its cells, four bits each. Dropping the
//! last cell, `pattern >> 4`, gives the pattern's *parent*.

use super::bitboard::Bitboard;
use super::shape::Shape;

/// How many patterns are handed over at once. Every board has eight such groups.
pub const GROUP: usize = 4;

/// Patterns of four, five and six cells carry weights. These are levels 0, 1 and 2.
pub const LEVELS: usize = 3;

/// The children of a pattern: one for each rank that its next cell can hold.
pub const CHILDREN: usize = 16;

/// How many patterns a level has.
pub const fn pattern_count(shape: Shape, level: usize) -> usize {
    // 3x4 has half the symmetries of a square, and so affords twice the tuples.
    let tuples = match shape {
        Shape::ThreeByFour => 8,
        _ => 4,
    };
    tuples * CHILDREN.pow(4 + level as u32)
}

/// Calls `visit` with the longest patterns of each of a board's symmetries.
///
/// A tuple is written as a mask of its cells, whose groups of four digits are the rows.
#[inline(always)]
pub fn for_each_group(shape: Shape, board: Bitboard, mut visit: impl FnMut([usize; GROUP])) {
    match shape {
        Shape::ThreeByThree => {
            for view in Shape::ThreeByThree.bounds().symmetries(board) {
                visit([
                    pattern::<0, 0xfff0_fff0_0000_0000>(view),
                    pattern::<1, 0xfff0_ff00_f000_0000>(view),
                    pattern::<2, 0xfff0_f0f0_f000_0000>(view),
                    pattern::<3, 0xfff0_0f00_ff00_0000>(view),
                ]);
            }
        }
        Shape::ThreeByFour => {
            for view in Shape::ThreeByFour.bounds().reflections(board) {
                visit([
                    pattern::<0, 0xffff_ff00_0000_0000>(view),
                    pattern::<1, 0x0000_ffff_ff00_0000>(view),
                    pattern::<2, 0xfff0_fff0_0000_0000>(view),
                    pattern::<3, 0xff00_ff00_ff00_0000>(view),
                ]);
                let [small_tiles, rough_sizes] = outlines(view);
                visit([
                    pattern::<4, 0x0ff0_0ff0_0ff0_0000>(view),
                    pattern::<5, 0xfff0_ff00_f000_0000>(view),
                    6 << 24 | small_tiles,
                    7 << 24 | rough_sizes,
                ]);
            }
        }
        Shape::FourByFour => {
            for view in Shape::FourByFour.bounds().symmetries(board) {
                visit([
                    pattern::<0, 0xffff_ff00_0000_0000>(view),
                    pattern::<1, 0x0000_ffff_ff00_0000>(view),
                    pattern::<2, 0xfff0_fff0_0000_0000>(view),
                    pattern::<3, 0x0000_fff0_fff0_0000>(view),
                ]);
            }
        }
    }
}

/// Two patterns that see all of a 3x4 board, in less detail.
///
/// The first tells of every cell whether it is empty, a 2, a 4 or larger, and the second whether it
/// is empty, up to 8, up to 128 or larger.
#[inline(always)]
const fn outlines(board: Bitboard) -> [usize; 2] {
    const ONES: u64 = 0x1111_1111_1111;
    const fn two_bits_a_cell(cells: u64) -> usize {
        let pairs = (cells | cells >> 2) & 0x0f0f_0f0f_0f0f;
        let rows = (pairs | pairs >> 4) & 0x00ff_00ff_00ff;
        (rows >> 16 & 0xff_0000 | rows >> 8 & 0xff00 | rows & 0xff) as usize
    }
    let ranks = board.0 >> 16;
    let from_256 = ranks >> 3 & ONES;
    let from_16 = ranks >> 2 & ONES | from_256;
    let from_2 = (ranks | ranks >> 1) & ONES | from_16;
    [
        two_bits_a_cell(ranks & (3 * ONES) | (3 * from_16)),
        two_bits_a_cell(from_2 + from_16 + from_256),
    ]
}

/// The number `TUPLE`, followed by the ranks in the six `CELLS`.
#[inline(always)]
const fn pattern<const TUPLE: usize, const CELLS: u64>(board: Bitboard) -> usize {
    let [a, b, c, d] = const { runs(CELLS) };
    let bits = board.0;
    TUPLE << 24
        | (bits >> a.0 & a.1 | bits >> b.0 & b.1 | bits >> c.0 & c.1 | bits >> d.0 & d.1) as usize
}

/// For each run of neighbouring bits in a mask, the shift and then the mask that close the gaps.
const fn runs(mut cells: u64) -> [(u32, u64); 4] {
    let mut runs = [(0, 0); 4];
    let (mut run, mut gathered) = (0, 0);
    while cells != 0 {
        let start = cells.trailing_zeros();
        let length = (cells >> start).trailing_ones();
        let ones = (1 << length) - 1;
        runs[run] = (start - gathered, ones << gathered);
        cells ^= ones << start;
        gathered += length;
        run += 1;
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_is_its_number_and_its_cells_in_reading_order() {
        let mut views = Vec::new();
        let board = Bitboard(0x0123_4567_89ab_cdef);
        for_each_group(Shape::FourByFour, board, |view| views.push(view));
        assert_eq!(views.len(), 8);
        assert_eq!(views[0], [0x0012345, 0x1456789, 0x2012456, 0x345689a]);
    }

    #[test]
    fn an_outline_has_a_digit_for_each_cell() {
        let digits = |text| usize::from_str_radix(text, 4).unwrap();
        assert_eq!(
            outlines(Bitboard(0x0123_478f_2105_0000)),
            [digits("012333332103"), digits("011122331102")]
        );
    }
}
