//! Rounds a model to the finest weights that fit the file.

use crate::model::Model;
use coach::shape::Shape;
use coach::tuples::{CHILDREN, LEVELS};
use coach::weights::{Level, Output, Weights, root_count};

/// The steps to choose from, finest first.
const STEPS: [u16; 22] = [
    1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 256, 384,
];

/// Used if none of [`STEPS`] fits. It rounds nearly every weight away.
const COARSEST_STEP: u16 = 4096;

/// The model at the finest step whose file is small enough.
pub fn export<const DEPTH: usize>(model: &Model<DEPTH>, output: Output) -> Weights {
    // The most that a player downloads, and the finest step at which a weight fits 16 bits.
    let (max_bytes, min_step) = match (output, model.shape()) {
        (Output::LogOdds, _) => (330_000, 4),
        (_, Shape::ThreeByThree) => (1_000_000, 1),
        (_, Shape::ThreeByFour) => (1_000_000, 4),
        (_, Shape::FourByFour) => (2_000_000, 16),
    };
    let round = |step| round(model, output, step);
    let unfit = |&step: &u16| step < min_step || round(step).to_bytes().len() > max_bytes;
    let finest = STEPS.get(STEPS.partition_point(unfit));
    round(finest.copied().unwrap_or(COARSEST_STEP))
}

fn round<const DEPTH: usize>(model: &Model<DEPTH>, output: Output, step: u16) -> Weights {
    let mut weights = Weights {
        shape: model.shape(),
        output,
        step,
        levels: Default::default(),
    };
    for root in 0..root_count(model.shape()) {
        let mask = store_children(model, step.into(), &mut weights.levels, root, 0.0);
        weights.levels[0].children.push(mask);
    }
    weights
}

/// Stores in `levels[0]` the children of `parent` that differ from it or have descendants that do,
/// and returns their mask. A child makes up for what rounding took from its parent, `remainder`.
fn store_children<const DEPTH: usize>(
    model: &Model<DEPTH>,
    step: f32,
    levels: &mut [Level],
    parent: usize,
    remainder: f32,
) -> u16 {
    let depth = LEVELS - levels.len();
    let Some((level, below)) = levels.split_first_mut() else {
        return 0;
    };
    let mut mask = 0;
    for rank in 0..CHILDREN {
        let pattern = parent * CHILDREN + rank;
        let weight = model.weight(depth, pattern);
        if weight == 0.0 {
            continue;
        }
        let exact = weight / step + remainder;
        let delta = exact.round();
        let grandchildren = store_children(model, step, below, pattern, exact - delta);
        if delta != 0.0 || grandchildren != 0 {
            mask |= 1 << rank;
            level.deltas.push(delta as i16);
            if let Some(next) = below.first_mut() {
                next.children.push(grandchildren);
            }
        }
    }
    mask
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::self_play::SelfPlay;
    use coach::network::Network;

    #[test]
    fn the_file_values_boards_as_the_model_does() {
        let mut model = <Model>::new(Shape::FourByFour);
        let mut games = SelfPlay::new(Shape::FourByFour, 1);
        let start = games.opening();
        let steps = games.play(start, |_| 0.0);
        for (index, &(board, _)) in steps.iter().enumerate() {
            model.learn(board, 1000.0 * index as f32);
        }
        let weights = export(&model, Output::Points);
        let network = Network::new(&Weights::from_bytes(&weights.to_bytes()).unwrap());
        // Each of a board's 32 patterns is out by half a step at most.
        let tolerance = 16.0 * f32::from(weights.step);
        let (last, _) = steps[steps.len() - 1];
        assert!(model.value(last) > 100.0 * tolerance);
        for (board, _) in steps {
            assert!((network.value(board) - model.value(board)).abs() <= tolerance);
        }
    }
}
