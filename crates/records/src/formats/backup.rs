//! Everything in one file: a header, any settings, the best scores, any practice, each game's
//! [`game_text`](super::game_text), and a last line that counts the games, so that a file cut
//! short is never taken for a whole one.

use game::Size;

/// The word that a backup begins with.
pub const MAGIC: &str = "2048-backup";
/// The latest version. Every version up to it is read.
pub const VERSION: u64 = 4;

/// The largest file that is read: 100 MB.
pub const MAX_FILE_BYTES: usize = 100 * 1024 * 1024;

pub(super) const SETTINGS: &str = "settings";
pub(super) const LONGEST_SETTINGS: usize = 512;
pub(super) const BEST: &str = "best";
pub(super) const PRACTICE: &str = "practice";
/// The texts that stand before the games, each with its name before every line.
pub(super) const SECTIONS: [&str; 5] = [PRACTICE, "analyses", "path", "playing", "showing"];
pub(super) const END: &str = "end-of-backup";
/// Room for the last line.
const RESERVED_BYTES: usize = 64;

/// One more game would make a backup too large to restore. It belongs in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("one backup holds at most 100 MB")]
pub struct BackupFull;

/// Writes a backup one game at a time.
#[derive(Clone, Debug)]
pub struct Writer {
    text: String,
    games: usize,
}

impl Writer {
    /// Begins with the best score of each size, in version 1.
    pub fn new(bests: &[(Size, u64)]) -> Self {
        Self::after(format!("{MAGIC} 1\n"), bests)
    }

    /// Begins with settings too, in version 2. They are words such as `theme=dark lang=ja`, and are
    /// written with one space between them. Words beyond 512 bytes are left out.
    pub fn with_settings(bests: &[(Size, u64)], settings: &str) -> Self {
        Self::after(format!("{MAGIC} 2\n{}", settings_line(settings)), bests)
    }

    /// Begins with the text of a player's [`Progress`](study::practice::Progress) too, in version 3.
    pub(crate) fn with_practice(bests: &[(Size, u64)], settings: &str, practice: &str) -> Self {
        let mut writer = Self::after(format!("{MAGIC} 3\n{}", settings_line(settings)), bests);
        for line in practice.lines() {
            writer.text += &format!("{PRACTICE} {line}\n");
        }
        writer
    }

    fn after(mut text: String, bests: &[(Size, u64)]) -> Self {
        for (size, score) in bests {
            text += &format!("{BEST} {size} {score}\n");
        }
        Self { text, games: 0 }
    }

    /// Adds the text of a game with all its moves, or nothing if there is no room for it.
    pub fn push(&mut self, game_text: &str) -> Result<(), BackupFull> {
        if self.text.len() + game_text.len() + RESERVED_BYTES > MAX_FILE_BYTES {
            return Err(BackupFull);
        }
        self.text.push('\n');
        self.text.push_str(game_text.trim_ascii());
        self.text.push('\n');
        self.games += 1;
        Ok(())
    }

    /// The whole backup.
    pub fn finish(self) -> String {
        self.text + &format!("\n{END} {}\n", self.games)
    }
}

/// Empty if there are no settings.
fn settings_line(settings: &str) -> String {
    let mut words = String::new();
    for word in settings.split_whitespace() {
        if words.len() + word.len() > LONGEST_SETTINGS {
            break;
        }
        words = words + " " + word;
    }
    match words.is_empty() {
        true => words,
        false => format!("{SETTINGS}{words}\n"),
    }
}
