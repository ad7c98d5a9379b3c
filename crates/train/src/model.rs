//! The network while it learns: every pattern has a weight of its own, in full precision.

use coach::bitboard::Bitboard;
use coach::shape::Shape;
use coach::tuples::{GROUP, LEVELS, for_each_group, pattern_count};

/// The most of an error that each level corrects in one update. Rarer patterns need longer
/// strides, and a sum well above 1 diverges.
const RATES: [f32; LEVELS] = [0.1, 0.2, 0.5];

/// How much of a pattern's errors is remembered from one round to the next.
const FADE: f32 = 0.875;

/// The errors that a pattern has had a part in lately. Training waits on memory, so this is small.
#[derive(Clone, Copy, Default)]
struct Errors {
    /// Their sum, or NaN while the pattern is pruned.
    signed: f32,
    /// The sum of their sizes, which is also how much the pattern matters.
    absolute: f32,
}

impl Errors {
    /// The high bits of a positive float sort as it does, and are few enough to count by.
    fn importance(self) -> usize {
        (self.absolute.to_bits() >> 16) as usize
    }
}

/// A board's value is the sum, over its patterns, of their weights at the first `DEPTH` levels. The
/// short patterns learn fast and stand in for the long ones that are pruned.
pub struct Model<const DEPTH: usize = LEVELS> {
    shape: Shape,
    weights: [Vec<f32>; DEPTH],
    errors: [Vec<Errors>; DEPTH],
}

/// The ancestor at a level of a pattern of six cells.
const fn at_level(pattern: usize, level: usize) -> usize {
    pattern >> (4 * (LEVELS - 1 - level))
}

impl<const DEPTH: usize> Model<DEPTH> {
    /// A model that values every board at 0.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            weights: std::array::from_fn(|level| vec![0.0; pattern_count(shape, level)]),
            errors: std::array::from_fn(|level| {
                vec![Errors::default(); pattern_count(shape, level)]
            }),
        }
    }

    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The weight of a pattern of a level.
    pub fn weight(&self, level: usize, pattern: usize) -> f32 {
        self.weights.get(level).map_or(0.0, |it| it[pattern])
    }

    /// The value of a board that has slid and waits for its spawn.
    pub fn value(&self, board: Bitboard) -> f32 {
        // Several sums, so that the additions do not wait for each other.
        let mut sums = [0.0; GROUP];
        for_each_group(self.shape, board, |patterns| {
            for (sum, pattern) in sums.iter_mut().zip(patterns) {
                let levels = self.weights.iter().enumerate();
                let weights = levels.map(|(level, weights)| weights[at_level(pattern, level)]);
                *sum += weights.sum::<f32>();
            }
        });
        sums.iter().sum()
    }

    /// Moves a board's value toward `target` and returns the new value, near enough.
    ///
    /// Temporal coherence sets each weight's pace: fast while its errors agree in sign, and slow
    /// once they cancel.
    pub fn learn(&mut self, board: Bitboard, target: f32) -> f32 {
        let (mut groups, mut count) = ([[0; GROUP]; 8], 0);
        for_each_group(self.shape, board, |patterns| {
            groups[count] = patterns;
            count += 1;
        });
        let shown = |level: usize| {
            let sixes = groups[..count].as_flattened().iter();
            sixes.map(move |&six| at_level(six, level))
        };
        let mut value = self.value(board);
        let error = target - value;
        // A loop this short has many cache misses under way at once.
        for (level, errors) in self.errors.iter_mut().enumerate() {
            shown(level).for_each(|pattern| errors[pattern].absolute += error.abs());
        }
        for (level, rate) in RATES.into_iter().enumerate().take(DEPTH) {
            let (weights, errors) = (&mut self.weights[level], &mut self.errors[level]);
            let share = error * rate / shown(level).len() as f32;
            for pattern in shown(level) {
                let Errors { signed, absolute } = &mut errors[pattern];
                if !signed.is_nan() {
                    *signed += error;
                    let change = share * signed.abs() / (*absolute + 1.0);
                    weights[pattern] += change;
                    value += change;
                }
            }
        }
        value
    }

    /// Keeps the `limit` patterns that matter most and holds the rest at 0. The past fades, so a
    /// pruned pattern can come back.
    pub fn prune(&mut self, limit: usize) {
        let mut census = vec![0; 1 << 16];
        let seen = self.errors.iter().flatten().filter(|e| e.absolute > 0.0);
        seen.for_each(|errors| census[errors.importance()] += 1);
        let mut kept = 0;
        let cut = census.iter().rposition(|&patterns| {
            kept += patterns;
            kept > limit
        });
        let weights = self.weights.iter_mut().flatten();
        for (weight, errors) in weights.zip(self.errors.iter_mut().flatten()) {
            if cut.is_some_and(|cut| errors.importance() <= cut) {
                (*weight, errors.signed) = (0.0, f32::NAN);
            } else if errors.signed.is_nan() {
                errors.signed = 0.0;
            }
            errors.signed *= FADE;
            errors.absolute *= FADE;
        }
    }
}
