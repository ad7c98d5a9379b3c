//! Which cells the network looks at.
//!
//! A *pattern* is a tuple's number followed by the ranks in its cells, four bits each. Dropping the
//! last cell, `pattern >> 4`, gives the pattern's *parent*.

use super::bitboard::Bitboard;

/// How many tuples there are.
const TUPLES: usize = 4;

/// Patterns of four, five and six cells carry weights. These are levels 0, 1 and 2.
pub const LEVELS: usize = 3;

/// The children of a pattern: one for each rank that its next cell can hold.
pub const CHILDREN: usize = 16;

/// How many patterns a level has.
pub const fn pattern_count(level: usize) -> usize {
    TUPLES * CHILDREN.pow(4 + level as u32)
}

/// The six-cell patterns of a board as it lies. With cells numbered 0 to F, row by row, the tuples
/// are 012345, 456789, 012456 and 45689A.
#[inline]
pub const fn patterns(board: Bitboard) -> [usize; TUPLES] {
    const fn row_and_a_half(two_rows: u32) -> usize {
        (two_rows >> 8) as usize
    }
    const fn rectangle(two_rows: u32) -> usize {
        (two_rows >> 8 & 0xff_f000 | two_rows >> 4 & 0xfff) as usize
    }
    let (outer, inner) = ((board.0 >> 32) as u32, (board.0 >> 16) as u32);
    [
        row_and_a_half(outer),
        1 << 24 | row_and_a_half(inner),
        2 << 24 | rectangle(outer),
        3 << 24 | rectangle(inner),
    ]
}
