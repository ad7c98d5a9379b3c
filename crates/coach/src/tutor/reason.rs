//! Why one move is worse than another, as facts of the position.

use game::{Cell, Rank, Size};
use serde::{Deserialize, Serialize};

/// What a move does that the better one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fault {
    /// The largest tile leaves its corner, and a new tile can take its place.
    LeftCorner,
    /// After some new tiles, every move left takes the largest tile out of its corner.
    ForcedOut,
    /// The full line along the edge that holds the largest tile gets a gap.
    OpenedRow,
    /// The better move merges two tiles next to a third of the size that they make.
    MissedChain,
    /// A small tile ends with only much larger ones around it.
    BuriedTile,
    /// The better move merges two large tiles or puts them side by side, and this one does neither.
    SplitPair,
    /// The better move brings the largest tile to a corner.
    MissedCorner,
    /// On a crowded board, it leaves fewer cells empty.
    LessRoom,
    /// On a crowded board, it leaves no two tiles that can merge.
    NoMerge,
    /// It runs a greater risk of losing within a few turns.
    Risk,
}

impl Fault {
    /// Every fault.
    pub const ALL: &[Self] = &[
        Self::LeftCorner,
        Self::ForcedOut,
        Self::OpenedRow,
        Self::MissedChain,
        Self::BuriedTile,
        Self::SplitPair,
        Self::MissedCorner,
        Self::LessRoom,
        Self::NoMerge,
        Self::Risk,
    ];

    /// Such as `left-corner`. Stored formats rely on it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LeftCorner => "left-corner",
            Self::ForcedOut => "forced-out",
            Self::OpenedRow => "opened-row",
            Self::MissedChain => "missed-chain",
            Self::BuriedTile => "buried-tile",
            Self::SplitPair => "split-pair",
            Self::MissedCorner => "missed-corner",
            Self::LessRoom => "less-room",
            Self::NoMerge => "no-merge",
            Self::Risk => "risk",
        }
    }

    /// The fault to work on, given how often each was made.
    pub fn to_work_on(count: impl Fn(Self) -> u64) -> Option<Self> {
        let weight = |&fault: &Self| match fault {
            // A crowded board comes of the other faults, so it is the last thing to work on.
            Self::Risk | Self::LessRoom | Self::NoMerge => count(fault),
            _ => 4 * count(fault),
        };
        // Of equals the last is taken, and the first is the more basic.
        Self::ALL
            .iter()
            .copied()
            .rev()
            .max_by_key(weight)
            .filter(|&it| count(it) > 0)
    }
}

/// A fault, with what a sentence about it needs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    /// What the worse move does.
    pub fault: Fault,
    /// The tile that it is about: the largest, the buried one, one of the pair, or the one that the
    /// chain's first merge makes. 0 if it is about none.
    pub tile: Rank,
    /// For the worse move and then the better: the chance of being forced out or of losing, or the
    /// number of empty cells. 0 for any other fault.
    pub amounts: [f32; 2],
    /// A bit for each of the [`cells`](Self::cells).
    lit: u64,
}

const fn bit(cell: Cell) -> u64 {
    1 << (cell.row * Size::MAX_SIDE + cell.col)
}

impl Reason {
    pub(super) fn new(fault: Fault, tile: Rank, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            fault,
            tile,
            amounts: [0.0; 2],
            lit: cells.into_iter().fold(0, |lit, cell| lit | bit(cell)),
        }
    }

    pub(super) const fn with_amounts(self, amounts: [f32; 2]) -> Self {
        Self { amounts, ..self }
    }

    /// The tiles that matter, where they stand before the move, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let cells = (0..Size::MAX_SIDE * Size::MAX_SIDE).map(|index| Cell {
            row: index / Size::MAX_SIDE,
            col: index % Size::MAX_SIDE,
        });
        cells.filter(move |&cell| self.lit & bit(cell) != 0)
    }

    /// Whether its cells lie in one column, as the line of an [`OpenedRow`](Fault::OpenedRow) may.
    pub fn is_column(self) -> bool {
        let first = self.cells().next();
        self.cells()
            .all(|cell| Some(cell.col) == first.map(|it| it.col))
    }
}
