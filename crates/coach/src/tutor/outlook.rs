//! What the tutor says of one position.

use game::{Direction, Rank};
use serde::{Deserialize, Serialize};

use super::reason::Reason;
use crate::wire;
use crate::{Band, Basis};

/// A move that gives up less than this is as good as the best, as far as the tutor can tell.
pub(super) const NEARLY_BEST: f32 = 0.03;

/// The band of a move that is not the hint, by the share that it gives up.
pub(super) fn band_of(loss: f32) -> Band {
    match loss {
        0.40.. => Band::Blunder,
        0.20.. => Band::Mistake,
        0.10.. => Band::Inaccuracy,
        _ => Band::Good,
    }
}

/// One legal move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveOutlook {
    /// The chance of making the goal after it, for a good player who sometimes slips. It is an
    /// estimate on every size, and `None` where the basis is the heuristic, or for a goal that
    /// such a player was never seen to make.
    pub chance: Option<f32>,
    /// The share of the best move's worth that it gives up, from 0 to 1.
    pub given_up: f32,
    /// The same, but less where little is left to play for.
    pub loss: f32,
    /// `Best` for the hint. Any other move is an inaccuracy from a loss of 10%, a mistake from 20%
    /// and a blunder from 40%. Where chances rank the moves, the last two go by its `chance` and the hint's.
    pub band: Band,
    /// The exact chance that the game ends within [`RISK_TURNS`](crate::RISK_TURNS) turns.
    pub risk: f32,
    /// For the hint, what it avoids. For any other move, what it does worse than the hint.
    pub reason: Option<Reason>,
}

impl MoveOutlook {
    /// Whether it is the hint, or too close to it to call worse.
    pub fn is_nearly_best(&self) -> bool {
        self.band == Band::Best || self.loss < NEARLY_BEST
    }
}

/// How the four moves of a position compare, and why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// The tile that the chances are of.
    pub goal: Rank,
    /// The hint. `None` if the game is over.
    #[serde(with = "wire::maybe_direction")]
    pub best: Option<Direction>,
    /// What ranks the moves. With the heuristic, a loss is only a needless risk.
    pub basis: Basis,
    /// Each at its direction's [`index`](Direction::index). `None` if it slides nothing.
    pub moves: [Option<MoveOutlook>; 4],
}

impl Outlook {
    /// `None` if the move slides nothing.
    pub const fn of(&self, direction: Direction) -> Option<MoveOutlook> {
        self.moves[direction.index()]
    }

    /// The legal moves, in the order of [`Direction::ALL`].
    pub fn legal(&self) -> impl Iterator<Item = (Direction, MoveOutlook)> {
        let moves = Direction::ALL.into_iter();
        moves.filter_map(|direction| Some((direction, self.of(direction)?)))
    }
}
