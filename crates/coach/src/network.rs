//! The n-tuple network: a board's value as the sum of its patterns' weights.

use super::bitboard::Bitboard;
use super::shape::Shape;
use super::tuples::{CHILDREN, for_each_group, pattern_count};
use super::weights::{Level, Weights, root_count};

/// The weights of one pattern's children, in steps.
type Siblings = [i16; CHILDREN];

/// [`Weights`] laid out for look-up: two loads a pattern, in a quarter of a full table's memory.
pub struct Network {
    shape: Shape,
    step: f32,
    /// For every five-cell pattern, where in `siblings` its children are.
    index: Box<[u32]>,
    /// First a block for each four-cell pattern, which all its unstored descendants share.
    siblings: Vec<Siblings>,
}

impl Network {
    /// Adds each pattern's delta to its ancestors'.
    pub fn new(weights: &Weights) -> Self {
        let shape = weights.shape;
        let [fours, fives, sixes] = &weights.levels;
        let roots = (0..root_count(shape) as u32).map(|pattern| (pattern, 0));
        let fours = descend(roots, fours);
        let fives = descend(fours.iter().copied(), fives);

        let mut siblings = Vec::with_capacity(pattern_count(shape, 0) + fives.len());
        siblings.resize(pattern_count(shape, 0), [0; CHILDREN]);
        for (pattern, weight) in fours {
            siblings[pattern as usize] = [weight; CHILDREN];
        }
        let shared = (0..pattern_count(shape, 1)).map(|pattern| (pattern / CHILDREN) as u32);
        let mut index: Box<[u32]> = shared.collect();
        let mut deltas = sixes.deltas.iter();
        for ((pattern, weight), &mask) in fives.into_iter().zip(&sixes.children) {
            let mut block = [weight; CHILDREN];
            for (rank, &delta) in set_bits(mask).zip(&mut deltas) {
                block[rank as usize] = weight.saturating_add(delta);
            }
            index[pattern as usize] = siblings.len() as u32;
            siblings.push(block);
        }
        Self {
            shape,
            step: weights.step.into(),
            index,
            siblings,
        }
    }

    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The value of a board that has slid and waits for its spawn.
    #[inline]
    pub fn value(&self, board: Bitboard) -> f32 {
        let mut steps = 0;
        for_each_group(self.shape, board, |patterns| {
            for pattern in patterns {
                let block = self.index[pattern / CHILDREN] as usize;
                steps += i32::from(self.siblings[block][pattern % CHILDREN]);
            }
        });
        steps as f32 * self.step
    }
}

/// The stored patterns of a level with their weights, given those of the level above.
fn descend(parents: impl Iterator<Item = (u32, i16)>, level: &Level) -> Vec<(u32, i16)> {
    let families = parents.zip(&level.children);
    let children = families.flat_map(|((parent, weight), &mask)| {
        set_bits(mask).map(move |rank| (parent * CHILDREN as u32 + rank, weight))
    });
    let stored = children.zip(&level.deltas);
    stored
        .map(|((pattern, inherited), &delta)| (pattern, inherited.saturating_add(delta)))
        .collect()
}

fn set_bits(mut mask: u16) -> impl Iterator<Item = u32> {
    (0..mask.count_ones()).map(move |_| {
        let bit = mask.trailing_zeros();
        mask &= mask - 1;
        bit
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::weights::Output;

    #[test]
    fn a_pattern_takes_the_weight_of_its_longest_stored_prefix() {
        // The first tuple's patterns 1234, 12345 and 123456.
        let mut roots = vec![0; root_count(Shape::FourByFour)];
        roots[0x123] = 1 << 4;
        let level = |children, delta| Level {
            children,
            deltas: vec![delta],
        };
        let network = Network::new(&Weights {
            shape: Shape::FourByFour,
            output: Output::Points,
            step: 2,
            levels: [
                level(roots, 100),
                level(vec![1 << 5], 20),
                level(vec![1 << 6], 3),
            ],
        });
        let value = |two_rows: u64| network.value(Bitboard(two_rows << 32));
        assert_eq!(value(0x1235_5600), 0.0);
        assert_eq!(value(0x1234_7600), 200.0);
        assert_eq!(value(0x1234_5700), 240.0);
        assert_eq!(value(0x1234_5600), 246.0);
        assert_eq!(value(0x4321_0065), 246.0);
    }
}
