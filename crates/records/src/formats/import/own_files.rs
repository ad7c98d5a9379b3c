//! Our game files and backups, read with pauses.

use game::Session;
use game::untrusted::excerpt;

use super::failure::{Failure, of_game_text};
use super::found::Found;
use super::game_lines::{self, Lines, first_word, is_boundary};
use super::meter::{Meter, Stretch};
use super::{DamagedGame, Format, OpenedBackup, Refusal};
use crate::formats::backup::{self, BackupError};
use crate::formats::game_text::{self, GameTextError};
use crate::stats::Summary;

/// What a game of a backup costs besides its moves, in moves.
const WORK_PER_GAME: usize = 50;
/// What a summary's search for one tile costs, in moves.
const WORK_PER_MILESTONE: usize = 1_000;
/// Keeps a file of nothing but first lines from filling the memory with their list.
const MOST_DAMAGED_NAMED: usize = 10_000;

/// What becomes of a backup that is not whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OnDamage {
    Refuse,
    KeepTheRest,
}

/// Whether a text that begins with a game is a backup that lost its first lines.
pub(super) fn ends_as_backup(text: &str) -> bool {
    let mut last_lines = text.trim_end().lines().rev().take(20);
    last_lines.any(|line| backup::stated_count(line.trim()).is_some())
}

/// Reads a text that begins with a game, and has no other.
pub(super) async fn game_file(text: &str, meter: &Meter) -> Result<Found, Failure> {
    let mut lines = Lines::new(text, Stretch::READING, meter);
    let own_lines = lines.game().await;
    while let Some(line) = lines.next().await {
        if first_word(line) == game_text::MAGIC {
            return Err(Refusal::SeveralGames.into());
        }
    }
    let saved = game(&own_lines, meter, Stretch::READING).await?;
    let mut found = Found::new(Format::GameFile, saved.game);
    found.played_at = Some(saved.details.played_at);
    found.details.assisted = saved.details.assisted;
    found.details.autoplayed = saved.details.autoplayed;
    found.details.keep_going = saved.details.keep_going;
    Ok(found)
}

/// Replays one game's text.
async fn game(text: &str, meter: &Meter, stretch: Stretch) -> Result<Session, GameTextError> {
    let outline = game_text::outline(text, &mut |_| None)?;
    if !outline.rest.is_empty() {
        return Err(GameTextError::BadLine("end", excerpt(outline.rest)));
    }
    let (start, mut reader) = outline.open()?;
    let game = meter.replay(start, &mut reader, stretch).await?;
    outline.confirm(game)
}

/// Replays every game of a backup, and keeps only its summary and its text.
pub(super) async fn backup(
    text: &str,
    on_damage: OnDamage,
    meter: &Meter,
) -> Result<OpenedBackup, BackupError> {
    let mut lines = Lines::new(text, Stretch::READING, meter);
    let mut contents = Contents::default();
    if text.starts_with(game_text::MAGIC) {
        contents.lose(BackupError::NotABackup);
    } else {
        backup::check_header(lines.next().await.unwrap_or_default())?;
        contents.preamble(&mut lines).await;
    }

    // Backups that were joined into one file each count their own games.
    let (mut stated, mut has_ended) = (0_u64, false);
    while let Some(line) = lines.peek() {
        if let Some(count) = backup::stated_count(line) {
            (stated, has_ended) = (stated.saturating_add(count), true);
        } else if first_word(line) == backup::MAGIC {
            has_ended = false;
            contents.joined_preamble(&mut lines).await;
            continue;
        } else if first_word(line) == game_text::MAGIC || !has_ended && lines.is_at_game() {
            has_ended = false;
            contents.game(&mut lines, meter).await;
            continue;
        }
        lines.next().await;
    }
    let found = contents.found;
    if !has_ended {
        // It is the cause of any damage to the last game.
        contents.first_damage = None;
        contents.lose(BackupError::CutShort);
    } else if found as u64 != stated {
        contents.lose(BackupError::Miscounted { stated, found });
    }
    match contents.first_damage {
        Some(error) if on_damage == OnDamage::Refuse => Err(error),
        _ => Ok(contents.backup),
    }
}

/// The next line, if it begins nothing of its own and so is the rest of the last.
fn wrapped_piece<'a>(lines: &Lines<'a>) -> Option<&'a str> {
    let is_named = |line| [backup::BEST, backup::PRACTICE].contains(&first_word(line));
    let piece = lines.peek()?;
    (!is_named(piece) && !is_boundary(piece) && !lines.is_at_game()).then_some(piece)
}

