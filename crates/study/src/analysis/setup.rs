//! Changes to a board that is being set up.

use game::{Board, Cell, Direction, MAX_RANK, Rank, Size, tile_value};

/// A quarter turn clockwise.
pub fn turned(board: &Board) -> Board {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let size = Size::new(cols, rows).unwrap_or(board.size());
    mapped(board, size, |Cell { row, col }| Cell {
        row: col,
        col: rows - 1 - row,
    })
}

/// Left for right.
pub fn mirrored(board: &Board) -> Board {
    let size = board.size();
    mapped(board, size, |Cell { row, col }| Cell {
        row,
        col: size.cols() - 1 - col,
    })
}

/// With the tiles that still have a cell.
pub fn resized(board: &Board, size: Size) -> Board {
    mapped(board, size, |cell| cell)
}

fn mapped(board: &Board, size: Size, place: impl Fn(Cell) -> Cell) -> Board {
    let mut image = Board::empty(size);
    for (cell, rank) in board.tiles() {
        if size.contains(place(cell)) {
            image.set(place(cell), rank);
        }
    }
    image
}

/// The next cell that way, or the same one at the edge.
pub fn neighbour(cell: Cell, direction: Direction, size: Size) -> Cell {
    let Cell { mut row, mut col } = cell;
    match direction {
        Direction::Up => row = row.saturating_sub(1),
        Direction::Down => row = (row + 1).min(size.rows() - 1),
        Direction::Left => col = col.saturating_sub(1),
        Direction::Right => col = (col + 1).min(size.cols() - 1),
    }
    Cell { row, col }
}

/// The next cell in reading order, and after the last the first.
pub fn following(cell: Cell, size: Size) -> Cell {
    let next = size.cells().skip_while(|&it| it != cell).nth(1);
    next.unwrap_or_default()
}

/// The digits typed into one cell. They mean the least tile that begins with them, so `1` is 16,
/// `12` is 128 and `10` is 1024.
#[derive(Clone, Debug, Default)]
pub struct Typed(String);

impl Typed {
    /// What the cell holds after this digit. A digit that continues no tile begins another, and
    /// one that begins none is ignored.
    pub fn push(&mut self, digit: char) -> Option<Rank> {
        let (digits, rank) = [format!("{}{digit}", self.0), digit.into()]
            .into_iter()
            .find_map(|digits| {
                let begins = |&rank: &Rank| tile_value(rank).to_string().starts_with(&digits);
                let rank = (0..=MAX_RANK).find(begins)?;
                Some((digits, rank))
            })?;
        self.0 = digits;
        Some(rank)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
