//! What is shown with the tiles, besides the facts of the turn.

use game::{Board, Direction, Rank};
use records::player::Kind;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    /// The points of the latest turn.
    pub gain: u64,
    /// Counts turns: its parity restarts the points' animation.
    pub turns: u32,
    /// The direction of a refused move.
    pub nudge: Option<Direction>,
    /// Counts refused moves: its parity restarts the animation.
    pub nudges: u32,
    /// The position came from a move just now, not from a save or a replay, so an ending is animated.
    pub is_live: bool,
    /// The latest tile that the player never made before: its parity restarts the animation.
    pub first_tile: Option<Rank>,
    /// The coach's move, and the board that it is for.
    pub hint: Option<(Board, Direction)>,
    /// The 3D board stands in for the flat one.
    pub is_blocks: bool,
    /// Of the game being played.
    pub kind: Kind,
    /// Undo would return to the displaced game.
    pub can_take_back: bool,
}
