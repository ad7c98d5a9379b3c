//! What is on screen at one moment. The flat board, the 3D board and the score all draw from it.

use crate::{Board, Cell, Rank, Session, Status};

/// Names one tile for as long as it is on the board. Never reused.
pub type TileId = u32;

/// What the latest turn did to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing but slide, if that.
    Steady,
    /// It appears once the others have slid.
    Spawned,
    /// It led a merge. Its rank is already the doubled one.
    Merged,
    /// It slides under a merged tile and is gone when the turn settles.
    Ghost,
}

/// A tile on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Stays the same as it slides and merges.
    pub id: TileId,
    /// Its rank after the turn.
    pub rank: Rank,
    /// Its cell after the turn.
    pub cell: Cell,
    /// What the turn did to it.
    pub role: Role,
}

/// The facts of one turn that the page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The board after the turn.
    pub board: Board,
    /// The score after the turn.
    pub score: u64,
    /// The best score at this size.
    pub best: u64,
    /// The moves made.
    pub moves: usize,
    /// Whether the game takes moves.
    pub status: Status,
    /// Whether the score is a new best.
    pub is_record: bool,
    /// Whether there is a move to redo.
    pub can_redo: bool,
}

impl Snapshot {
    /// A session as it stands.
    pub fn of(session: &Session, best: u64) -> Self {
        let Session { game, details } = session;
        Self {
            board: *game.board(),
            score: game.score(),
            best,
            moves: game.cursor(),
            status: session.status(),
            is_record: details.sets_records() && details.raised_best && game.score() == best,
            can_redo: game.cursor() < game.record().moves.len(),
        }
    }
}

/// How a frame follows the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Another position altogether: whatever was running stops.
    Cut,
    /// A move, which scored these points. Each tile's role says what it did.
    Move(u64),
    /// A move taken back.
    Undo,
    /// The same tiles at rest: a slide has ended, or only the snapshot changed.
    Rest,
}

/// A snapshot with its tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The facts.
    pub snapshot: Snapshot,
    /// The tiles, newest first.
    pub tiles: Vec<Tile>,
    /// How it came about.
    pub change: Change,
}

/// How the board is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    /// Tiles in the page.
    #[default]
    Flat,
    /// Wooden blocks.
    Blocks,
}

impl View {
    /// `flat` or `3d`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Blocks => "3d",
        }
    }
}

/// The colours of the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Warm,
    /// Those of the 2014 original.
    Classic,
    /// Any two tiles up to 2048 differ plainly for every kind of colour vision.
    Clear,
    /// The warm tiles on true black, whatever the theme.
    Black,
}
