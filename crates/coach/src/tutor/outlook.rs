//! What the tutor says of one position.

use game::{Direction, Rank};
use serde::{Deserialize, Serialize};

use super::reason::Reason;
use crate::{Basis, ByMove, wire};

/// A move that gives up less than this is as good as the hint, as far as the tutor can tell.
pub(super) const NEARLY_BEST: f32 = 0.03;

/// A review marks a move that gives up this much.
pub(super) const MARKED: f32 = 0.1;

/// How a move compares with the best one. The bands are broad because the values are estimates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Band {
    Best,
    /// Too close to the best to call worse.
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Band {
    /// Of a move that is not the hint.
    pub(super) fn of_loss(loss: f32) -> Self {
        match loss {
            0.40.. => Self::Blunder,
            0.20.. => Self::Mistake,
            NEARLY_BEST.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

    pub fn is_flagged(self) -> bool {
        self >= Self::Inaccuracy
    }

    pub const fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// One legal move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveOutlook {
    /// The player's chance of making the goal after it. `None` where the basis is the heuristic, and
    /// for a goal that simulated players seldom make.
    pub chance: Option<f32>,
    /// The share of the hint's value that it gives up, from 0 to 1.
    pub given_up: f32,
    /// That or the share of the hint's chance, but less where little is left to play for.
    pub loss: f32,
    pub band: Band,
    /// Its exact [risk](crate::risk::risk).
    pub risk: f32,
    /// For the hint, what it alone avoids. For any other move, what it does worse than the hint.
    pub reason: Option<Reason>,
}

impl MoveOutlook {
    /// Whether it is the hint, or too close to it to call worse.
    pub fn is_nearly_best(&self) -> bool {
        !self.band.is_flagged()
    }

    /// Whether it costs enough for a review to mark it.
    pub fn is_costly(&self) -> bool {
        self.loss >= MARKED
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
    /// With the heuristic, a loss is only a needless risk.
    pub basis: Basis,
    pub moves: ByMove<MoveOutlook>,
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
