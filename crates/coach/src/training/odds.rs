//! Learns the chance of making the next goal on 4x4, for a player who sometimes slips.

use game::Size;

use super::export::export;
use super::model::Model;
use super::self_play::SelfPlay;
use super::styles::{Style, Styles};
use crate::bitboard::Bitboard;
use crate::goal::{Goal, STOPS, chance_of, with_slips};
use crate::network::Network;
use crate::shape::Shape;
use crate::weights::{Output, Weights, WeightsError};

/// How far a target trusts what happened next over what the model expected.
const LAMBDA: f32 = 0.5;

/// How many patterns may learn: few enough that the file can afford fine steps.
const PATTERNS: usize = 330_000;

/// The chance that a game which has made each goal goes on to the next.
const GOING_ON: [f32; 2] = [0.7, 0.0];

/// The share of an error that the baseline corrects.
const BASELINE_RATE: f32 = 0.002;

/// Near 0 and 1 a small error in the chance is a large one in the log odds. This bounds it.
const LEAST_SLOPE: f32 = 0.06;

/// One move of a game.
struct Step {
    slid: Bitboard,
    /// The chance that the model gave the move.
    chance: f32,
    /// The chance that it gave the position before it.
    position: f32,
    /// Whether it was the model's choice. What follows any other says nothing of the model's play.
    is_best: bool,
}

/// The weights as they would ship.
pub struct OddsSnapshot {
    /// The weights file.
    pub file: Vec<u8>,
    /// The share of games in which the player who slips makes each goal, having made the last.
    pub made: [f32; 2],
}

/// A training run. The same seed gives the same weights.
pub struct OddsTrainer {
    /// Patterns of six cells are too many for so small a file.
    model: Model<2>,
    /// The log odds of a usual board at each stop on the way to each goal. They take that load off
    /// the patterns, and are not shipped: calibration finds them again.
    baselines: [[f32; STOPS]; GOING_ON.len()],
    games: SelfPlay,
    styles: Styles,
    seed: u64,
}

impl OddsTrainer {
    /// How many moves a round of the shipped weights has.
    pub const MOVES_PER_ROUND: usize = 25_000_000;

    /// A run that knows nothing yet. It meets the style of the network of points in this weights file.
    pub fn new(seed: u64, points: &[u8]) -> Result<Self, WeightsError> {
        let points = Weights::from_bytes(points)?;
        if (points.shape, points.output) != (Shape::FourByFour, Output::Points) {
            return Err(WeightsError::NotWeights);
        }
        Ok(Self {
            model: Model::new(Shape::FourByFour),
            baselines: Default::default(),
            games: SelfPlay::new(Shape::FourByFour, seed),
            styles: Styles::new(Network::new(&points)),
            seed,
        })
    }

    /// Prunes the rare patterns, then learns from at least this many moves.
    pub fn round(&mut self, moves: usize) {
        self.model.prune(PATTERNS);
        let mut played = 0;
        while played < moves {
            let mut start = Some(self.games.opening());
            while let Some(board) = start.filter(|_| played < moves) {
                let goal = goal_of(board);
                let (steps, is_made) = self.play(board, goal);
                self.learn(&steps, goal, is_made);
                played += steps.len() + 1;
                start = self.next_start(&steps, goal, is_made);
            }
        }
    }

    /// A lost game is taken up again shortly before its end, so that every style meets late boards.
    fn next_start(&mut self, steps: &[Step], goal: Goal, is_made: bool) -> Option<Bitboard> {
        let back = match is_made {
            true if self.games.happens(GOING_ON[goal.stage()]) => 1,
            true => return None,
            false if steps.len() < 4 => return None,
            false => 8 + self.games.below(80),
        };
        Some(steps.get(steps.len().saturating_sub(back))?.slid)
    }

