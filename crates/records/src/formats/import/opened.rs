//! What a file turned out to hold.

use game::{Session, Size};

use super::Refusal;
use crate::stats::Summary;

/// What a file held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "an import makes only one")]
pub enum Opened {
    /// One game or position.
    Game(OpenedGame),
    /// A backup.
    Backup(OpenedBackup),
}

/// One game or position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenedGame {
    /// Its id comes from its content, so the same file gives the same id.
    pub session: Session,
    /// What it was read as.
    pub format: Format,
    /// The `bestScore` in a copy of the original game's whole localStorage.
    pub best: Option<u64>,
    /// The other board that the text gives, if it could be tile values or a board code.
    pub other_reading: Option<(Format, Session)>,
}

/// The form that a game or position came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Our game file.
    GameFile,
    /// One of our links to a seed.
    SeedLink,
    /// One of our links to a board.
    BoardLink,
    /// One of our links to a replay.
    ReplayLink,
    /// A board code, bare or in another site's link.
    BoardCode,
    /// The numbers on a board's tiles.
    TileValues,
    /// A 2048verse replay.
    Verse,
    /// An older 2048verse replay.
    OlderVerse,
    /// A replay of 2048-next.
    Rpl1,
    /// A game of andstatus/game2048.
    Andstatus,
    /// A save of GNOME 2048.
    Gnome,
    /// A save of the original game.
    OriginalSave,
}

/// All that is sound in a backup, and what is not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpenedBackup {
    /// The best score of each size.
    pub bests: Vec<(Size, u64)>,
    /// Each sound game's summary and its [`game_text`](crate::formats::game_text).
    pub games: Vec<(Summary, String)>,
    /// What was given to [`Writer::with_settings`](crate::formats::backup::Writer::with_settings).
    pub settings: Option<String>,
    /// The text of the player's [`Progress`](study::practice::Progress), or nothing.
    pub practice: String,
    /// The games that cannot be read: the first 10,000 of them.
    pub damaged: Vec<DamagedGame>,
    /// More was lost than `damaged` names: the backup is cut short or miscounted, or a best score,
    /// the settings or the practice cannot be read.
    pub is_incomplete: bool,
}

/// A game of a backup that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamagedGame {
    /// Its place among the games of the file, from 1.
    pub number: usize,
    /// Its id, if that line can be read.
    pub id: Option<u64>,
    /// What is wrong with it.
    pub cause: Refusal,
}
