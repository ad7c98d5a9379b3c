//! A shared game of andstatus/game2048: JSON objects, one after another.
//!
//! The first has the last position. Each later one is a "ply": a move, or a new tile. Older
//! versions keep the plies in the first object's `playersMoves`, and spell some fields otherwise.

use game::{Board, Cell, Direction, Game, Move, MoveTime, Position, Size, Spawn};
use serde_json::Value;

use super::found::Found;
use super::json::{self, Objects};
use super::meter::{Meter, Stretch};
use super::{Format, Place, Refusal};
use crate::formats::reader::unseeded;

pub(super) const LAST_POSITION: &str = "finalBoard";
pub(super) const OLDER_PLIES: &str = "playersMoves";
/// What parsing a ply costs, in moves.
const WORK_PER_PLY: usize = 4;

/// Reads a text that begins at the first brace.
pub(super) async fn read(text: &str, meter: &Meter) -> Result<Found, Refusal> {
    let mut objects = Objects(text);
    let first = objects.next(meter).await?.ok_or(Refusal::CutShort)?;
    let header = match first.split_once(OLDER_PLIES) {
        Some((before, after)) => {
            let plies = after.trim_start_matches(|c| c != '[');
            objects = Objects(plies);
            let mut skipped = Objects(plies);
            while skipped.next(meter).await?.is_some() {}
            json::parse(&format!("{before}{OLDER_PLIES}\":[{}", skipped.0))
        }
        None => json::parse(first),
    };
    let header = header.ok_or(Refusal::Damaged(Place::Header))?;
    let last = &header[LAST_POSITION];
    let last_board = board(last).ok_or(Refusal::Damaged(Place::Field("finalBoard.pieces")))?;

    let mut replay = Replay::new(last_board.size());
    let mut plies = 0;
    while let Some(ply) = objects.next(meter).await? {
        let ply = json::parse(ply).ok_or_else(|| replay.damaged())?;
        if !ply[LAST_POSITION].is_null() {
            return Err(Refusal::SeveralGames);
        }
        replay.play(&ply)?;
        plies += 1;
        let progress = Stretch::READING.at(text.len() - objects.0.len(), text.len());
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
    let mut found = Found::new(Format::Andstatus, game);
    found.details.assisted = last["retries"].as_u64().is_some_and(|retries| retries > 0);
    found.date(last["time"].as_str().and_then(millis_since_1970));
    Ok(found)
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

/// Reads a time such as `2021-02-12T19:50:40+03:00`.
fn millis_since_1970(time: &str) -> Option<u64> {
    let part = |from, length| {
        time.get(from..from + length)?
            .parse::<u16>()
            .ok()
            .map(i64::from)
    };
    let (year, month, day) = (part(0, 4)?, part(5, 2)?, part(8, 2)?);
    // Years that begin in March have their leap day last.
    let (year, month) = (year - i64::from(month < 3), (month + 9) % 12);
    let leap_days = year / 4 - year / 100 + year / 400;
    let days = year * 365 + leap_days + (153 * month + 2) / 5 + day - 719_469;
    let zone = match time.get(19..20) {
        Some("+") => part(20, 2)? * 60 + part(23, 2)?,
        Some("-") => -(part(20, 2)? * 60 + part(23, 2)?),
        _ => 0,
    };
    let minutes = (days * 24 + part(11, 2)?) * 60 + part(14, 2)? - zone;
    ((minutes * 60 + part(17, 2)?) * 1_000).try_into().ok()
}
