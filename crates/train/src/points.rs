//! Learns a network of points from self-play.

use coach::bitboard::Bitboard;
use coach::network::Network;
use coach::shape::Shape;
use coach::weights::Output;

use crate::model::Model;
use crate::self_play::SelfPlay;
use crate::stages::Stages;
use crate::{export, snake};

/// How far a target trusts what happened next over what the model expected.
const LAMBDA: f32 = 0.5;
/// With the luck taken out, what happened next deserves more trust.
const LAMBDA_WITHOUT_LUCK: f32 = 0.85;

/// A game is taken up again from its middle until fewer moves than this were left to play.
const SHORTEST_RESTART: usize = 32;

/// The weight of [`snake::order`] in the first round, and the share of it that each round passes on.
const FIRST_NUDGE: f32 = 3.0;
const NUDGE_FADE: f32 = 0.7;

/// How many games measure a snapshot.
const TRIAL_GAMES: u64 = 200;

/// A training run. Nothing in a round depends on how many will follow, or on the clock.
pub struct Trainer {
    model: Model,
    games: SelfPlay,
    seed: u64,
    /// How much the choice of a move on 3x4 heeds [`snake::order`].
    nudge: f32,
    stages: Stages,
}

impl Trainer {
    /// The same seed gives the same weights.
    pub fn new(shape: Shape, seed: u64) -> Self {
        Self {
            model: Model::new(shape),
            games: SelfPlay::new(shape, seed),
            seed,
            nudge: FIRST_NUDGE,
            stages: Stages::default(),
        }
    }

    /// How many moves a round of the shipped weights has. Those of 3x4 are short, so that the
    /// first pruning comes early.
    const fn moves_per_round(&self) -> usize {
        match self.model.shape() {
            Shape::ThreeByFour => 5_000_000,
            _ => 25_000_000,
        }
    }

    /// Prunes the rare patterns, then learns from some million moves.
    pub fn round(&mut self) {
        // How many patterns may learn. Rounding drops more of them, until the file is small enough.
        self.model.prune(match self.model.shape() {
            // Its moves differ by little, so it needs fine steps more than rare patterns.
            Shape::ThreeByFour => 1_000_000,
            _ => 3_000_000,
        });
        let mut played = 0;
        while played < self.moves_per_round() {
            played += match self.model.shape() {
                Shape::ThreeByFour => self.play_from_a_stage(),
                _ => self.play_with_restarts(),
            };
        }
        self.nudge *= NUDGE_FADE;
    }

    /// Learns from a game, and from its second half again and again. Gives the number of moves.
    fn play_with_restarts(&mut self) -> usize {
        let (mut start, mut played) = (self.games.opening(), 0);
        loop {
            let steps = self.games.play(start, |board| self.model.value(board));
            let rewarded = steps.iter().map(|&(board, points)| (board, points as f32));
            self.learn(rewarded, 0.0, LAMBDA);
            played += steps.len();
            if steps.len() < SHORTEST_RESTART {
                return played;
            }
            // Late positions decide the score, and whole games see few of them.
            (start, _) = steps[steps.len() / 2];
        }
    }

    /// Learns from one game on 3x4, whose moves differ by little beside the luck of its spawns.
    fn play_from_a_stage(&mut self) -> usize {
        let start = self.stages.draw(&mut self.games);
        let value = |board| self.model.value(board) + self.nudge * snake::order(board);
        let (steps, last_reward) = self.games.play_without_luck(start, value);
        self.learn(steps.iter().copied(), last_reward, LAMBDA_WITHOUT_LUCK);
        let boards = steps.iter().map(|&(board, _)| board);
        self.stages.remember(start, boards, &mut self.games);
        steps.len()
    }

    /// TD(λ), from the last move back, so that news of the ending reaches the opening at once.
    fn learn(
        &mut self,
        steps: impl DoubleEndedIterator<Item = (Bitboard, f32)>,
        last_reward: f32,
        lambda: f32,
    ) {
        let mut target = last_reward;
        for (board, reward) in steps.rev() {
            let value = self.model.learn(board, target);
            target = reward + lambda * target + (1.0 - lambda) * value;
        }
    }

    /// Rounds and packs the weights, and tries them out. Training goes on as if it had not.
    pub fn snapshot(&self) -> (Vec<u8>, String) {
        let weights = export::export(&self.model, Output::Points);
        let network = Network::new(&weights);
        let mut trials = SelfPlay::new(weights.shape, !self.seed);
        let steps = (0..TRIAL_GAMES).flat_map(|_| {
            let start = trials.opening();
            trials.play(start, |board| network.value(board))
        });
        let score = steps.map(|(_, points)| u64::from(points)).sum::<u64>() / TRIAL_GAMES;
        (
            weights.to_bytes(),
            format!(", {score} points a game without search"),
        )
    }
}
