//! A whole [`Session`] as lines of `name value`: the form in which a game is saved, archived and
//! exported. `docs/storage.md` describes each line.

use std::fmt::{self, Write};
use std::slice::Chunks;

use game::board_code;
use game::untrusted::{excerpt, number, yes_or_no};
use game::{
    Contest, Details, Game, MAX_LINES, MAX_MOVES, MAX_RANK, Move, MoveTime, Origin, Position,
    Record, ReplacedMoves, ReplayError, Session, TakenBack,
};

use super::moves;
use super::reader::MoveReader;
use crate::stats::contest_text;

/// The word that the text begins with.
pub const MAGIC: &str = "2048-game";
/// The latest version. Every version up to it is read, and a game is written in the first that can
/// hold it.
pub const VERSION: u64 = 4;

/// More than the code of the largest board, so that a huge line is refused unread.
const LONGEST_VALUE: usize = 256;
const FLAGS: [&str; 4] = ["assisted", "autoplayed", "keep-going", "raised-best"];

/// Why text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameTextError {
    /// It does not begin with [`MAGIC`] and a version.
    #[error("it is not a saved game")]
    NotAGame,
    /// It has this version, which is later than [`VERSION`].
    #[error("it is from a newer version (format {0})")]
    Newer(u64),
    /// It ends before the line of this name.
    #[error("it is cut short before its “{0}” line")]
    CutShort(&'static str),
    /// The line of this name holds this instead of a valid value.
    #[error("its “{0}” line reads “{1}”")]
    BadLine(&'static str, String),
    /// The part with this name is absent or altered.
    #[error("the part “{0}” of its moves is missing")]
    MissingPart(String),
    /// The characters of this move name none.
    #[error("move {0} cannot be read")]
    BadMove(usize),
    /// The moves break the rules.
    #[error(transparent)]
    Illegal(ReplayError),
    /// The moves do not lead to the stated board and score.
    #[error("its moves do not lead to its board and score")]
    Inconsistent,
}

/// Writes a session with all its moves.
///
/// ```
/// use records::formats::game_text;
/// use game::{Game, Origin, Session, Size};
///
/// let session = Session::new(Game::new(Size::CLASSIC, 42), Origin::Fresh, 1, 0);
/// let text = game_text::write(&session);
/// assert_eq!(game_text::read(&text)?, session);
/// assert!(game_text::read(&text[..text.len() / 2]).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    let pauses = || {
        record
            .moves
            .iter()
            .enumerate()
            .filter(|(_, it)| it.time.is_pause())
    };
    let version = match game.contest {
        _ if pauses().next().is_some() => 4,
        Some(contest) => contest_text::version(contest),
        None => 1 + u64::from(game.taken_back.is_some()),
    };
    line(MAGIC, &version);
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
    if let Some(contest) = game.contest {
        line("contest", &contest_text::write(contest));
    }
    if let Some(taken_back) = &game.taken_back {
        line("unaided", &taken_back.unaided_moves);
        let (score, tile) = (taken_back.peak_score, u64::from(taken_back.peak_tile));
        line("peak", &format_args!("{score} {tile}"));
        line("was-over", &if taken_back.was_over { "yes" } else { "no" });
        for undone in &taken_back.lines {
            let mut value = format!("{} ", undone.shared);
            moves::write(&undone.moves, &mut value);
            line("undone", &value);
        }
    }
    for (index, played) in pauses() {
        let millis = played.time.millis().unwrap_or(0);
        line("pause", &format_args!("{index} {millis}"));
    }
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
    read_after(None, text, part)
}

