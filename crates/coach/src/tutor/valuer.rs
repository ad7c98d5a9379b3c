//! What each move of a position is worth, by the best means that its size and its goal have.

use game::{Board, Direction};

use super::corrections::corrected;
use super::curves;
use super::odds::GoalChance;
use crate::bitboard::Bitboard;
use crate::comparison::floor_in_points;
use crate::goal::{Goal, with_slips};
use crate::learned::Learned;
use crate::network::Network;
use crate::risk::risks;
use crate::search::{Plan, search};
use crate::shape::Shape;
use crate::transpositions::Transpositions;
use crate::weights::{Output, Weights};
use crate::{Basis, Budget, Engine, WeightsError};

/// A loss is never taken as a share of less than this chance. A few points either way are within the
/// network's error, however small the chance is.
const LEAST_CHANCE: f32 = 0.5;

/// The positions searched for a first look, which is one new tile deep.
pub const FIRST_LOOK: u32 = 120;

/// No estimate is a certainty.
const SUREST: f32 = 0.999;

/// Something of each move that slides, at its direction's index.
pub type ByMove = [Option<f32>; 4];

/// The moves of one position.
pub struct Worth {
    pub basis: Basis,
    /// The chance of the goal where a network gives that, else the further points, else the chance
    /// of lasting a few turns.
    pub values: ByMove,
    /// A loss is never a share of less.
    pub floor: f32,
    /// The chance of the goal.
    pub chances: ByMove,
    /// Whether the values are those chances, before their [correction](super::corrections).
    is_chance: bool,
}

impl Worth {
    pub fn top(&self) -> f32 {
        self.values.into_iter().flatten().fold(0.0, f32::max)
    }

    /// The share of the best value that each move gives up.
    pub fn losses(&self) -> ByMove {
        let top = self.top();
        self.values
            .map(|value| Some((top - value?) / top.max(self.floor)))
    }

    /// The share that `played` gives up beside `better`, by the figures that a player is shown.
    pub fn shown_loss(&self, better: Direction, played: Direction) -> Option<f32> {
        let figures = if self.is_chance {
            self.chances
        } else {
            self.values
        };
        let (better, played) = (figures[better.index()]?, figures[played.index()]?);
        Some((better - played) / better.max(self.floor))
    }
}

#[derive(Clone, Default)]
pub struct Valuer {
    pub engine: Engine,
    /// The network of log odds on 4x4.
    pub odds: Option<Learned>,
    table: Transpositions,
}

impl Valuer {
    pub fn load(&mut self, file: &[u8]) -> Result<(), WeightsError> {
        let weights = Weights::from_bytes(file)?;
        match weights.output {
            Output::Points => self.engine.take(&weights),
            Output::LogOdds if weights.shape != Shape::FourByFour => {
                return Err(WeightsError::NotWeights);
            }
            Output::LogOdds => self.odds = Some(Learned::new(Network::new(&weights))),
        }
        Ok(())
    }

    /// Searches at most so many positions. With none, it is a glance at each move.
    pub fn worth(&mut self, board: &Board, positions: u32) -> Worth {
        let (goal, plan) = (Goal::of(board), Budget::for_comparison(positions).into());
        let worth = match goal.has_odds() {
            true => self.by_odds(board, goal, plan),
            false => self.by_points(board, goal, plan),
        };
        let Some(mut worth) = worth else {
            return by_risk(board);
        };
        // Only a tile next below the goal can make it, and most boards have none.
        let may_make = board.highest() + 1 == goal.rank;
        for (way, chance) in Direction::ALL.into_iter().zip(&mut worth.chances) {
            let makes = |(slid, _): (Board, _)| slid.highest() == goal.rank;
            let is_made = may_make && board.slide(way).is_some_and(makes);
            *chance = chance.map(|it| if is_made { 1.0 } else { it.min(SUREST) });
        }
        worth
    }

    /// The chance of the goal from a position, as its moves are valued by [`worth`](Self::worth).
    pub fn chance(&mut self, board: &Board, positions: u32) -> Option<f32> {
        let worth = self.worth(board, positions);
        let chances = worth.chances.into_iter().flatten();
        let is_known = worth.basis != Basis::Heuristic && curves::find(Goal::of(board)).is_some();
        is_known.then(|| with_slips(Goal::of(board).slip_rate(), chances))
    }

    fn by_odds(&mut self, board: &Board, goal: Goal, plan: Plan) -> Option<Worth> {
        let mut evaluator = GoalChance::new(self.odds.as_mut()?, goal)?;
        let board = Bitboard::pack(board, Some)?;
        let values = search(&mut evaluator, &mut self.table, &board, plan);
        Some(Worth {
            basis: Basis::Network,
            values,
            floor: LEAST_CHANCE,
            chances: values.map(|value| Some(corrected(goal.rank, value?))),
            is_chance: true,
        })
    }

    fn by_points(&mut self, board: &Board, goal: Goal, plan: Plan) -> Option<Worth> {
        let (basis, points) = self.engine.values_in_points(board, plan)?;
        let values = points.map(|points| Some(points? as f32));
        let (curve, sum) = (curves::find(goal), board.sum());
        let chance = |points| {
            let terms = curves::terms_of_points(goal.size, points);
            Some(curves::chance(curve?, goal, sum, terms))
        };
        Some(Worth {
            basis,
            values,
            floor: floor_in_points(goal.size) as f32,
            chances: values.map(|points| points.and_then(chance)),
            is_chance: false,
        })
    }
}

/// Rules of thumb are too rough to blame anyone by, so only what is exact counts.
fn by_risk(board: &Board) -> Worth {
    Worth {
        basis: Basis::Heuristic,
        values: risks(board).map(|risk| Some(1.0 - risk?)),
        floor: LEAST_CHANCE,
        chances: [None; 4],
        is_chance: false,
    }
}