/// A backup as far as it has been read.
#[derive(Default)]
struct Contents {
    backup: OpenedBackup,
    /// The games so far, sound or not.
    found: usize,
    first_damage: Option<BackupError>,
}

impl Contents {
    fn lose(&mut self, error: BackupError) {
        self.backup.is_incomplete = true;
        self.first_damage.get_or_insert(error);
    }

    /// Reads the settings, the best scores and the practice.
    async fn preamble(&mut self, lines: &mut Lines<'_>) {
        while let Some(line) = lines.peek().filter(|&line| !is_boundary(line)) {
            if lines.is_at_game() {
                break;
            }
            lines.next().await;
            match line.split_once(' ').unwrap_or((line, "")) {
                (backup::SETTINGS, words) => self.settings(words, lines).await,
                (backup::BEST, value) => self.best(value),
                // The last line of a backup without games, cut short.
                _ if lines.rest.is_empty() => {}
                (backup::PRACTICE, entry) => self.practice(entry, lines).await,
                _ => self.lose(BackupError::BadBest(excerpt(line))),
            }
        }
    }

    /// Reads the header and the preamble of a further backup in the same file.
    async fn joined_preamble(&mut self, lines: &mut Lines<'_>) {
        if let Err(error) = backup::check_header(lines.next().await.unwrap_or_default()) {
            // Its games have versions of their own, and may still be read.
            return self.lose(error);
        }
        let mut bests = std::mem::take(&mut self.backup.bests);
        let settings = self.backup.settings.take();
        self.preamble(lines).await;
        for &(size, score) in &self.backup.bests {
            match bests.iter_mut().find(|best| best.0 == size) {
                Some(best) => best.1 = score.max(best.1),
                None => bests.push((size, score)),
            }
        }
        self.backup.bests = bests;
        self.backup.settings = settings.or(self.backup.settings.take());
    }

    fn best(&mut self, value: &str) {
        let bests = &mut self.backup.bests;
        match backup::best(value).filter(|new| bests.iter().all(|old| old.0 != new.0)) {
            Some(best) => bests.push(best),
            None => self.lose(BackupError::BadBest(excerpt(value))),
        }
    }

    async fn settings(&mut self, words: &str, lines: &mut Lines<'_>) {
        let mut words = words.to_owned();
        while let Some(more) = wrapped_piece(lines)
            && words.len() <= backup::LONGEST_SETTINGS
        {
            // The line was wrapped: between two words if each side has a whole `name=value`.
            let last_word = words.rsplit(' ').next().unwrap_or_default();
            if last_word.contains('=') && first_word(more).contains('=') {
                words.push(' ');
            }
            words.push_str(more);
            lines.next().await;
        }
        if words.len() <= backup::LONGEST_SETTINGS {
            self.backup.settings = Some(words).filter(|words| !words.is_empty());
        } else {
            self.backup.is_incomplete = true;
        }
    }

    async fn practice(&mut self, entry: &str, lines: &mut Lines<'_>) {
        let mut entry = entry.to_owned();
        while let Some(more) = wrapped_piece(lines) {
            entry = entry + " " + more;
            lines.next().await;
        }
        if self.backup.practice.len() + entry.len() < backup::LONGEST_PRACTICE {
            self.backup.practice += &(entry + "\n");
        } else {
            self.backup.is_incomplete = true;
        }
    }

    async fn game(&mut self, lines: &mut Lines<'_>, meter: &Meter) {
        let before = lines.rest;
        let text = lines.game().await;
        let stretch = lines.stretch_since(before);
        self.found += 1;
        let mut work = WORK_PER_GAME;
        match game(&text, meter, stretch).await {
            Ok(session) => {
                let summary = Summary::of(&session);
                work += WORK_PER_MILESTONE * summary.milestones().count();
                self.backup.games.push((summary, text));
            }
            Err(error) => {
                let is_cut = lines.rest.is_empty() && !text.ends_with("\nend\n");
                let error = if is_cut {
                    GameTextError::CutShort("end")
                } else {
                    error
                };
                self.name_damaged(game_lines::id(&text), error);
            }
        }
        meter.spend(work, stretch.at(1, 1)).await;
    }

    fn name_damaged(&mut self, id: Option<u64>, error: GameTextError) {
        let number = self.found;
        if self.backup.damaged.len() < MOST_DAMAGED_NAMED {
            let cause = of_game_text(error.clone());
            self.backup.damaged.push(DamagedGame { number, id, cause });
        } else {
            self.backup.is_incomplete = true;
        }
        self.first_damage
            .get_or_insert(BackupError::Game(number, error));
    }
}
