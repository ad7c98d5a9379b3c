//! A position as one character a cell, row by row: the rank in base 36, and `0` for empty.

use crate::untrusted::visible;
use crate::{Board, Size};

/// Why text is not a board code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardCodeError {
    /// This character names no tile.
    #[error("“{}” in the board code is not a tile", visible(*.0))]
    Symbol(char),
    /// This many cells, which is not the area of the given size.
    #[error("the board code has {0} cells, but {1} has {area}", area = .1.area())]
    WrongLength(usize, Size),
    /// This many cells, which make no square board.
    #[error(
        "the board code has {0} cells, which is no square from 2x2 to 8x8, and no size is given"
    )]
    NotSquare(usize),
}

/// Reads a code in either case, with any spaces or slashes between rows.
/// Without a size, the board must be square.
///
/// ```
/// use game::board_code;
///
/// let board = board_code::read("0000/0000/0012/00AB", None)?;
/// assert_eq!(board.highest(), 11);
/// assert_eq!(board_code::write(&board), "00000000001200ab");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(code: &str, size: Option<Size>) -> Result<Board, BoardCodeError> {
    let mut ranks = Vec::new();
    for symbol in code.chars().filter(|&c| c != '/' && !c.is_whitespace()) {
        let rank = symbol.to_digit(36).ok_or(BoardCodeError::Symbol(symbol))?;
        ranks.push(rank as u8);
    }
    let square = || {
        (2..=Size::MAX_SIDE)
            .filter_map(|side| Size::new(side, side))
            .find(|size| size.area() == ranks.len())
    };
    let size = size
        .or_else(square)
        .ok_or(BoardCodeError::NotSquare(ranks.len()))?;
    Board::from_ranks(size, &ranks).ok_or(BoardCodeError::WrongLength(ranks.len(), size))
}

/// Writes a code in lower case, with nothing between rows.
pub fn write(board: &Board) -> String {
    let symbols = board.ranks().map(|rank| char::from_digit(rank.into(), 36));
    symbols.flatten().collect()
}
