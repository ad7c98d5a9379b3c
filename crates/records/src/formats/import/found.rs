//! A game as a reader gives it, and how it becomes a session.

use game::board_code;
use game::fingerprint::{self, fingerprint};
use game::{Board, Details, Game, Move, Origin, Position, Session, Size};

use super::meter::Meter;
use super::{Format, OpenedGame, Refusal};
use crate::formats::reader::unseeded;

/// The moves that are hashed in the time that one is replayed.
const HASHED_PER_MOVE: usize = 32;
/// From 2014, when the game appeared, to 2200. Another program's date outside them is no date.
const DATES: std::ops::Range<u64> = 1_388_534_400_000..7_258_118_400_000;

pub(super) struct Found {
    pub format: Format,
    pub game: Game,
    /// Without its id and its date.
    pub details: Details,
    pub played_at: Option<u64>,
    pub best: Option<u64>,
    pub other_reading: Option<Box<Found>>,
}

impl Found {
    pub fn new(format: Format, mut game: Game) -> Self {
        // Another player's race sets no record here.
        game.contest = None;
        let origin = match format {
            Format::SeedLink => Origin::Fresh,
            Format::BoardLink | Format::BoardCode | Format::TileValues => Origin::Practice,
            _ => Origin::Imported,
        };
        let details = Details {
            origin,
            ..Details::default()
        };
        Self {
            format,
            game,
            details,
            played_at: None,
            best: None,
            other_reading: None,
        }
    }

    /// A position without a score.
    pub fn board(format: Format, board: Board) -> Result<Self, Refusal> {
        Ok(Self::new(format, unseeded(Position { board, score: 0 })?))
    }

    /// Takes the time that another program states, if it can be true.
    pub fn date(&mut self, millis: Option<u64>) {
        self.played_at = millis.filter(|millis| DATES.contains(millis));
    }

    pub async fn open(mut self, now: u64, meter: &Meter) -> OpenedGame {
        let other_reading = match self.other_reading.take() {
            Some(other) => Some((other.format, other.into_session(now, meter).await)),
            None => None,
        };
        let (format, best) = (self.format, self.best);
        let session = self.into_session(now, meter).await;
        OpenedGame {
            session,
            format,
            best,
            other_reading,
        }
    }

    async fn into_session(self, now: u64, meter: &Meter) -> Session {
        let Self {
            game, mut details, ..
        } = self;
        details.id = content_id(&game, meter).await;
        details.played_at = self.played_at.unwrap_or(now);
        let mut session = Session { game, details };
        session.details.keep_going |= session.has_goal();
        session
    }
}

pub(super) fn playable_size(rows: usize, cols: usize) -> Result<Size, Refusal> {
    let sides = u8::try_from(rows).ok().zip(cols.try_into().ok());
    let size = sides.and_then(|(rows, cols)| Size::new(rows, cols));
    size.ok_or_else(|| Refusal::Size(format!("{rows}x{cols}")))
}

/// From the start, the seed and the moves. Not from their times, which a link leaves out.
async fn content_id(game: &Game, meter: &Meter) -> u64 {
    let record = game.record();
    let (code, score) = (board_code::write(&record.start.board), record.start.score);
    let start = format!("{} {} {code} {score} ", game.size(), record.seed);
    let mut id = fingerprint(start.bytes());
    for moves in record.moves.chunks(HASHED_PER_MOVE) {
        for Move {
            direction, spawn, ..
        } in moves
        {
            let (way, cell) = (direction.index() as u8, spawn.cell);
            id = fingerprint::extend(id, [way, cell.row, cell.col, spawn.rank()]);
        }
        meter.spend(1, 1.0).await;
    }
    id
}
