use game::frame::Snapshot;
use game::{Direction, Rank, Turn};

use crate::formats::game_text::GameTextError;

/// Something that a [`Player`](super::Player) did, with the board as it then stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player made or redid a move.
    Moved(Turn, Snapshot),
    /// The coach made a move.
    Autoplayed(Turn, Snapshot),
    /// A move was taken back.
    Undid(Turn, Snapshot),
    /// The board shows another position altogether.
    Arrived(Arrival, Snapshot),
    /// The tiles are the same, and something else about the game is not.
    Amended(Snapshot),
    /// The player has made a tile of this rank, from 256 up, for the first time.
    FirstTile(Rank),
    /// Nothing was done.
    Refused(Refusal),
    /// The game to take back is in the archive, where
    /// [`PastGames::take_back`](super::past::PastGames::take_back) finds it.
    TakeBackIsArchived,
    /// A save could not be opened, and was set aside.
    Unreadable(GameTextError),
}

/// How a position came to be on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// A game has begun.
    New,
    /// An earlier game is back.
    Resumed,
    /// A link named the game that was there, which goes on undisturbed.
    Stayed,
    /// Another tab played on in this game.
    PlayedElsewhere,
    /// Another tab put another game in its place.
    ReplacedElsewhere,
}

/// Why nothing was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No tile can go this way.
    Blocked(Direction),
    /// The win waits for its answer.
    Won,
    /// No move is left.
    Over,
    /// The game has [`MAX_MOVES`](game::MAX_MOVES).
    TooLong,
    /// There is no move to undo.
    NothingToUndo,
    /// The player has turned undo off.
    UndoIsOff,
    /// There is no move to redo.
    NothingToRedo,
}
