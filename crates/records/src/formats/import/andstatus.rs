//! A shared game of andstatus/game2048: JSON objects, one after another.
//!
//! The first has the last position. Each later one is a "ply": a move, or a new tile. Older
//! versions keep the plies in the first object's `playersMoves`, and spell some fields otherwise.

use chrono::DateTime;
use game::{Board, Cell, Direction, Game, Move, MoveTime, Position, Size, Spawn};
use serde_json::{Deserializer, Value};

use super::meter::{Meter, Stretch};
use super::text::{as_json, head};
use super::{Format, OpenedGame, Place, Refusal};
use crate::formats::reader::unseeded;

const LAST_POSITION: &str = "finalBoard";
const OLDER_PLIES: &str = "playersMoves";
/// What parsing a ply costs, in moves.
const WORK_PER_PLY: usize = 4;

/// More than any object takes, and little enough to parse in one step.
const LONGEST_OBJECT: usize = 256 * 1024;

/// Whether the text begins with the first object of a game.
pub(super) fn begins(text: &str) -> bool {
    let first_name = text
        .strip_prefix('{')
        .map(|it| it.trim_start().trim_start_matches('\\'));
    first_name.is_some_and(|it| it.starts_with(['"', '“'])) && {
        let fields = head(text, 1_024);
        fields.contains(LAST_POSITION) || fields.contains(OLDER_PLIES)
    }
}

/// Reads a text that begins at the first brace.
pub(super) async fn read(text: &str, meter: &Meter) -> Result<OpenedGame, Refusal> {
    let text = as_json(text);
    let mut rest = &*text;
    let header = match head(&text, LONGEST_OBJECT).find(OLDER_PLIES) {
        Some(at) => {
            rest = text[at..].trim_start_matches(|c| c != '[');
            let mut after = rest;
            while next_object(&mut after, Place::Header.into())?.is_some() {
                meter.spend(WORK_PER_PLY, 0.0).await;
            }
            let header = format!(
                "{}{OLDER_PLIES}\":[{}",
                &text[..at],
                head(after, LONGEST_OBJECT)
            );
            next_object(&mut &*header, Place::Header.into())?
        }
        None => next_object(&mut rest, Place::Header.into())?,
    };
    let last = &header.ok_or(Place::Header)?[LAST_POSITION];
    let last_board = board(last).ok_or(Place::Field("finalBoard.pieces"))?;

    let mut replay = Replay::new(last_board.size());
    let mut plies = 0;
    while let Some(ply) = next_object(&mut rest, replay.damaged())? {
        if !ply[LAST_POSITION].is_null() {
            return Err(Refusal::SeveralGames);
        }
        replay.play(&ply)?;
        plies += 1;
        let progress = Stretch::READING.at(text.len() - rest.len(), text.len());
        meter.spend(WORK_PER_PLY, progress).await;
    }
    if replay.board() != Some(last_board) {
        let stated = field(last, "plyNumber", "moveNumber").as_u64();
        let is_cut = stated.is_some_and(|stated| plies < stated);
        return Err(if is_cut {
            Refusal::CutShort
        } else {
            Refusal::Inconsistent
        });
    }
    let game = replay.game.map_or_else(|| unseeded(replay.start), Ok)?;
    let mut opened = OpenedGame::new(Format::Andstatus, game);
    let details = &mut opened.session.details;
    details.assisted = last["retries"].as_u64().is_some_and(|retries| retries > 0);
    let time = last["time"]
        .as_str()
        .and_then(|it| DateTime::parse_from_rfc3339(it).ok());
    details.played_at = time.map_or(0, |it| it.timestamp_millis().max(0) as u64);
    Ok(opened)
}

/// Takes the next of a run of objects, which may be in an array. `None` where something else follows.
fn next_object(rest: &mut &str, if_damaged: Refusal) -> Result<Option<Value>, Refusal> {
    *rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == '[');
    if !rest.starts_with('{') {
        return Ok(None);
    }
    let mut stream = Deserializer::from_str(head(rest, LONGEST_OBJECT)).into_iter();
    let object = stream.next().transpose();
    *rest = &rest[stream.byte_offset()..];
    object.map_err(|error| {
        if error.is_eof() {
            Refusal::CutShort
        } else {
            if_damaged
        }
    })
}

struct Replay {
    start: Position,
    /// From the first move on.
    game: Option<Game>,
    /// A move whose new tile is still to come.
    pending: Option<(Direction, MoveTime)>,
    /// The clock at the last move.
    seconds: u64,
}

impl Replay {
    const fn new(size: Size) -> Self {
        let start = Position {
            board: Board::empty(size),
            score: 0,
        };
        Self {
            start,
            game: None,
            pending: None,
            seconds: 0,
        }
    }

