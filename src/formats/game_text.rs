//! A whole [`Session`] as lines of `name value`: the form in which a game is saved, archived and
//! exported. `docs/storage.md` describes each line.

use std::fmt::{self, Write};
use std::slice::Chunks;

use super::reader::MoveReader;
use super::{board_code, excerpt, moves, number};
use crate::game::{Details, Game, MAX_MOVES, Move, Origin, Position, Record, ReplayError, Session};

/// The word that the text begins with.
pub const MAGIC: &str = "2048-game";
/// The version that is written. Every version up to it is read.
pub const VERSION: u64 = 1;

/// More than the code of the largest board, so that a huge line is refused unread.
const LONGEST_VALUE: usize = 256;
const FLAGS: [&str; 4] = ["assisted", "autoplayed", "keep-going", "raised-best"];

/// Why text is not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameTextError {
    /// It does not begin with [`MAGIC`] and a version.
    NotAGame,
    /// It has this version, which is later than [`VERSION`].
    Newer(u64),
    /// It ends before the line of this name.
    CutShort(&'static str),
    /// The line of this name holds this instead of a valid value.
    BadLine(&'static str, String),
    /// The part with this name is absent or altered.
    MissingPart(String),
    /// The characters of this move name none.
    BadMove(usize),
    /// The moves break the rules.
    Illegal(ReplayError),
    /// The moves do not lead to the stated board and score.
    Inconsistent,
}

impl fmt::Display for GameTextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAGame => f.write_str("it is not a saved game"),
            Self::Newer(version) => write!(f, "it is from a newer version (format {version})"),
            Self::CutShort(name) => write!(f, "it is cut short before its “{name}” line"),
            Self::BadLine(name, found) => write!(f, "its “{name}” line reads “{found}”"),
            Self::MissingPart(name) => write!(f, "the part “{name}” of its moves is missing"),
            Self::BadMove(number) => write!(f, "move {number} cannot be read"),
            Self::Illegal(error) => error.fmt(f),
            Self::Inconsistent => f.write_str("its moves do not lead to its board and score"),
        }
    }
}

impl std::error::Error for GameTextError {}

/// Writes a session with all its moves.
pub fn write(session: &Session) -> String {
    write_in_parts(session, &[], 0)
}

/// Writes a session whose first `sealed` moves are stored elsewhere, in the named parts.
pub fn write_in_parts(session: &Session, parts: &[String], sealed: usize) -> String {
    let Session { game, details } = session;
    let record = game.record();
    let mut text = String::new();
    let mut line = |name: &str, value: &dyn fmt::Display| {
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{name} {value}");
    };
    line(MAGIC, &VERSION);
    line("id", &details.id);
    line("revision", &details.revision);
    line("played", &details.played_at);
    match details.origin {
        Origin::Fresh => line("origin", &"fresh"),
        Origin::Practice => line("origin", &"practice"),
        Origin::Imported => line("origin", &"imported"),
        Origin::Daily(day) => line("origin daily", &day),
    }
    let flags = [
        details.assisted,
        details.autoplayed,
        details.keep_going,
        details.raised_best,
    ];
    for (name, is_set) in FLAGS.into_iter().zip(flags) {
        line(name, &if is_set { "yes" } else { "no" });
    }
    line("size", &game.size());
    line("seed", &record.seed);
    line("start", &board_code::write(&record.start.board));
    line("start-score", &record.start.score);
    line("cursor", &game.cursor());
    line("board", &board_code::write(game.board()));
    line("score", &game.score());
    for part in parts {
        line("part", part);
    }
    text.push_str("moves ");
    moves::write(&record.moves[sealed..], &mut text);
    text.push_str("\nend\n");
    text
}

/// Reads a text that holds all its moves, and replays it.
pub fn read(text: &str) -> Result<Session, GameTextError> {
    read_in_parts(text, &mut |_| None)
}

/// Reads a text and replays it. `part` looks up the moves that it stores elsewhere.
pub fn read_in_parts(
    text: &str,
    part: &mut dyn FnMut(&str) -> Option<String>,
) -> Result<Session, GameTextError> {
    let outline = outline(text, part)?;
    let (mut game, mut reader) = outline.open()?;
    while reader.play_next(&mut game)? {}
    outline.confirm(game)
}

/// What a text says, before its moves have been replayed.
pub(super) struct Outline<'a> {
    details: Details,
    /// With the moves of the parts only.
    record: Record,
    /// The value of the `moves` line.
    moves: &'a str,
    cursor: usize,
    position: Position,
    /// Whatever follows the `end` line.
    pub rest: &'a str,
}

