//! The eight ways to turn and mirror a board.

use game::{Board, Cell, Size};

/// A transposition or none, and then a reflection in either axis, both or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    transposes: bool,
    reverses_rows: bool,
    reverses_cols: bool,
}

impl Symmetry {
    /// In the order of [`Bounds::symmetries`](super::bitboard::Bounds::symmetries).
    pub const ALL: [Self; 8] = [
        Self::new(false, false, false),
        Self::new(false, true, false),
        Self::new(false, true, true),
        Self::new(false, false, true),
        Self::TRANSPOSITION,
        Self::new(true, true, false),
        Self::new(true, true, true),
        Self::new(true, false, true),
    ];

    /// Makes rows of columns. Up becomes left, and down becomes right.
    pub const TRANSPOSITION: Self = Self::new(true, false, false);

    const fn new(transposes: bool, reverses_rows: bool, reverses_cols: bool) -> Self {
        Self {
            transposes,
            reverses_rows,
            reverses_cols,
        }
    }

    /// The board's image.
    pub fn apply(self, board: &Board) -> Board {
        let size = board.size();
        let transposed = Size::new(size.cols(), size.rows()).filter(|_| self.transposes);
        let mut image = Board::empty(transposed.unwrap_or(size));
        for (cell, rank) in board.tiles() {
            image.set(self.image(cell, image.size()), rank);
        }
        image
    }

    /// Where a cell lands, on an image of this size.
    pub fn image(self, Cell { mut row, mut col }: Cell, size: Size) -> Cell {
        if self.transposes {
            (row, col) = (col, row);
        }
        if self.reverses_rows {
            row = size.rows() - 1 - row;
        }
        if self.reverses_cols {
            col = size.cols() - 1 - col;
        }
        Cell { row, col }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bitboard::{Bitboard, Bounds};

    #[test]
    fn the_order_is_the_bitboards() {
        let size = Size::new(3, 3).unwrap();
        let board = Board::from_ranks(size, &Vec::from_iter(1..=9)).unwrap();
        let pack = |board| Bitboard::pack(&board, Some).unwrap();
        assert_eq!(
            Symmetry::ALL.map(|symmetry| pack(symmetry.apply(&board))),
            Bounds::of(size).unwrap().symmetries(pack(board))
        );
    }
}
