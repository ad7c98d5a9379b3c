//! Everything in one file: a header, lines about the player, each game's
//! [`game_text`](super::game_text), and a last line that counts the games, so that a file cut
//! short is never taken for a whole one.

use game::Size;

/// The word that a backup begins with.
pub const MAGIC: &str = "2048-backup";
/// The latest version. Every version up to it is read.
pub const VERSION: u64 = 4;

/// The largest file that is read: 100 MB.
pub const MAX_FILE_BYTES: usize = 100 * 1024 * 1024;

/// Words such as `theme=dark lang=ja`.
pub const SETTINGS: &str = "settings";
/// The id of a game in progress.
pub const PLAYING: &str = "playing";
/// The slot that was on the board.
pub const SHOWING: &str = "showing";
pub(super) const BEST: &str = "best";
pub(super) const LONGEST_SETTINGS: usize = 512;
/// More than the browser can keep of any [`Work`](crate::save::Work).
pub(super) const LONGEST_WORK: usize = 8 << 20;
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
    /// Begins with the best score of each size.
    pub fn new(bests: &[(Size, u64)]) -> Self {
        let mut text = format!("{MAGIC} {VERSION}\n");
        for (size, score) in bests {
            text += &format!("{BEST} {size} {score}\n");
        }
        Self { text, games: 0 }
    }

    /// Adds each line of a text under a name. This comes before any game.
    #[must_use]
    pub fn with(mut self, name: &str, text: &str) -> Self {
        for line in text.lines().map(str::trim).filter(|it| !it.is_empty()) {
            self.text += &format!("{name} {line}\n");
        }
        self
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
