//! Our game files and backups, read with pauses.

use super::Imported;
use super::meter::{Meter, Stretch};
use crate::formats::backup::{self, BackupError};
use crate::formats::game_text::{self, GameTextError, Outline};
use crate::game::Session;
use crate::library::Summary;

/// What a game of a backup costs besides its moves, in moves.
const WORK_PER_GAME: usize = 50;
/// What a summary's search for one tile costs, in moves.
const WORK_PER_MILESTONE: usize = 1_000;

/// Replays one game's text.
pub(super) async fn game(
    outline: &Outline<'_>,
    meter: &Meter,
    stretch: Stretch,
) -> Result<Session, GameTextError> {
    let (start, mut reader) = outline.open()?;
    let game = meter.replay(start, &mut reader, stretch).await?;
    outline.confirm(game)
}

/// Replays every game of a backup, and keeps only its summary and its text.
pub(super) async fn backup(text: &str, meter: &Meter) -> Result<Imported, BackupError> {
    let backup::Outline {
        bests,
        games: mut rest,
        stated,
    } = backup::outline(text)?;
    let total = rest.len();
    let mut games = Vec::new();
    while !rest.is_empty() {
        let number = games.len() + 1;
        let damaged = |error| BackupError::Game(number, error);
        let outline = game_text::outline(rest, &mut |_| None).map_err(damaged)?;
        let (from, to) = (total - rest.len(), total - outline.rest.len());
        let stretch = Stretch::READING.part(from, to, total);
        let summary = Summary::of(&game(&outline, meter, stretch).await.map_err(damaged)?);
        games.push((summary, rest[..to - from].to_owned()));
        rest = outline.rest.trim_ascii_start();

        let work = WORK_PER_GAME + WORK_PER_MILESTONE * summary.milestones().count();
        meter.spend(work, Stretch::READING.at(to, total)).await;
    }
    let found = games.len();
    if found as u64 != stated {
        return Err(BackupError::Miscounted { stated, found });
    }
    Ok(Imported::Backup { bests, games })
}
