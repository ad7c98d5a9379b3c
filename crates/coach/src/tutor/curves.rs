//! Turns a network's or the solver's value into a chance, by curves fitted to played games.
//!
//! `curves.txt` has a line for each size and goal: those two, then three weights for each stop on
//! the way. The `train` program writes it.

use std::sync::LazyLock;

use game::{Size, tile_value};

use crate::goal::{Goal, STOPS, chance_of};
use crate::weights::Output;

/// What is known of a move: 1, and two numbers that rise with its value. Weighted and added, they
/// are its log odds.
pub type Terms = [f32; 3];

/// The weights of the terms at each stop on the way to one goal.
pub type Curve = [Terms; STOPS];

static CURVES: LazyLock<Vec<(Goal, Curve)>> = LazyLock::new(|| {
    include_str!("curves.txt")
        .lines()
        .filter_map(read)
        .collect()
});

fn read(line: &str) -> Option<(Goal, Curve)> {
    let mut words = line.split(' ');
    let (size, rank) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let mut curve = Curve::default();
    for weight in curve.as_flattened_mut() {
        *weight = words.next()?.parse::<i32>().ok()? as f32 / 1000.0;
    }
    Some((Goal { size, rank }, curve))
}

/// A line of `curves.txt`. The weights are in thousandths.
pub fn write(goal: Goal, curve: &Curve) -> String {
    let weights = curve.as_flattened().iter();
    let weights: String = weights
        .map(|it| format!(" {}", (it * 1000.0) as i32))
        .collect();
    format!("{} {}{weights}\n", goal.size, goal.rank)
}

/// `None` for a goal so far out that the player was never seen to make it.
pub fn find(goal: Goal) -> Option<&'static Curve> {
    let (rows, cols) = (goal.size.rows(), goal.size.cols());
    let size = Size::new(rows.min(cols), rows.max(cols))?;
    let mut curves = CURVES.iter();
    Some(&curves.find(|it| it.0 == Goal { size, ..goal })?.1)
}

#[inline]
pub fn terms_of_log_odds(value: f32) -> Terms {
    let log_odds = value / Output::ONE;
    [1.0, log_odds, log_odds / (2.0 + log_odds.abs())]
}

pub fn terms_of_points(size: Size, points: f32) -> Terms {
    let share = points / tile_value(size.area() as u8 + 2) as f32;
    [1.0, libm::logf(share + 0.002), share]
}

/// The chance of a move on a board whose tiles have this sum.
#[inline]
pub fn chance(curve: &Curve, goal: Goal, sum: u64, terms: Terms) -> f32 {
    let at_stop = |(stop, share): (usize, f32)| share * log_odds(curve[stop], terms);
    chance_of(goal.stops(sum).map(at_stop).iter().sum())
}

#[inline]
pub fn log_odds(weights: Terms, terms: Terms) -> f32 {
    weights
        .iter()
        .zip(terms)
        .map(|(weight, term)| weight * term)
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_a_curve_that_never_prefers_a_lower_value() {
        assert_eq!(CURVES.len(), include_str!("curves.txt").lines().count());
        for (goal, curve) in CURVES.iter() {
            let rises = |[_, first, second]: &Terms| *first > 0.0 && *second >= 0.0;
            assert!(curve.iter().all(rises), "{goal:?}");
        }
    }

    #[test]
    fn every_size_with_a_network_or_a_solution_has_a_curve_for_its_goal() {
        for size in ["2x2", "3x2", "2x4", "4x2", "3x3", "4x3", "4x4"] {
            assert!(find(Goal::after(size.parse().unwrap(), 1)).is_some());
        }
    }
}
