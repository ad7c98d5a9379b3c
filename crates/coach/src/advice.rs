//! What the engine says of one position.

use game::{Board, Direction, Size, tile_value};
use serde::{Deserialize, Serialize};

use crate::risk::{SAME_RISK, risks};
use crate::{ByMove, best_of};

/// Where the values of a position's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    /// The solver.
    Exact,
    /// A search over a network.
    Network,
    /// A search over rules of thumb, which only puts the moves in order.
    Heuristic,
}

impl Basis {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Network => "network",
            Self::Heuristic => "heuristic",
        }
    }
}

/// One legal move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveAdvice {
    /// The further points that it is expected to score. `None` by the heuristic.
    pub points: Option<f64>,
    /// On 4x4 those points. Otherwise a number from 0 to 1 that compares the moves of one position.
    pub value: f32,
    /// Its exact [risk](crate::risk::risk).
    pub risk: f32,
}

/// How the four moves of a position compare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub basis: Basis,
    /// `None` if the game is over.
    pub best: Option<Direction>,
    pub moves: ByMove<MoveAdvice>,
}

impl Advice {
    pub(crate) fn new(board: &Board, basis: Basis, values: ByMove<f64>) -> Self {
        let risks = risks(board);
        let scaled = match basis {
            Basis::Heuristic => behind_the_safest(values, risks),
            _ if board.size() == Size::CLASSIC => values,
            _ => as_shares(board.size(), values),
        };
        let moves = std::array::from_fn(|index| {
            Some(MoveAdvice {
                points: values[index].filter(|_| basis != Basis::Heuristic),
                value: scaled[index]? as f32,
                risk: risks[index]?,
            })
        });
        let best = best_of(scaled);
        Self { basis, best, moves }
    }

    /// The legal moves, in the order of [`Direction::ALL`].
    pub fn legal(&self) -> impl Iterator<Item = (Direction, MoveAdvice)> {
        let moves = Direction::ALL.into_iter().zip(self.moves);
        moves.filter_map(|(direction, advice)| Some((direction, advice?)))
    }
}

/// A few percent of a well played game. Less than that is too little to compare moves by.
pub const fn few_points(size: Size) -> u64 {
    tile_value(size.area() as u8 - 1)
}

fn as_shares(size: Size, points: ByMove<f64>) -> ByMove<f64> {
    let least = 10.0 * few_points(size) as f64;
    let whole = points.into_iter().flatten().fold(least, f64::max);
    points.map(|points| Some(points? / whole))
}

/// Lowers each move that runs a needless risk below the best of the safest ones, by at least the
/// share of the chance of lasting that it gives up.
fn behind_the_safest(values: ByMove<f64>, risks: ByMove) -> ByMove<f64> {
    let safest = risks.into_iter().flatten().fold(1.0, f32::min);
    let excess = risks.map(|risk| risk.map(|risk| risk - safest).filter(|&it| it > SAME_RISK));
    let safe = values
        .into_iter()
        .zip(excess)
        .filter(|(_, excess)| excess.is_none());
    let top = safe.filter_map(|(value, _)| value).fold(0.0, f64::max);
    // Above 0, so that a safe move comes first even where the search finds that all is lost.
    let top = top.max(f32::MIN_POSITIVE.into());
    std::array::from_fn(|index| {
        let value = values[index]?;
        Some(match excess[index] {
            Some(excess) => value.min(top * f64::from(1.0 - excess / (1.0 - safest)).max(0.0)),
            None => value.max(f32::MIN_POSITIVE.into()),
        })
    })
}
