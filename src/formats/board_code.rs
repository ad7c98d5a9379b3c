//! A position as one character a cell, row by row: the rank in base 36, and `0` for empty.

use std::fmt;

use super::visible;
use crate::game::{Board, Size};

/// Why text is not a board code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardCodeError {
    /// This character names no tile.
    Symbol(char),
    /// This many cells, which is not the area of the given size.
    WrongLength(usize, Size),
    /// This many cells, which make no square board.
    NotSquare(usize),
}

impl fmt::Display for BoardCodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symbol(symbol) => {
                write!(f, "“{}” in the board code is not a tile", visible(*symbol))
            }
            Self::WrongLength(cells, size) => write!(
                f,
                "the board code has {cells} cells, but {size} has {}",
                size.area()
            ),
            Self::NotSquare(cells) => write!(
                f,
                "the board code has {cells} cells, which is no square from 2x2 to 8x8, and no size is given"
            ),
        }
    }
}

impl std::error::Error for BoardCodeError {}

/// Reads a code in either case, with any spaces or slashes between rows.
/// Without a size, the board must be square.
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
