//! Positions in which exactly one move succeeds, whatever tiles come. `train puzzles` finds them.

mod attempt;
mod problem;

use std::fmt;

use game::{Size, board_code};

pub use self::attempt::{Attempt, Failure};
pub use self::problem::{Aim, CORNER, Problem};
use crate::practice::Lesson;

/// One a line. Links and stored results name a puzzle by its line, so none may move.
const ALL: &str = include_str!("puzzles.txt");

pub const COUNT: usize = 1_200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1.
    pub number: usize,
    pub problem: Problem,
    /// The lesson whose idea solves it.
    pub theme: Lesson,
    /// The puzzle rating of a player who would solve it half of the time.
    pub difficulty: u32,
}

impl Puzzle {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).zip(ALL.lines()).filter_map(Self::read)
    }

    pub fn numbered(number: usize) -> Option<Self> {
        Self::read((number, ALL.lines().nth(number.checked_sub(1)?)?))
    }

    /// The same for everyone on a day since 1970. All come round before any comes again.
    pub const fn number_on(day: u32) -> usize {
        day as usize % COUNT + 1
    }

    fn read((number, line): (usize, &str)) -> Option<Self> {
        let mut fields = line.split(' ');
        let board = board_code::read(fields.next()?, Some(Size::CLASSIC)).ok()?;
        let aim = fields.next()?.parse().map_or(Aim::KeepCorner, Aim::Make);
        let moves = fields.next()?.parse().ok()?;
        Some(Self {
            number,
            problem: Problem { board, aim, moves },
            theme: Lesson::named(fields.next()?)?,
            difficulty: fields.next()?.parse().ok()?,
        })
    }
}

/// Its line: the board, the exponent to make or `-`, the moves, the theme and the difficulty.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Problem { board, aim, moves } = self.problem;
        let goal = aim.goal().map_or("-".into(), |rank| rank.to_string());
        let (code, theme) = (board_code::write(&board), self.theme.name());
        write!(f, "{code} {goal} {moves} {theme} {}", self.difficulty)
    }
}
