//! Exact answers: the chance of making a tile, or the expected score, under perfect play.
//!
//! ```
//! use coach::solver::{Limits, Objective, Question, Solver};
//!
//! // On 2x2, perfect play makes 32, which is rank 5, in one game of twelve.
//! let question = Question::opening("2x2".parse()?, Objective::Tile(5));
//! let solution = Solver::new(&question, Limits::default())?.finish()?;
//! assert!((solution.value() - 0.082887).abs() < 1e-6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod general;
mod lanes;
mod layers;
mod packed;
mod question;
mod rules;
mod status;

use std::ops::ControlFlow;

use game::Board;

use self::general::General;
use self::layers::{Layers, Stop, Table};
use self::packed::Packed;
pub use self::question::{Limits, Objective, Question};
pub use self::status::{Progress, SolveError};

/// A question that is being solved. Dropping it cancels it and frees its memory.
pub struct Solver {
    question: Question,
    limits: Limits,
    /// `None` once it has given its result.
    table: Option<Box<dyn Table>>,
    progress: Progress,
}

impl Solver {
    /// Checks the question. The work is done by [`step`](Self::step) or [`finish`](Self::finish).
    pub fn new(question: &Question, limits: Limits) -> Result<Self, SolveError> {
        question.check()?;
        let table: Box<dyn Table> = match Packed::new(question) {
            Some(rules) => Box::new(Layers::new(rules, question, limits)),
            None => Box::new(Layers::new(General::new(question), question, limits)),
        };
        Ok(Self {
            question: *question,
            limits,
            table: Some(table),
            progress: Progress::default(),
        })
    }

    /// Does a few milliseconds of the work, and gives `None` while there is more to do.
    ///
    /// The result is given once. Any step after that fails as [`SolveError::Stopped`].
    pub fn step(&mut self) -> Result<Option<Solution>, SolveError> {
        let mut table = self.table.take().ok_or(SolveError::Stopped)?;
        let outcome = table.step();
        self.progress = table.progress();
        match outcome {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => {
                let question = self.question;
                return Ok(Some(Solution { question, table }));
            }
            Err(Stop::TooLarge(error)) => return Err(error),
            Err(Stop::UnknownTile) => {
                let rules = General::new(&self.question);
                table = Box::new(Layers::new(rules, &self.question, self.limits));
            }
        }
        self.table = Some(table);
        Ok(None)
    }

    /// As of the last step.
    pub const fn progress(&self) -> Progress {
        self.progress
    }

    /// Does all the work that is left, without a pause.
    pub fn finish(self) -> Result<Solution, SolveError> {
        self.finish_with(|_| ControlFlow::Continue(()))
    }

    /// As [`finish`](Self::finish), but `watch` hears of every step and may stop the work.
    pub fn finish_with(
        mut self,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Solution, SolveError> {
        loop {
            if let Some(solution) = self.step()? {
                return Ok(solution);
            }
            if watch(self.progress).is_break() {
                return Err(SolveError::Stopped);
            }
        }
    }
}

/// The value of the question's position and of every position that can follow it.
///
/// A value is a chance from 0 to 1 for [`Objective::Tile`], and further points for
/// [`Objective::Score`].
pub struct Solution {
    question: Question,
    table: Box<dyn Table>,
}

impl Solution {
    /// The value of the best move, or 0 if there is none. For an opening, its mean over all starts.
    pub fn value(&self) -> f64 {
        let best = |board| {
            self.moves(board)
                .into_iter()
                .flatten()
                .flatten()
                .fold(0.0, f64::max)
        };
        let starts = self.question.starts();
        starts
            .iter()
            .map(|(board, chance)| chance * best(board))
            .sum()
    }

    /// The value of each move at its [`index`](game::Direction::index), with `None` for one
    /// that slides nothing. `None` altogether for a board that the question does not lead to.
    pub fn moves(&self, board: &Board) -> Option<[Option<f64>; 4]> {
        let same_size = board.size() == self.question.board.size();
        same_size.then(|| self.table.moves(&self.question.as_meant(board)))?
    }

    /// How many positions it holds. They are counted before the spawn, and up to symmetry.
    pub fn positions(&self) -> u64 {
        self.table.progress().listed
    }
}
