//! What the board shows besides its tiles.

use crate::game::{Board, Direction};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cues {
    /// The points of the latest move that scored.
    pub gain: u64,
    /// Counts such moves: its parity restarts the animation.
    pub gains: u32,
    /// The direction of a refused move.
    pub nudge: Option<Direction>,
    /// Counts refused moves: its parity restarts the animation.
    pub nudges: u32,
    /// The position came from a move just now, not from a save, so an ending is staged.
    pub is_live: bool,
    /// The coach's move, and the board that it is for.
    pub hint: Option<(Board, Direction)>,
    /// The player has put the result away to see the board.
    pub is_result_aside: bool,
    /// A replay has the board, so no panel covers it.
    pub is_replay: bool,
    /// The 3D board stands in for the flat one.
    pub is_blocks: bool,
    /// Undo would return to the displaced game.
    pub can_take_back: bool,
}
