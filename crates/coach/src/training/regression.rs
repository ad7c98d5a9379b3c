//! Logistic regression of outcomes on terms, with weights that change along the way to a goal.

use crate::goal::{STOPS, chance_of};
use crate::tutor::curves::{self, Curve, Terms};

/// The least weights. Any less, and the chance could fall as the value rises.
const LEAST: Terms = [f32::NEG_INFINITY, 0.1, 0.0];

/// How many positions' worth of belief holds a stop's weights near its neighbours'. The positions
/// of one game share an outcome, so they say far less than their number.
const STIFFNESS: Terms = [3.0, 300.0, 30.0];

/// The same, for holding a network's log odds as they are. Its games seldom show a crowded board
/// early on, and would teach that none matters there.
const TRUST: f32 = 30_000.0;

const SWEEPS: usize = 16;

/// A position, and whether the goal was made from it.
pub struct Sample {
    pub stops: [(usize, f32); 2],
    pub terms: Terms,
    pub is_made: bool,
}

/// Takes a step of Newton's method for each stop in turn, over and over. `is_log_odds` says that the
/// samples' second term is already the log odds of the goal, and not points.
pub fn fit(samples: &[Sample], is_log_odds: bool) -> Curve {
    let mut near = [const { Vec::new() }; STOPS];
    for sample in samples {
        for (stop, share) in sample.stops {
            near[stop].push((sample, share));
        }
    }
    let mut curve = [[0.0, 1.0, 0.0]; STOPS];
    for stop in (0..SWEEPS).flat_map(|_| 0..STOPS) {
        let [before, after] =
            [stop.saturating_sub(1), (stop + 1).min(STOPS - 1)].map(|it| curve[it]);
        // Each row of the Hessian, then the gradient.
        let mut system = [[0.0_f64; 4]; 3];
        for (row, equation) in system.iter_mut().enumerate() {
            let (belief, prior) = match row {
                1 if is_log_odds => (TRUST, 1.0),
                2 if is_log_odds => (TRUST, 0.0),
                _ => (STIFFNESS[row], f32::midpoint(before[row], after[row])),
            };
            equation[row] = belief.into();
            equation[3] = (belief * (prior - curve[stop][row])).into();
        }
        for &(sample, share) in &near[stop] {
            let at_stop =
                |(stop, share): (usize, f32)| share * curves::log_odds(curve[stop], sample.terms);
            let chance = chance_of(sample.stops.map(at_stop).iter().sum());
            let terms = sample.terms.map(|term| share * term);
            let [a, b, c] = terms.map(|term| term * chance * (1.0 - chance));
            for (equation, term) in system.iter_mut().zip(terms) {
                let entries = [a, b, c, f32::from(sample.is_made) - chance];
                for (sum, entry) in equation.iter_mut().zip(entries) {
                    *sum += f64::from(term * entry);
                }
            }
        }
        curve[stop] = step(curve[stop], system);
    }
    curve
}

/// The weights after one step, with any that would fall below its least held there.
fn step(weights: Terms, mut system: [[f64; 4]; 3]) -> Terms {
    let mut change = solve(system);
    while let Some(held) = (1..3).find(|&at| weights[at] <= LEAST[at] && change[at] < 0.0) {
        system[held] = std::array::from_fn(|column| f64::from(column == held));
        change = solve(system);
    }
    // A full step can overshoot while the fit is poor.
    let scale = change.iter().fold(1.0_f32, |most, it| most.max(it.abs()));
    std::array::from_fn(|at| (weights[at] + change[at] / scale).max(LEAST[at]))
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut system: [[f64; 4]; 3]) -> Terms {
    for pivot in 0..3 {
        let unit = system[pivot].map(|entry| entry / system[pivot][pivot]);
        system = system.map(|row| std::array::from_fn(|at| row[at] - row[pivot] * unit[at]));
        system[pivot] = unit;
    }
    system.map(|row| row[3] as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_weights_that_made_the_outcomes() {
        let truth = [-1.0, 0.8, 1.5];
        let outcomes = (-10..=10).flat_map(|value| {
            let terms = curves::terms_of_log_odds(2000.0 * value as f32);
            let made = 1000.0 * chance_of(curves::log_odds(truth, terms));
            (0..1000).map(move |game| Sample {
                stops: [(0, 1.0), (1, 0.0)],
                terms,
                is_made: game as f32 + 0.5 < made,
            })
        });
        let samples = Vec::from_iter(outcomes);
        let found = fit(&samples, false)[0];
        for sample in samples.iter().step_by(1000) {
            let [found, truth] =
                [found, truth].map(|it| chance_of(curves::log_odds(it, sample.terms)));
            assert!((found - truth).abs() < 0.02, "{found} for {truth}");
        }
    }
}
