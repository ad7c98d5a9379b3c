//! Keys, swipes and buttons all become one [`Command`].

pub mod clicks;
pub mod keys;
pub mod swipe;

use game::Direction;

/// Something that the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Push the tiles.
    Move(Direction),
    /// Take back a move or, in a game with none, the game before it.
    Undo,
    /// Play an undone move again.
    Redo,
    /// Start again at this size.
    NewGame,
    /// Return to the game that a new game or a link displaced.
    TakeBack,
    /// Answer the win.
    KeepGoing,
    /// Speak this row, counted from 0, or else the whole board.
    Read(Option<u8>),
    /// Ask the coach for a move.
    Hint,
    /// Have the coach go through the game.
    Review,
    /// Offer links to the game.
    Share,
    /// Open the menu.
    Menu,
    /// Open How to play.
    Help,
}
