//! Turns the values of a position's moves into advice and verdicts.

use game::{Board, Direction, Size, tile_value};

use super::advice::{Advice, Band, MoveAdvice, Scale, Verdict};
use super::assessment::{Assessment, Basis};
use super::risk::risks;

/// Two risks that are this close differ only by rounding.
const SAME_RISK: f32 = 1e-6;

/// The value of each move that slides something, at its direction's index.
pub type Values = [Option<f64>; 4];

pub fn assess(board: &Board, basis: Basis, values: Values) -> Assessment {
    let risks = risks(board);
    let (scale, scaled) = match basis {
        Basis::Heuristic => (Scale::Heuristic, behind_the_safest(values, risks)),
        _ if board.size() == Size::CLASSIC => (Scale::Points, values),
        _ => (Scale::Heuristic, as_shares(board.size(), values)),
    };
    let best = best(scaled);
    let top = best.and_then(|best| scaled[best.index()]).unwrap_or(0.0) as f32;
    let moves = Direction::ALL.map(|direction| {
        let value = scaled[direction.index()]? as f32;
        let band = if best == Some(direction) {
            Band::Best
        } else {
            Band::of_loss(scale.loss(top, top - value))
        };
        let risk = risks[direction.index()]?;
        Some(MoveAdvice { value, band, risk })
    });
    Assessment {
        advice: Advice { scale, moves },
        basis,
        points: values.map(|value| value.filter(|_| basis != Basis::Heuristic)),
    }
}

/// The first of the moves with the highest value.
pub fn best(values: Values) -> Option<Direction> {
    let top = values.into_iter().flatten().reduce(f64::max)?;
    let mut directions = Direction::ALL.into_iter();
    directions.find(|direction| values[direction.index()] == Some(top))
}

/// Judges a move by its value, or else by its risk alone. `None` if it slides nothing.
pub fn verdict(advice: &Advice, direction: Direction, by_risk: bool) -> Option<Verdict> {
    let best = advice.best()?;
    let played = advice.moves[direction.index()]?;
    let safest_risk = advice.legal().map(|(_, it)| it.risk).fold(1.0, f32::min);
    let (value, cost) = if by_risk {
        (1.0 - safest_risk, played.risk - safest_risk)
    } else {
        let value = advice.moves[best.index()]?.value;
        (value, value - played.value)
    };
    Some(Verdict {
        best,
        band: if direction == best {
            Band::Best
        } else {
            Band::of_loss(advice.scale.loss(value, cost))
        },
        forced: advice.legal().count() == 1,
        scale: advice.scale,
        value,
        cost,
        risk: played.risk,
        safest_risk,
    })
}

/// A few percent of a well played game. No loss is taken as a share of fewer points.
pub const fn floor_in_points(size: Size) -> u64 {
    tile_value(size.area() as u8 - 1)
}

/// Points on a small board, from 0 to 1. The floor of [`Scale::Points`] is more than a whole game
/// scores there, so they are scaled until the other scale's floor stands for a few percent of one.
fn as_shares(size: Size, points: Values) -> Values {
    let least = floor_in_points(size) as f64 / f64::from(Scale::Heuristic.floor());
    let whole = points.into_iter().flatten().fold(least, f64::max);
    points.map(|points| Some(points? / whole))
}

/// Lowers each move that runs a needless risk below the best of the safest ones, by at least the
/// share of the chance of lasting that it gives up.
fn behind_the_safest(values: Values, risks: [Option<f32>; 4]) -> Values {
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