impl Outline<'_> {
    /// Replays up to the first move of the `moves` line.
    pub fn open(&self) -> Result<(Game, Reader<'_>), GameTextError> {
        let reader = Reader {
            rest: self.moves.as_bytes().chunks(moves::WIDTH),
            total: count_with(&self.record.moves, self.moves)?,
        };
        let game = Game::replay(&self.record).map_err(GameTextError::Illegal)?;
        Ok((game, reader))
    }

    /// Checks that the replayed game leads where the text says.
    pub fn confirm(&self, mut game: Game) -> Result<Session, GameTextError> {
        game.seek(self.cursor);
        if game.cursor() != self.cursor || game.position() != self.position {
            return Err(GameTextError::Inconsistent);
        }
        let details = self.details;
        Ok(Session { game, details })
    }
}

pub(super) struct Reader<'a> {
    rest: Chunks<'a, u8>,
    total: usize,
}

impl MoveReader for Reader<'_> {
    type Error = GameTextError;

    fn total(&self) -> usize {
        self.total
    }

    fn play_next(&mut self, game: &mut Game) -> Result<bool, GameTextError> {
        let Some(symbols) = self.rest.next() else {
            return Ok(false);
        };
        let played = moves::read_one(symbols).ok_or(GameTextError::BadMove(game.cursor() + 1))?;
        game.extend(&[played]).map_err(GameTextError::Illegal)?;
        Ok(true)
    }
}

pub(super) fn outline<'a>(
    text: &'a str,
    part: &mut dyn FnMut(&str) -> Option<String>,
) -> Result<Outline<'a>, GameTextError> {
    let mut lines = Lines(text);
    match lines.value(MAGIC, number) {
        Ok(1..=VERSION) => {}
        Ok(version) if version > VERSION => return Err(GameTextError::Newer(version)),
        _ => return Err(GameTextError::NotAGame),
    }
    let yes_or_no = |word: &str| (word == "yes" || word == "no").then_some(word == "yes");
    let details = Details {
        id: lines.value("id", number)?,
        revision: lines.value("revision", number)?,
        played_at: lines.value("played", number)?,
        origin: lines.value("origin", origin)?,
        assisted: lines.value(FLAGS[0], yes_or_no)?,
        autoplayed: lines.value(FLAGS[1], yes_or_no)?,
        keep_going: lines.value(FLAGS[2], yes_or_no)?,
        raised_best: lines.value(FLAGS[3], yes_or_no)?,
    };
    let size = lines.value("size", |text| text.parse().ok())?;
    let board = |code: &str| board_code::read(code, Some(size)).ok();
    let seed = lines.value("seed", number)?;
    let start = Position {
        board: lines.value("start", board)?,
        score: lines.value("start-score", number)?,
    };
    let cursor = lines.value("cursor", |text| usize::try_from(number(text)?).ok())?;
    let position = Position {
        board: lines.value("board", board)?,
        score: lines.value("score", number)?,
    };

    let mut moves = Vec::new();
    while lines.0.starts_with("part ") {
        let name = lines.text("part")?;
        let text = part(name).ok_or_else(|| GameTextError::MissingPart(excerpt(name)))?;
        count_with(&moves, &text)?;
        moves::read(&text, &mut moves).map_err(GameTextError::BadMove)?;
    }
    let tail = lines.text("moves")?;
    lines.text("end")?;
    Ok(Outline {
        details,
        record: Record { start, seed, moves },
        moves: tail,
        cursor,
        position,
        rest: lines.0,
    })
}

/// How many moves there are with those of `text`, unless that is too many.
fn count_with(moves: &[Move], text: &str) -> Result<usize, GameTextError> {
    match moves.len() + text.len() / moves::WIDTH {
        total @ ..=MAX_MOVES => Ok(total),
        _ => Err(GameTextError::Illegal(ReplayError::TooLong)),
    }
}

fn origin(text: &str) -> Option<Origin> {
    Some(match text {
        "fresh" => Origin::Fresh,
        "practice" => Origin::Practice,
        "imported" => Origin::Imported,
        _ => Origin::Daily(number(text.strip_prefix("daily ")?)?.try_into().ok()?),
    })
}

/// The lines still to be read.
struct Lines<'a>(&'a str);

impl<'a> Lines<'a> {
    /// The value of the next line, which must have this name.
    fn text(&mut self, name: &'static str) -> Result<&'a str, GameTextError> {
        if self.0.is_empty() {
            return Err(GameTextError::CutShort(name));
        }
        let (line, rest) = self.0.split_once('\n').unwrap_or((self.0, ""));
        self.0 = rest;
        let line = line.trim_ascii();
        let (found, value) = line.split_once(' ').unwrap_or((line, ""));
        if found == name {
            Ok(value)
        } else {
            Err(GameTextError::BadLine(name, excerpt(line)))
        }
    }

    fn value<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, GameTextError> {
        let text = self.text(name)?;
        let value = Some(text).filter(|text| text.len() <= LONGEST_VALUE);
        value
            .and_then(read)
            .ok_or_else(|| GameTextError::BadLine(name, excerpt(text)))
    }
}