    /// Plays in one style until the goal is made or the game lost. The network takes over for short
    /// spells, or it would never learn what its own ideas are worth on that style's boards.
    fn play(&mut self, mut slid: Bitboard, goal: Goal) -> (Vec<Step>, bool) {
        let own = Style::Network(goal.slip_rate());
        let drawn = Styles::draw(&mut self.games, goal.slip_rate());
        let (mut steps, mut style, mut spell) = (Vec::new(), own, 0);
        while goal_of(slid) == goal {
            if spell == 0 {
                style = if style == drawn { own } else { drawn };
                spell = 1 + self.games.below(if style == drawn { 60 } else { 12 });
                slid = self.styles.face(slid);
            }
            spell -= 1;
            let board = self.games.spawn(slid);
            let slides = self.games.slides(board);
            let chances = self.chances(slides, goal);
            let Some(best) = best_of(chances) else {
                return (steps, false);
            };
            let chosen = self.styles.choose(style, &mut self.games, board, best);
            slid = slides[chosen].expect("a style's move is legal");
            steps.push(Step {
                slid,
                chance: chances[chosen].unwrap_or_default(),
                position: with_slips(goal.slip_rate(), chances.into_iter().flatten()),
                is_best: chosen == best,
            });
        }
        (steps, true)
    }

    /// From the last move back, so that news of the ending travels at once.
    fn learn(&mut self, steps: &[Step], goal: Goal, is_made: bool) {
        let mut target = if is_made { 1.0 } else { 0.0 };
        for (index, step) in steps.iter().enumerate().rev() {
            if !is_made || index + 1 < steps.len() {
                self.correct(step, goal, target);
            }
            let trust = if step.is_best { LAMBDA } else { 0.0 };
            target = step.position + trust * (target - step.chance);
        }
    }

    fn correct(&mut self, step: &Step, goal: Goal, target: f32) {
        let (value, (_, sum)) = (self.model.value(step.slid), step.slid.highest_and_sum());
        let chance = chance_of(self.baseline(goal, sum) + value / Output::ONE);
        let error = (target - chance) / (chance * (1.0 - chance)).max(LEAST_SLOPE);
        self.model.learn(step.slid, value + error * Output::ONE);
        for (stop, share) in goal.stops(sum) {
            self.baselines[goal.stage()][stop] += BASELINE_RATE * share * error;
        }
    }

    fn baseline(&self, goal: Goal, sum: u64) -> f32 {
        let at_stop = |(stop, share): (usize, f32)| share * self.baselines[goal.stage()][stop];
        goal.stops(sum).map(at_stop).iter().sum()
    }

    fn chances(&self, slides: [Option<Bitboard>; 4], goal: Goal) -> [Option<f32>; 4] {
        slides.map(|slid| {
            let (highest, sum) = slid?.highest_and_sum();
            Some(match highest >= goal.rank {
                true => 1.0,
                false => {
                    chance_of(self.baseline(goal, sum) + self.model.value(slid?) / Output::ONE)
                }
            })
        })
    }

    /// Rounds and packs the weights, and tries the model out. Training goes on as if it had not.
    pub fn snapshot(&self) -> OddsSnapshot {
        let mut games = SelfPlay::new(Shape::FourByFour, !self.seed);
        let mut reached = [0_u16; GOING_ON.len() + 1];
        for _ in 0..2000 {
            let mut slid = games.opening();
            while goal_of(slid).has_odds() {
                let (goal, board) = (goal_of(slid), games.spawn(slid));
                let slides = games.slides(board);
                let Some(best) = best_of(self.chances(slides, goal)) else {
                    break;
                };
                let style = Style::Network(goal.slip_rate());
                slid = slides[self.styles.choose(style, &mut games, board, best)].unwrap_or(slid);
            }
            let stages = &mut reached[..=goal_of(slid).stage()];
            stages.iter_mut().for_each(|games| *games += 1);
        }
        OddsSnapshot {
            file: export(&self.model, Output::LogOdds).to_bytes(),
            made: [0, 1].map(|at| f32::from(reached[at + 1]) / f32::from(reached[at].max(1))),
        }
    }
}

fn goal_of(board: Bitboard) -> Goal {
    Goal::after(Size::CLASSIC, board.highest_and_sum().0)
}

fn best_of(chances: [Option<f32>; 4]) -> Option<usize> {
    let legal = (0..4).filter_map(|way| Some((way, chances[way]?)));
    Some(legal.max_by(|a, b| a.1.total_cmp(&b.1))?.0)
}