/// As [`read_in_parts`], but replays only the moves that a `known` copy of the game lacks.
///
/// The cursor of that copy stands at the end of the parts that `part` answers with no text.
pub(crate) fn read_after(
    known: Option<Game>,
    text: &str,
    part: &mut dyn FnMut(&str) -> Option<String>,
) -> Result<Session, GameTextError> {
    let mut outline = outline(text, part)?;
    let Record { start, seed, moves } = &mut outline.record;
    count_with(moves, outline.moves)?;
    moves::read(outline.moves, moves).map_err(GameTextError::BadMove)?;
    let mut game = match known {
        Some(game) if (game.record().start, game.record().seed) == (*start, *seed) => game,
        _ => Game::from_position(*start, *seed).map_err(GameTextError::Illegal)?,
    };
    let ahead = game.record().moves[game.cursor()..].iter();
    let same = ahead.zip(&*moves).take_while(|(a, b)| a == b).count();
    game.taken_back = None;
    game.seek(game.cursor() + same);
    game.forget_redo();
    game.extend(&moves[same..])
        .map_err(GameTextError::Illegal)?;
    outline.confirm(game)
}

/// What is left of a game that has lost a part: the moves before it, if there are any.
pub(crate) fn salvage(text: &str, part: &mut dyn FnMut(&str) -> Option<String>) -> Option<Session> {
    let mut is_whole = true;
    let mut leading_part = |name: &str| {
        let text = part(name).filter(|_| is_whole);
        is_whole = text.is_some();
        Some(text.unwrap_or_default())
    };
    let Outline {
        details,
        record,
        contest,
        ..
    } = outline(text, &mut leading_part).ok()?;
    let mut game = Game::replay(&record).ok()?;
    game.contest = contest;
    (game.cursor() > 0).then_some(Session { game, details })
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
    contest: Option<Contest>,
    taken_back: Option<TakenBack>,
    /// The moves that took longer than their own characters can say.
    pauses: Vec<(usize, MoveTime)>,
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
        for &(index, time) in &self.pauses {
            game.retime(index, time)
                .ok_or(GameTextError::Inconsistent)?;
        }
        game.contest = self.contest;
        game.taken_back.clone_from(&self.taken_back);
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

    let mut contest = None;
    if lines.is_next("contest ") {
        contest = Some(lines.value("contest", |text| {
            let (word, digits) = text.split_once(' ')?;
            contest_text::read(word, digits, size)
        })?);
    }
    let has_had_help = lines.is_next("unaided ");
    let taken_back = has_had_help.then(|| taken_back(&mut lines)).transpose()?;
    let mut pauses = Vec::new();
    while lines.is_next("pause ") {
        pauses.push(lines.value("pause", |text| {
            let (index, millis) = text.split_once(' ')?;
            Some((
                number(index)?.try_into().ok()?,
                MoveTime::from_millis(number(millis)?.try_into().ok()?),
            ))
        })?);
    }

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
        contest,
        taken_back,
        pauses,
        rest: lines.0,
    })
}

fn taken_back(lines: &mut Lines<'_>) -> Result<TakenBack, GameTextError> {
    let count = |text: &str| usize::try_from(number(text)?).ok();
    let unaided_moves = lines.value("unaided", count)?;
    let (peak_score, peak_tile) = lines.value("peak", |text| {
        let (score, tile) = text.split_once(' ')?;
        Some((
            number(score)?,
            number(tile).filter(|&it| it <= MAX_RANK.into())? as u8,
        ))
    })?;
    let was_over = lines.value("was-over", yes_or_no)?;
    let mut undone = Vec::new();
    while undone.len() < MAX_LINES && lines.is_next("undone ") {
        let text = lines.text("undone")?;
        let line = text.split_once(' ').and_then(|(shared, text)| {
            let mut moves = Vec::new();
            count_with(&moves, text).ok()?;
            moves::read(text, &mut moves).ok()?;
            Some(ReplacedMoves {
                shared: count(shared)?,
                moves,
            })
        });
        undone.push(line.ok_or_else(|| GameTextError::BadLine("undone", excerpt(text)))?);
    }
    Ok(TakenBack {
        unaided_moves,
        peak_score,
        peak_tile,
        was_over,
        lines: undone,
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
    fn is_next(&self, start: &str) -> bool {
        self.0.trim_ascii_start().starts_with(start)
    }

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
