//! Picks the reader for a text, and makes a session of the game that it reads.

use super::meter::{Meter, Stretch};
use super::{ImportError, Imported, own_files, snippet};
use crate::fingerprint::{self, fingerprint};
use crate::formats::link::Start;
use crate::formats::reader::unseeded;
use crate::formats::{
    backup, board_code, game_text, older_replay, original_save, replay_link, verse,
};
use crate::game::{Details, Game, Move, Origin, Position, Session};

/// Far more than a save of the original game takes, and little enough to parse in one step.
const LONGEST_SAVE: usize = 256 * 1024;
/// The moves that are hashed in the time that one is replayed.
const HASHED_PER_MOVE: usize = 32;

pub(super) async fn read(text: &str, now: u64, meter: &Meter) -> Result<Imported, ImportError> {
    // Not the end: in the older replay a last space is a move.
    let text = text.trim_start();
    if text.is_empty() {
        return Err(ImportError::Empty);
    }
    if text.starts_with(backup::MAGIC) {
        return Ok(own_files::backup(text, meter).await?);
    }
    let mut details = Details {
        origin: Origin::Imported,
        played_at: now,
        ..Details::default()
    };
    let game = read_game(text, &mut details, meter).await?;
    details.id = content_id(&game, meter).await;
    let mut session = Session { game, details };
    session.details.keep_going |= session.has_goal();
    Ok(Imported::Game(session))
}

/// Reads one game, and amends `details` with whatever else its format tells.
async fn read_game(text: &str, details: &mut Details, meter: &Meter) -> Result<Game, ImportError> {
    let stretch = Stretch::READING;
    if text.starts_with(game_text::MAGIC) {
        let outline = game_text::outline(text, &mut |_| None)?;
        if !outline.rest.trim_start().is_empty() {
            return Err(ImportError::TextAfterGame);
        }
        let saved = own_files::game(&outline, meter, stretch).await?;
        details.played_at = saved.details.played_at;
        details.assisted = saved.details.assisted;
        details.autoplayed = saved.details.autoplayed;
        details.keep_going = saved.details.keep_going;
        Ok(saved.game)
    } else if verse::has_header(text) {
        let (start, mut reader) = verse::open(text)?;
        Ok(meter.replay(start, &mut reader, stretch).await?)
    } else if let Some(body) = older_replay::body(text) {
        let (start, mut reader) = older_replay::open(body)?;
        Ok(meter.replay(start, &mut reader, stretch).await?)
    } else if text.len() <= LONGEST_SAVE && text.contains('{') && text.contains("grid") {
        unseeded(original_save::read(text)?).map_err(|_| ImportError::NoTiles)
    } else {
        match snippet::read(text)? {
            Start::Seed(size, seed) => {
                details.origin = Origin::Fresh;
                Ok(Game::new(size, seed))
            }
            Start::Board(board, seed) => {
                details.origin = Origin::Practice;
                let start = Position { board, score: 0 };
                let game = seed.map_or_else(|| unseeded(start), |s| Game::from_position(start, s));
                game.map_err(|_| ImportError::NoTiles)
            }
            Start::Size(_) => Err(ImportError::LinkWithoutGame),
            Start::Replay(value) => {
                let (start, mut reader) = replay_link::open(&value)?;
                Ok(meter.replay(start, &mut reader, stretch).await?)
            }
        }
    }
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
