//! The text that analyses are kept as. `docs/analysis.md` describes it.

use std::fmt::Write;

use game::board_code;
use game::untrusted::{number, yes_or_no};
use game::{Board, Cell, Direction, MAX_MOVES, Position, Rank, Spawn, tile_value};
use records::formats::link;

use super::lines::{MoveTree, NodeId, Step};
use super::rules::Rules;
use super::study::Study;
use super::target::{Aim, LEAST_GOAL, LEAST_LOCK};

const HEADER: &str = "2048-analyses ";
const VERSION: u64 = 1;
/// In the order of [`Direction::ALL`].
const LETTERS: [u8; 4] = *b"UDLR";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("it is from a newer version")]
    Newer,
    /// The line with this number, from 1, is wrong or missing.
    #[error("it is damaged at line {0}")]
    Damaged(usize),
}

pub fn write(studies: &[Study]) -> String {
    let mut text = format!("{HEADER}{VERSION}\n");
    let board = |board: &Board| format!("{} {}", board.size(), board_code::write(board));
    let tile = |rank: Option<Rank>| rank.map_or("-".to_owned(), |it| tile_value(it).to_string());
    let flag = |holds| if holds { "yes" } else { "no" };
    for study in studies {
        let (lines, root) = (&study.lines, study.lines.root());
        _ = write!(
            text,
            "start {}\nscore {}\nearlier-moves {}\nformation {}\ngoal {}\nlock {}\nwork {}\ndraft {}\nmoves",
            board(&root.board),
            root.score,
            study.earlier_moves,
            flag(lines.rules() == Rules::Formation),
            tile(study.aim.goal),
            tile(study.aim.lock),
            flag(study.has_work),
            study.draft.as_ref().map_or("-".to_owned(), board),
        );
        for (previous, (parent, Step { direction, spawn })) in lines.steps().enumerate() {
            if parent != previous {
                _ = write!(text, " @{parent}");
            }
            let (letter, Cell { row, col }) = (char::from(LETTERS[direction.index()]), spawn.cell);
            _ = write!(text, " {letter}{row}{col}{}", tile_value(spawn.rank()));
        }
        _ = writeln!(text, "\ncursor {} {}", lines.end(), lines.depth());
    }
    text + "end\n"
}

/// Backups that were joined into one file give several such texts in a row.
pub fn read(text: &str) -> Result<Vec<Study>, ReadError> {
    let mut reader = Reader {
        lines: text.trim_end().lines().collect(),
        read: 0,
    };
    let mut studies = Vec::new();
    while reader.read == 0 || reader.read < reader.lines.len() {
        if reader.field(HEADER, |it| number(it).filter(|&it| it >= VERSION))? > VERSION {
            return Err(ReadError::Newer);
        }
        while reader.lines.get(reader.read) != Some(&"end") {
            studies.push(reader.study()?);
        }
        reader.read += 1;
    }
    Ok(studies)
}

struct Reader<'a> {
    lines: Vec<&'a str>,
    read: usize,
}

impl Reader<'_> {
    fn field<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ReadError> {
        let value = (self.lines.get(self.read)).and_then(|line| line.strip_prefix(name));
        self.read += 1;
        let parsed = value.map(str::trim).and_then(parse);
        parsed.ok_or(ReadError::Damaged(self.read))
    }

    fn study(&mut self) -> Result<Study, ReadError> {
        let start = self.field("start ", board)?;
        let score = self.field("score ", number)?;
        let earlier_moves = self.field("earlier-moves ", |it| {
            index(it).filter(|&moves| moves <= MAX_MOVES)
        })?;
        let rules = match self.field("formation ", yes_or_no)? {
            true => Rules::Formation,
            false => Rules::Usual,
        };
        let goal = self.field("goal ", optional(|it| link::tile(it, LEAST_GOAL)))?;
        let least_lock = LEAST_LOCK.max(goal.unwrap_or(0));
        let lock = self.field("lock ", optional(|it| link::tile(it, least_lock)))?;
        let has_work = self.field("work ", yes_or_no)?;
        let draft = self.field("draft ", optional(board))?;
        let mut lines = MoveTree::new(
            Position {
                board: start,
                score,
            },
            rules,
        );
        self.field("moves", |it| add_moves(&mut lines, it))?;
        self.field("cursor ", |it| {
            let (end, depth) = it.split_once(' ')?;
            lines.visit(index(end).filter(|&end| end <= lines.steps().count())?);
            lines.seek(index(depth)?);
            Some(())
        })?;
        Ok(Study {
            lines,
            aim: Aim { goal, lock },
            earlier_moves,
            has_work,
            draft,
        })
    }
}

fn add_moves(lines: &mut MoveTree, text: &str) -> Option<()> {
    let mut parent: NodeId = 0;
    for word in text.split_whitespace() {
        parent = match word.strip_prefix('@') {
            Some(id) => index(id)?,
            None => lines.add(parent, step(word)?).ok()?,
        };
    }
    Some(())
}

fn step(word: &str) -> Option<Step> {
    let &[
        letter,
        row @ b'0'..=b'7',
        col @ b'0'..=b'7',
        tile @ (b'2' | b'4'),
    ] = word.as_bytes()
    else {
        return None;
    };
    let (row, col) = (row - b'0', col - b'0');
    Some(Step {
        direction: Direction::ALL[LETTERS.iter().position(|&it| it == letter)?],
        spawn: Spawn {
            cell: Cell { row, col },
            four: tile == b'4',
        },
    })
}

fn board(text: &str) -> Option<Board> {
    let (size, code) = text.split_once(' ')?;
    board_code::read(code, Some(size.parse().ok()?)).ok()
}

fn index(text: &str) -> Option<usize> {
    number(text)?.try_into().ok()
}

/// Also reads `-`, as nothing.
fn optional<T>(parse: impl FnOnce(&str) -> Option<T>) -> impl FnOnce(&str) -> Option<Option<T>> {
    |text| match text {
        "-" => Some(None),
        _ => parse(text).map(Some),
    }
}
