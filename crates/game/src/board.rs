use std::fmt;

use super::{Cell, Direction, Size};

/// A tile as an exponent: 1 is the 2 tile and 11 is 2048. An empty cell has rank 0.
pub type Rank = u8;

/// The largest tile, 2³⁵, which is the last that a board code can name. It merges no further.
pub const MAX_RANK: Rank = 35;

/// The number on a tile of this rank, or 0 for an empty cell.
pub const fn tile_value(rank: Rank) -> u64 {
    if rank == 0 { 0 } else { 1 << rank }
}

/// The rank of the tile with this number on it.
pub fn tile_rank(value: u64) -> Option<Rank> {
    (1..=MAX_RANK).find(|&rank| tile_value(rank) == value)
}

/// Every board is stored row by row, as if it had this many columns.
pub(super) const SIDE: usize = Size::MAX_SIDE as usize;

/// The tiles of one position.
///
/// ```
/// use game::{Board, Direction};
///
/// // Two 2s above a 4.
/// let board = Board::from_ranks("2x2".parse()?, &[1, 1, 2, 0]).ok_or("not four ranks")?;
/// let (slid, points) = board.slide(Direction::Left).ok_or("nothing moves")?;
/// assert_eq!((Vec::from_iter(slid.ranks()), points), (vec![2, 0, 2, 0], 4));
/// assert_eq!(board.slide(Direction::Up), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    pub(super) grid: [Rank; SIDE * SIDE],
}

impl Board {
    /// A board with no tiles.
    pub const fn empty(size: Size) -> Self {
        Self {
            size,
            grid: [0; SIDE * SIDE],
        }
    }

    /// From one rank a cell, row by row. `None` if the count is wrong or a rank is too large.
    pub fn from_ranks(size: Size, ranks: &[Rank]) -> Option<Self> {
        if ranks.len() != size.area() || ranks.iter().any(|&rank| rank > MAX_RANK) {
            return None;
        }
        let mut board = Self::empty(size);
        for (cell, &rank) in size.cells().zip(ranks) {
            board.set(cell, rank);
        }
        Some(board)
    }

    /// Its rows and columns.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The rank in a cell of this board.
    pub const fn get(&self, cell: Cell) -> Rank {
        self.grid[cell.row as usize * SIDE + cell.col as usize]
    }

    /// Puts a rank in a cell of this board.
    pub const fn set(&mut self, cell: Cell, rank: Rank) {
        debug_assert!(self.size.contains(cell) && rank <= MAX_RANK);
        self.grid[cell.row as usize * SIDE + cell.col as usize] = rank;
    }

    /// Every cell's rank, row by row.
    pub fn ranks(&self) -> impl Iterator<Item = Rank> {
        self.size.cells().map(|cell| self.get(cell))
    }

    /// The occupied cells, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Rank)> {
        let cells = self.size.cells().map(|cell| (cell, self.get(cell)));
        cells.filter(|&(_, rank)| rank != 0)
    }

    /// The empty cells, row by row.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.get(cell) == 0)
    }

    /// The rank of the largest tile.
    pub fn highest(&self) -> Rank {
        self.ranks().max().unwrap_or(0)
    }

    /// What the tiles' values add up to.
    pub fn sum(&self) -> u64 {
        self.ranks().map(tile_value).sum()
    }

    /// Whether any direction changes the board.
    pub fn can_move(&self) -> bool {
        Direction::ALL.iter().any(|&way| self.slide(way).is_some())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.size)?;
        f.debug_list().entries(self.ranks()).finish()
    }
}