    fn damaged(&self) -> Refusal {
        let game = self.game.as_ref();
        Refusal::Damaged(game.map_or(Place::StartingTiles, |game| Place::Move(game.cursor() + 1)))
    }

    /// The board as the other program shows it, which may be between a move and its new tile.
    fn board(&self) -> Option<Board> {
        let board = self.game.as_ref().map_or(&self.start.board, Game::board);
        match self.pending {
            Some((direction, _)) => Some(board.slide(direction)?.0),
            None => Some(*board),
        }
    }

    fn play(&mut self, ply: &Value) -> Result<(), Refusal> {
        let changes = ply["moves"].as_array().ok_or_else(|| self.damaged())?;
        let first = &ply["moves"][0];
        match field(ply, "ply", "moveEnum").as_str().unwrap_or("place") {
            "place" => self.place(&first["first"]),
            "load" => self.load(&first["board"]),
            "delay" => Ok(()),
            name => {
                let direction = Direction::ALL.into_iter().find(|way| way.name() == name);
                let direction = direction.filter(|_| self.pending.is_none());
                let direction = direction.ok_or_else(|| self.damaged())?;
                check_rules(changes)?;
                if self.game.is_none() {
                    self.game = Some(unseeded(self.start)?);
                }
                self.pending = Some((direction, self.time_until(ply["seconds"].as_u64())));
                Ok(())
            }
        }
    }

    fn time_until(&mut self, seconds: Option<u64>) -> MoveTime {
        let taken = seconds.and_then(|seconds| seconds.checked_sub(self.seconds));
        self.seconds = seconds.unwrap_or(self.seconds);
        let millis = taken.and_then(|taken| u32::try_from(taken).ok()?.checked_mul(1_000));
        millis.map_or(MoveTime::UNKNOWN, MoveTime::from_millis)
    }

    fn place(&mut self, piece: &Value) -> Result<(), Refusal> {
        let spawn = spawn(piece).ok_or_else(|| self.damaged())?;
        let start = &mut self.start.board;
        match (&mut self.game, self.pending.take()) {
            (Some(game), Some((direction, time))) => game.extend(&[Move {
                direction,
                spawn,
                time,
            }])?,
            (None, _) if start.size().contains(spawn.cell) && start.get(spawn.cell) == 0 => {
                start.set(spawn.cell, spawn.rank());
            }
            _ => return Err(self.damaged()),
        }
        Ok(())
    }

    /// Sets the start. Later it can only repeat the position, since a game here has no jumps.
    fn load(&mut self, position: &Value) -> Result<(), Refusal> {
        let board = board(position).filter(|board| board.size() == self.start.board.size());
        let board = board.ok_or_else(|| self.damaged())?;
        if self.game.is_none() {
            let score = position["score"].as_u64().unwrap_or(0);
            self.start = Position { board, score };
            self.seconds = position["playedSeconds"].as_u64().unwrap_or(0);
        } else if self.board() != Some(board) {
            return Err(Refusal::Inconsistent);
        }
        Ok(())
    }
}

/// Refuses a move that only one of the program's settings allows, by that setting's name.
fn check_rules(changes: &[Value]) -> Result<(), Refusal> {
    let merges_again =
        |pair: &[Value]| !pair[1]["merged"].is_null() && pair[0]["merged"] == pair[1]["first"];
    let setting = if changes.is_empty() {
        "allowUsersMoveWithoutBlockMoves"
    } else if changes.windows(2).any(merges_again) {
        "allowResultingTileToMerge"
    } else {
        return Ok(());
    };
    Err(Refusal::OtherRules(setting.into()))
}

fn field<'a>(object: &'a Value, name: &str, older_name: &str) -> &'a Value {
    object.get(name).unwrap_or(&object[older_name])
}

fn small(number: &Value) -> Option<u8> {
    number.as_u64()?.try_into().ok()
}

fn board(position: &Value) -> Option<Board> {
    let ranks: Option<Vec<_>> = position["pieces"].as_array()?.iter().map(small).collect();
    let ranks = ranks?;
    let side = ranks.len().isqrt().try_into().ok()?;
    Board::from_ranks(Size::new(side, side)?, &ranks)
}

fn spawn(piece: &Value) -> Option<Spawn> {
    let (row, col) = (small(&piece["square"]["y"])?, small(&piece["square"]["x"])?);
    let four = small(&piece["piece"]).filter(|rank| (1..=2).contains(rank))? == 2;
    Some(Spawn {
        cell: Cell { row, col },
        four,
    })
}
