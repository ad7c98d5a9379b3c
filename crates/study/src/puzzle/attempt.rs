//! A puzzle as it is being played.

use game::{Direction, Move, Position};

use super::{Aim, Problem, Puzzle};
use crate::practice::exercise::{FirstTry, Phase, Refusal};

/// What a wrong move comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    OutOfReach,
    LeftCorner,
    ForcedOut,
    GameOver,
}

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// What is left after the right moves so far. A wrong move does not change it.
    pub now: Problem,
    pub phase: Phase,
    /// Of the latest wrong move.
    pub failure: Option<Failure>,
    /// Known from the first wrong move or hint, or else once it is solved.
    pub first_try: Option<FirstTry>,
    score: u64,
}

impl Attempt {
    pub const fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            now: puzzle.problem,
            phase: Phase::Asking,
            failure: None,
            first_try: None,
            score: 0,
        }
    }

    pub const fn position(&self) -> Position {
        Position {
            board: self.now.board,
            score: self.score,
        }
    }

    pub const fn moves_made(&self) -> usize {
        (self.puzzle.problem.moves - self.now.moves) as usize
    }

    /// Gives a right move with its new tile, or a wrong one with all that follows from it.
    pub fn play(&mut self, direction: Direction) -> Result<Vec<Move>, Refusal> {
        if self.phase == Phase::Finished {
            return Err(Refusal::NotAsking);
        }
        let (_, points) = self.now.board.slide(direction).ok_or(Refusal::Blocked)?;
        if !self.now.solutions().any(|way| way == direction) {
            return Ok(self.refute(direction));
        }
        let (played, next) = self.now.after(direction).ok_or(Refusal::Blocked)?;
        (self.now, self.score, self.phase) = (next, self.score + points, Phase::Asking);
        if next.is_solved() {
            self.phase = Phase::Finished;
            self.first_try.get_or_insert(FirstTry::Found);
        }
        Ok(vec![played])
    }

    fn refute(&mut self, wrong: Direction) -> Vec<Move> {
        let (line, end) = self.now.refutation(wrong);
        self.failure = Some(match end.aim {
            Aim::Make(_) => Failure::OutOfReach,
            Aim::KeepCorner if end.has_corner() => Failure::GameOver,
            Aim::KeepCorner if line.len() == 1 => Failure::LeftCorner,
            Aim::KeepCorner => Failure::ForcedOut,
        });
        self.phase = Phase::Wrong(wrong);
        self.first_try.get_or_insert(FirstTry::Missed);
        line
    }

    pub const fn try_again(&mut self) {
        if let Phase::Wrong(_) = self.phase {
            self.phase = Phase::Asking;
        }
    }

    /// Asks to be shown the move, which counts as a miss.
    pub fn hint(&mut self) {
        if self.phase != Phase::Finished {
            self.phase = Phase::Hinted;
            self.first_try.get_or_insert(FirstTry::Missed);
        }
    }
}
