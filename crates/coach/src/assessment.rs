//! Advice with its grounds, for a budget of the caller's choice.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Effort};

/// How much to search. Work is counted in positions, not time, so an answer always repeats.
///
/// A board of up to eight cells is solved exactly, whatever the budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    /// The most positions to visit. A board that has no network visits fewer, as each takes longer.
    pub positions: u32,
    /// Whether the moves that are clearly behind are searched as deeply as the best.
    pub is_thorough: bool,
}

impl Budget {
    /// For finding the best move. The moves that are clearly behind get only a rough value.
    pub const fn for_play(positions: u32) -> Self {
        Self {
            positions,
            is_thorough: false,
        }
    }

    /// For comparing the moves. Every legal one is searched equally.
    pub const fn for_comparison(positions: u32) -> Self {
        Self {
            positions,
            is_thorough: true,
        }
    }
}

impl From<Effort> for Budget {
    fn from(effort: Effort) -> Self {
        match effort {
            Effort::Quick => Self::for_play(1_200),
            Effort::Hint => Self::for_comparison(12_000),
        }
    }
}

/// Where the values of a position's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    /// The solver: they are the further points that perfect play is expected to score.
    Exact,
    /// A search over a network: they are estimates of the further points.
    Network,
    /// A search over rules of thumb: they only put the moves in order.
    Heuristic,
}

impl Basis {
    /// `exact`, `network` or `heuristic`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Network => "network",
            Self::Heuristic => "heuristic",
        }
    }
}

/// How the four moves of a position compare, and on what grounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// The comparison.
    pub advice: Advice,
    /// Where its values come from.
    pub basis: Basis,
    /// The further points that each move is expected to score, at its direction's index. `None` for
    /// a move that slides nothing, and for every move if the basis is the heuristic.
    pub points: [Option<f64>; 4],
}
