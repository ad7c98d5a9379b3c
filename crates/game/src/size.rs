use std::{fmt, str::FromStr};

use super::Rank;

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub col: u8,
}

/// The rows and columns of a board, each from 2 to 8. Written `ROWSxCOLS`.
///
/// ```
/// use game::{Size, tile_value};
///
/// let size: Size = "3x4".parse()?;
/// assert_eq!((size.rows(), size.cols(), size.area()), (3, 4, 12));
/// assert_eq!(tile_value(Size::CLASSIC.goal()), 2048);
/// assert!("9x9".parse::<Size>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// The most rows or columns that a board has.
    pub const MAX_SIDE: u8 = 8;
    /// 4x4.
    pub const CLASSIC: Self = Self { rows: 4, cols: 4 };

    /// `None` unless both are from 2 to 8.
    pub const fn new(rows: u8, cols: u8) -> Option<Self> {
        match (rows, cols) {
            (2..=Self::MAX_SIDE, 2..=Self::MAX_SIDE) => Some(Self { rows, cols }),
            _ => None,
        }
    }

    /// The number of rows.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> u8 {
        self.cols
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Whether the cell is on a board of this size.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows * self.cols).map(move |index| Cell {
            row: index / self.cols,
            col: index % self.cols,
        })
    }

    /// The tile that wins.
    ///
    /// A board of n cells holds at most 2^(n+1), so small boards aim a step or two below that.
    /// On large boards the limit is patience: a tile takes about half its value in moves.
    pub const fn goal(self) -> Rank {
        match self.area() {
            ..=4 => 4,
            5..=6 => 6,
            7..=8 => 7,
            9 => 8,
            10 => 9,
            11..=15 => 10,
            16..=20 => 11,
            21..=30 => 12,
            31..=48 => 13,
            _ => 14,
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Text that does not name a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is rows x columns, from 2x2 to 8x8")]
pub struct SizeError;

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        match *text.as_bytes() {
            [rows @ b'0'..=b'9', b'x' | b'X', cols @ b'0'..=b'9'] => {
                Self::new(rows - b'0', cols - b'0').ok_or(SizeError)
            }
            _ => Err(SizeError),
        }
    }
}
