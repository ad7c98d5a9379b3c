//! What the coach says of one position.

use game::Direction;
use serde::{Deserialize, Serialize};

use super::wire::DirectionDef;

/// How hard the coach thinks. Both are fixed amounts of work, so an answer always repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    /// For autoplay. Moves that are clearly behind get only a rough value.
    Quick,
    /// For a hint. Every legal move is searched equally.
    Hint,
}

/// What a value is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scale {
    /// On 4x4, the further points that strong play is expected to score.
    Points,
    /// From 0 to 1. It only compares the moves of one position. Where the [basis](super::Basis) is
    /// exact or a network, it is in proportion to the further points.
    Heuristic,
}

/// How a move compares with the best one. The bands are broad because the values are estimates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Band {
    /// The coach's own choice.
    Best,
    /// Too close to the best to call worse.
    Good,
    /// Its [loss](Verdict::loss) is 2% or more.
    Inaccuracy,
    /// 6% or more.
    Mistake,
    /// 20% or more.
    Blunder,
}

impl Band {
    /// The band of a move that is not the best and gives up this share of the best one's value.
    pub(super) fn of_loss(loss: f32) -> Self {
        match loss {
            0.20.. => Self::Blunder,
            0.06.. => Self::Mistake,
            0.02.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

    /// Whether a review marks such a move.
    pub fn is_flagged(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// `best`, `good`, `inaccuracy`, `mistake` or `blunder`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// One legal move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveAdvice {
    /// What it is worth, on the advice's [`Scale`]. Never negative.
    pub value: f32,
    /// How it compares with the best move.
    pub band: Band,
    /// The exact chance that the game ends within [`RISK_TURNS`](super::RISK_TURNS) turns, this
    /// one included, if the moves after it are the safest. Usually 0.
    pub risk: f32,
}

/// How the four moves of a position compare.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// What the values are measured in.
    pub scale: Scale,
    /// Each at its direction's [`index`](Direction::index). `None` if it slides nothing.
    pub moves: [Option<MoveAdvice>; 4],
}

impl Advice {
    /// The legal moves, in the order of [`Direction::ALL`].
    pub fn legal(&self) -> impl Iterator<Item = (Direction, MoveAdvice)> {
        let moves = Direction::ALL.into_iter().zip(self.moves);
        moves.filter_map(|(direction, advice)| Some((direction, advice?)))
    }

    /// The move to play. `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        let best = self.legal().find(|(_, advice)| advice.band == Band::Best);
        best.map(|(direction, _)| direction)
    }
}

/// The judgement of a move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The coach's choice.
    #[serde(with = "DirectionDef")]
    pub best: Direction,
    /// How the played move compares with it.
    pub band: Band,
    /// No other move was legal.
    pub forced: bool,
    /// What `value` and `cost` are measured in.
    pub scale: Scale,
    /// The value of the best move. A board that only the heuristic knows is judged by risk alone,
    /// and this is the safest move's chance of lasting.
    pub value: f32,
    /// How much less the played move is worth.
    pub cost: f32,
    /// The played move's [risk](MoveAdvice::risk).
    pub risk: f32,
    /// The lowest risk of any move, which need not be the best move's.
    pub safest_risk: f32,
}

impl Verdict {
    /// The cost as a share of the best move's value, or of a floor if that is more. It decides the band.
    pub fn loss(&self) -> f32 {
        self.scale.loss(self.value, self.cost)
    }
}

impl Scale {
    /// `cost` as a share of `best`. In a position that is all but lost, what is left is mostly
    /// noise, so it is never taken as a share of less than a floor.
    pub(super) fn loss(self, best: f32, cost: f32) -> f32 {
        cost / best.max(self.floor())
    }

    pub(super) const fn floor(self) -> f32 {
        match self {
            Self::Points => 10_000.0,
            Self::Heuristic => 0.1,
        }
    }
}
