//! What the tutor says of a move that was played.

use serde::{Deserialize, Serialize};

use super::outlook::Outlook;
use super::reason::Fault;

/// One move of a game, as a [`Draft`](super::Draft) needs it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// The [chance](super::MoveOutlook::chance) of the goal after it.
    pub chance: Option<f32>,
    /// The [share](super::MoveOutlook::loss) of the best move's worth that it gave up.
    pub loss: f32,
    /// If the move is marked, all that a hint would have said.
    pub outlook: Option<Box<Outlook>>,
    /// What it did wrong, even if that was too little to mark.
    pub(super) fault: Option<Fault>,
    /// The loss of each legal move.
    pub(super) losses: [Option<f32>; 4],
    pub(super) is_by_risk: bool,
    /// Whether the largest tile was large, and in no corner.
    pub(super) is_out_of_corner: bool,
    /// Whether so little was left to play for that no move here can be what lost the game.
    pub(super) was_lost: bool,
    pub(super) spawns: Option<Spawns>,
}

/// What new tiles do to the chance, all at a glance, so that their differences are luck alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Spawns {
    /// The chance after the last new tile, before this move.
    pub last: f32,
    /// Its mean and variance over the new tiles that may follow this move. `None` if the goal is made.
    pub next: Option<(f32, f32)>,
}
