//! Logistic regression of outcomes on terms, with weights that change along the way to a goal.

use coach::tutor::Skill;
use coach::tutor::curves::{Curve, STOPS, Subject, Terms};

/// The least weights. Any less, and the chance could fall as the value rises.
const LEAST: Terms = [f32::MIN, f32::MIN, f32::MIN, 0.5, 0.5, 0.0, 0.0];

/// How many positions' worth of belief holds a stop's weights near its neighbours'. The positions
/// of one game share an outcome, so they say less than their number.
const STIFFNESS: Terms = [2.0, 2.0, 4.0, 4.0, 4.0, 8.0, 8.0];

const SWEEPS: usize = 30;

/// A move, and whether the goal was made after it.
pub struct Sample {
    /// Of the tiles.
    pub sum: u64,
    pub skill: Skill,
    pub value: f32,
    pub is_made: bool,
}

/// Takes a step of Newton's method for each stop in turn, over and over.
pub fn fit(subject: Subject, samples: &[Sample]) -> Curve {
    let mut skills = Vec::from_iter(samples.iter().map(|it| it.skill));
    skills.sort_unstable();
    let mut curve = Curve {
        subject,
        skills: [1, 199].map(|it| skills[skills.len() * it / 200]),
        weights: [LEAST.map(|it| it.max(0.0)); STOPS],
    };
    let mut near = [const { Vec::new() }; STOPS];
    for sample in samples {
        let (stops, terms) = (
            subject.stops(sample.sum),
            curve.terms(sample.skill, sample.value),
        );
        for (stop, share) in stops {
            near[stop].push((stops, terms, share, f32::from(sample.is_made)));
        }
    }
    for stop in (0..SWEEPS).flat_map(|_| 0..STOPS) {
        let weights = curve.weights[stop];
        let [before, after] =
            [stop.saturating_sub(1), (stop + 1).min(STOPS - 1)].map(|it| curve.weights[it]);
        let (mut hessian, mut gradient) = (<[Terms; 7]>::default(), Terms::default());
        for (row, stiffness) in STIFFNESS.into_iter().enumerate() {
            hessian[row][row] = stiffness;
            gradient[row] = stiffness * (f32::midpoint(before[row], after[row]) - weights[row]);
        }
        for &(stops, terms, share, outcome) in &near[stop] {
            let (chance, terms) = (curve.chance(stops, terms), terms.map(|term| share * term));
            // Bounded below, so that a step from a poor start does not overshoot.
            let slope = (chance * (1.0 - chance)).max(0.02);
            for (row, term) in terms.into_iter().enumerate() {
                gradient[row] += term * (outcome - chance);
                hessian[row]
                    .iter_mut()
                    .zip(terms)
                    .for_each(|(sum, other)| *sum += slope * term * other);
            }
        }
        // Solved one weight at a time, which can keep each within its bound.
        let mut step = Terms::default();
        for row in (0..300).flat_map(|_| 0..LEAST.len()) {
            let reached: f32 = hessian[row].iter().zip(step).map(|(a, b)| a * b).sum();
            step[row] = (step[row] + (gradient[row] - reached) / hessian[row][row])
                .max(LEAST[row] - weights[row]);
        }
        curve.weights[stop] = std::array::from_fn(|row| weights[row] + step[row]);
    }
    curve
}
