//! [`Progress`] as text, one entry a line. `docs/storage.md` lists the entries.

use std::fmt;

use game::board_code;
use game::untrusted::number;
use game::{Direction, MAX_MOVES, Position};

use super::progress::LastAnswer;
use super::{Lesson, Mistake, Progress, RatedGame};

const NONE: &str = "-";

impl Progress {
    /// Reads what [`Display`](fmt::Display) wrote. A damaged line costs only itself, and the second
    /// value counts such lines.
    pub fn read(text: &str) -> (Self, usize) {
        let (mut progress, mut damaged) = (Self::default(), 0);
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            damaged += usize::from(progress.read_line(line).is_none());
        }
        (progress, damaged)
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            ["offered"] => self.has_offered_lessons = true,
            ["lesson", name] => self.finish(Lesson::named(name)?),
            ["missed", ref fields @ ..] => self.add_answer(read_answer(fields, false)?),
            ["solved", ref fields @ ..] => self.add_answer(read_answer(fields, true)?),
            ["rated", ref fields @ ..] => self.add_rating(read_rating(fields)?),
            _ => return None,
        }
        Some(())
    }
}

fn read_answer(fields: &[&str], is_solved: bool) -> Option<LastAnswer> {
    let &[size, code, score, moves, played, at] = fields else {
        return None;
    };
    let board = board_code::read(code, Some(size.parse().ok()?)).ok()?;
    let is_played = |way: &Direction| way.name() == played && board.slide(*way).is_some();
    let played = Direction::ALL.into_iter().find(is_played)?;
    let moves = number(moves).filter(|&moves| moves < MAX_MOVES as u64)? as usize;
    let score = number(score)?;
    Some(LastAnswer {
        mistake: Mistake::new(Position { board, score }, moves, played),
        at: number(at)?,
        is_solved,
    })
}

fn read_rating(fields: &[&str]) -> Option<RatedGame> {
    let &[id, size, moves, rating, faults, played_at] = fields else {
        return None;
    };
    let fault = |text: &str| {
        let (name, count) = text.split_once('=')?;
        Some((name.to_owned(), number(count)?.try_into().ok()?))
    };
    let faults = faults.split(',').filter(|&it| it != NONE);
    Some(RatedGame {
        id: number(id)?,
        size: size.parse().ok()?,
        moves: number(moves)?.try_into().ok()?,
        played_at: number(played_at)?,
        rating: match rating {
            NONE => None,
            _ => Some(number(rating).filter(|&it| it <= RatedGame::MAX_RATING.into())? as u8),
        },
        faults: faults.map(fault).collect::<Option<_>>()?,
    })
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_offered_lessons {
            writeln!(f, "offered")?;
        }
        for lesson in &self.lessons {
            writeln!(f, "lesson {}", lesson.name())?;
        }
        for answer in &self.answers {
            write_answer(f, answer)?;
        }
        self.ratings.values().try_for_each(|it| write_rating(f, it))
    }
}

fn write_answer(f: &mut fmt::Formatter<'_>, answer: &LastAnswer) -> fmt::Result {
    let LastAnswer { mistake, at, .. } = answer;
    let Position { board, score } = mistake.position;
    let kind = if answer.is_solved { "solved" } else { "missed" };
    let (size, code) = (board.size(), board_code::write(&board));
    let (moves, played) = (mistake.moves, mistake.played.name());
    writeln!(f, "{kind} {size} {code} {score} {moves} {played} {at}")
}

fn write_rating(f: &mut fmt::Formatter<'_>, game: &RatedGame) -> fmt::Result {
    let (id, size, moves, at) = (game.id, game.size, game.moves, game.played_at);
    let rating = game.rating.map_or(NONE.into(), |it| it.to_string());
    let counts = (game.faults.iter()).map(|(name, count)| format!("{name}={count}"));
    let faults = counts.reduce(|all, next| all + "," + &next);
    let faults = faults.as_deref().unwrap_or(NONE);
    writeln!(f, "rated {id} {size} {moves} {rating} {faults} {at}")
}
