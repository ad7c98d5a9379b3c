//! How far the solver has come, and why it may stop.

use serde::{Deserialize, Serialize};

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SolveError {
    /// The board is empty.
    #[error("the board has no tiles")]
    NoTiles,
    /// No merge makes the goal.
    #[error("the goal must be a tile from 4 to 2^35")]
    Goal,
    /// The lock is no tile, or would hold the tiles that spawn.
    #[error("the lock must be a tile from 8 to 2^35")]
    Lock,
    /// The tiles that merge into the goal are locked.
    #[error("the goal is above the lock, so making it would shift a locked tile")]
    GoalAboveLock,
    /// It needs more positions than [`Limits::positions`](super::Limits::positions).
    #[error("the question is too large: it has more positions than the limit")]
    TooManyPositions,
    /// It needs more memory than [`Limits::bytes`](super::Limits::bytes).
    #[error("the question is too large: it needs more memory than the limit")]
    TooMuchMemory,
    /// The system refused memory that the limit allows.
    #[error("the question is too large: the machine ran out of memory")]
    OutOfMemory,
    /// The caller stopped it, or it has already given its result.
    #[error("the solver was stopped")]
    Stopped,
}

/// How far a [`Solver`](super::Solver) has come. It lists every position first, and then values them.
///
/// The listing starts again, at most once, if play makes more different tiles than it had allowed for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The positions found so far. It is final once `valued` is above 0.
    pub listed: u64,
    /// The positions whose value is known.
    pub valued: u64,
}
