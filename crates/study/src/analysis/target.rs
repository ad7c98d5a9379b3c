//! What the chances are of: a tile to make, while the locked tiles stay put.

use coach::solver::{Objective, Question};
use coach::tutor::Viewpoint;
use game::{Board, MAX_RANK, Rank};
pub use records::formats::link::{LEAST_GOAL, LEAST_LOCK};

use super::rules::{Rules, Slide};

/// What the player has chosen. The goal is never above the lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// `None` follows the position: the size's own goal, and after that the next tile.
    pub goal: Option<Rank>,
    pub lock: Option<Rank>,
}

/// An [`Aim`] at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub rules: Rules,
    pub goal: Rank,
    /// Tiles from this rank up must not move.
    pub lock: Option<Rank>,
}

/// How a move decides a [`Target`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    MakesGoal,
    ShiftsLock,
}

impl Aim {
    pub const fn new(goal: Rank, lock: Option<Rank>) -> Self {
        let goal = Some(goal);
        Self { goal, lock }
    }

    /// Raises the lock if the goal needs it.
    pub fn with_goal(self, goal: Rank) -> Self {
        Self::new(goal, self.lock.map(|lock| lock.max(goal)))
    }

    /// Lowers the goal if the lock needs it.
    pub fn with_lock(self, lock: Option<Rank>) -> Self {
        let goal = self.goal.map(|goal| goal.min(lock.unwrap_or(goal)));
        Self { goal, lock }
    }

    pub fn at(self, board: &Board, rules: Rules) -> Target {
        let natural = Viewpoint::Engine.goal(board);
        Target {
            rules,
            goal: (self.goal).unwrap_or(natural.min(self.lock.unwrap_or(MAX_RANK))),
            lock: self.lock,
        }
    }
}

impl Target {
    pub fn question(self, board: &Board) -> Question {
        let question = Question::new(*board, Objective::Tile(self.goal));
        let question = self.lock.map_or(question, |lock| question.with_lock(lock));
        match self.rules {
            Rules::Usual => question,
            Rules::Formation => question.as_formation(),
        }
    }

    /// Whether this is the target that the coach estimates on this board.
    pub fn is_natural(self, board: &Board) -> bool {
        self == Aim::default().at(board, Rules::Usual)
    }

    pub fn locks(self, rank: Rank) -> bool {
        self.lock.is_some_and(|lock| rank >= lock)
    }

    /// As for the solver, a shifted lock undoes a goal made with it.
    pub fn outcome(self, slide: &Slide) -> Option<Outcome> {
        let motions = || slide.motions.iter();
        if motions().any(|it| it.from != it.to && self.locks(it.rank)) {
            return Some(Outcome::ShiftsLock);
        }
        let makes_goal = motions().any(|it| it.absorbed && it.rank + 1 == self.goal);
        makes_goal.then_some(Outcome::MakesGoal)
    }

    /// The moves that leave the locked tiles alone.
    pub fn safe_slides(self, board: &Board) -> impl Iterator<Item = Slide> {
        (self.rules.slides(board)).filter(move |it| self.outcome(it) != Some(Outcome::ShiftsLock))
    }
}
