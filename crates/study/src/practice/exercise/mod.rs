//! Positions put to the player one after another: those of a lesson, or their own mistakes.

pub mod lessons;
pub mod mistakes;
pub mod steps;
#[cfg(test)]
mod tests;

use game::{Direction, Move, MoveTime, Position, Spawn, Turn};

/// A position, and what each move in it comes to.
#[derive(Clone, Debug)]
pub struct Question {
    pub position: Position,
    /// The moves that led there.
    pub moves: usize,
    /// The move that a hint shows.
    pub best: Direction,
    /// One for each legal move.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub direction: Direction,
    pub is_right: bool,
    /// The tile that appears after it.
    pub spawn: Spawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    /// The best move is shown, and the player has still to make it.
    Hinted,
    Wrong(Direction),
    Right(Direction),
    Finished,
}

/// What the player's first try at a question came to. Later tries count for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstTry {
    Found,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The move slides nothing, and so is no answer.
    Blocked,
    /// The question is answered, or the last try is still on the board.
    NotAsking,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    questions: Vec<Question>,
    /// One for each question that has been tried.
    first_tries: Vec<FirstTry>,
    index: usize,
    phase: Phase,
    /// The move whose result is on the board.
    made: Option<(Turn, Position)>,
}

impl Exercise {
    /// `None` without a question.
    pub fn new(questions: Vec<Question>) -> Option<Self> {
        (!questions.is_empty()).then_some(Self {
            questions,
            first_tries: Vec::new(),
            index: 0,
            phase: Phase::Asking,
            made: None,
        })
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// Of the question, from 0.
    pub const fn index(&self) -> usize {
        self.index
    }

    pub const fn length(&self) -> usize {
        self.questions.len()
    }

    pub fn question(&self) -> &Question {
        &self.questions[self.index]
    }

    pub fn first_tries(&self) -> &[FirstTry] {
        &self.first_tries
    }

    /// What the board shows, and the moves that led there.
    pub fn shown(&self) -> (Position, usize) {
        let question = self.question();
        match &self.made {
            Some((_, after)) => (*after, question.moves + 1),
            None => (question.position, question.moves),
        }
    }

    /// Answers the question. A right move that leads to the next position goes straight on to it.
    pub fn play(&mut self, direction: Direction) -> Result<Turn, Refusal> {
        if self.made.is_some() || matches!(self.phase, Phase::Right(_) | Phase::Finished) {
            return Err(Refusal::NotAsking);
        }
        let question = self.question();
        let answer = question.answers.iter().find(|it| it.direction == direction);
        let answer = *answer.ok_or(Refusal::Blocked)?;
        let (turn, after) = answer.made_on(question.position).ok_or(Refusal::Blocked)?;
        let (first_try, phase) = match answer.is_right {
            true => (FirstTry::Found, Phase::Right(direction)),
            false => (FirstTry::Missed, Phase::Wrong(direction)),
        };
        self.note(first_try);
        (self.phase, self.made) = (phase, Some((turn.clone(), after)));
        let (_, moves) = self.shown();
        if let Some(next) = self.questions.get_mut(self.index + 1)
            && answer.is_right
            && next.position.board == after.board
        {
            (next.position, next.moves) = (after, moves);
            self.next();
        }
        Ok(turn)
    }

    /// Puts the question's position back on the board, and gives the move that this takes back.
    pub fn take_back(&mut self) -> Option<Turn> {
        self.made.take().map(|(turn, _)| turn)
    }

    /// Asks afresh after a wrong answer, once it is [taken back](Self::take_back).
    pub const fn try_again(&mut self) {
        if let (Phase::Wrong(_), None) = (self.phase, &self.made) {
            self.phase = Phase::Asking;
        }
    }

    /// Shows the best move, which counts as a miss.
    pub fn hint(&mut self) {
        if let (Phase::Asking | Phase::Wrong(_), None) = (self.phase, &self.made) {
            self.note(FirstTry::Missed);
            self.phase = Phase::Hinted;
        }
    }

    /// Goes on from a right answer. The last position stays on the board.
    pub fn next(&mut self) {
        match self.phase {
            Phase::Right(_) if self.index + 1 == self.length() => self.phase = Phase::Finished,
            Phase::Right(_) => {
                (self.index, self.phase, self.made) = (self.index + 1, Phase::Asking, None)
            }
            _ => {}
        }
    }

    /// Whether every question has had its right answer.
    pub const fn is_solved(&self) -> bool {
        self.index + 1 == self.length() && matches!(self.phase, Phase::Right(_) | Phase::Finished)
    }

    fn note(&mut self, first_try: FirstTry) {
        if self.first_tries.len() == self.index {
            self.first_tries.push(first_try);
        }
    }
}

impl Answer {
    fn made_on(self, before: Position) -> Option<(Turn, Position)> {
        let played = Move {
            direction: self.direction,
            spawn: self.spawn,
            time: MoveTime::UNKNOWN,
        };
        Turn::new(&before.board, played).zip(before.after(played, 1).ok())
    }
}
