//! Measures how often the goal is really made from each chance that a search on 4x4 finds.

use game::{Direction, Game, MoveTime, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::WeightsError;
use crate::goal::{Goal, with_slips};
use crate::tutor::corrections::{Correction, apply, tenths};
use crate::tutor::valuer::{FIRST_LOOK, Valuer};

const GAMES: usize = 6000;

/// A board with room is sampled once in this many moves. Low chances are rare, and on full boards.
const STRIDE: usize = 16;

/// The least that the rate rises over a tenth, so that a better move still shows a better chance.
const LEAST_RISE: f32 = 0.02;

struct Sample {
    goal: Goal,
    chance: f32,
    /// How many positions it stands for.
    weight: f32,
    is_made: bool,
}

/// The text of `corrections.txt`, for this network of log odds and the curves that are built in.
pub fn correct(file: &[u8], seed: u64) -> Result<String, WeightsError> {
    let mut valuer = Valuer::default();
    valuer.load(file)?;
    valuer.odds.as_ref().ok_or(WeightsError::NotWeights)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let samples = Vec::from_iter((0..GAMES).flat_map(|_| play(&mut valuer, &mut random)));
    let goals = (0..).map(|stage| Goal::after(Size::CLASSIC, Size::CLASSIC.goal() + stage - 1));
    let line = |goal: Goal| {
        let rates = fit(&Vec::from_iter(samples.iter().filter(|it| it.goal == goal)));
        let rates = rates.map(|rate| format!(" {:.0}", 1000.0 * rate));
        format!("{}{}\n", goal.rank, rates.concat())
    };
    Ok(goals.take_while(|goal| goal.has_odds()).map(line).collect())
}

fn play(valuer: &mut Valuer, random: &mut Xoshiro256PlusPlus) -> Vec<Sample> {
    let (mut game, mut samples) = (Game::new(Size::CLASSIC, random.next_u64()), Vec::new());
    while Goal::of(game.board()).has_odds() && game.board().can_move() {
        let (board, goal) = (game.board(), Goal::of(game.board()));
        let stride = if board.empty_cells().count() <= 1 {
            1
        } else {
            STRIDE
        };
        if game.cursor() % stride == 0 {
            let values = valuer.worth(board, FIRST_LOOK).values.into_iter().flatten();
            samples.push(Sample {
                goal,
                chance: with_slips(goal.slip_rate(), values),
                weight: stride as f32,
                is_made: false,
            });
        }
        let is_slip = (random.next_u32() as f32) < goal.slip_rate() * u32::MAX as f32;
        let values = valuer.worth(board, 0).values;
        let values = values.map(|it| {
            it.map(|it| {
                if is_slip {
                    random.next_u32() as f32
                } else {
                    it
                }
            })
        });
        let best = Direction::ALL
            .into_iter()
            .filter_map(|way| Some((way, values[way.index()]?)));
        let (way, _) = best
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .expect("a move is left");
        game.play(way, MoveTime::UNKNOWN);
    }
    for sample in &mut samples {
        sample.is_made = game.board().highest() >= sample.goal.rank;
    }
    samples
}

/// Moves each tenth's rate by the mean error near it, until that settles.
fn fit(samples: &[&Sample]) -> Correction {
    let mut rates: Correction = std::array::from_fn(|tenth| tenth as f32 / 10.0);
    for _ in 0..10 {
        let mut sums = [(0.0, 1.0); 11];
        for sample in samples {
            let error = f32::from(sample.is_made) - apply(&rates, sample.chance);
            for (tenth, share) in tenths(sample.chance) {
                sums[tenth].0 += f64::from(share * sample.weight * error);
                sums[tenth].1 += f64::from(share * sample.weight);
            }
        }
        for tenth in 1..10 {
            let most = 1.0 - LEAST_RISE * (10 - tenth) as f32;
            let rate = rates[tenth] + (sums[tenth].0 / sums[tenth].1) as f32;
            rates[tenth] = rate.max(rates[tenth - 1] + LEAST_RISE).min(most);
        }
    }
    rates
}
