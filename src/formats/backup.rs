//! Everything in one file: a header, the best scores, each game's [`game_text`](super::game_text),
//! and a last line that counts the games, so that a file cut short is never taken for a whole one.

use std::fmt;

use super::game_text::GameTextError;
use super::import::MAX_FILE_BYTES;
use super::{excerpt, number};
use crate::game::Size;

/// The word that a backup begins with.
pub const MAGIC: &str = "2048-backup";
/// The version that is written. Every version up to it is read.
pub const VERSION: u64 = 1;

const END: &str = "end-of-backup";
/// Room for the last line.
const RESERVED_BYTES: usize = 64;

/// Why text is not a backup. Games count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It does not begin with [`MAGIC`] and a version.
    NotABackup,
    /// It has this version, which is later than [`VERSION`].
    Newer(u64),
    /// Its last line is missing.
    CutShort,
    /// This stands where a size and its best score should.
    BadBest(String),
    /// This game is damaged.
    Game(usize, GameTextError),
    /// Its last line counts other games than it holds.
    Miscounted {
        /// The games that it should hold.
        stated: u64,
        /// The games that it does.
        found: usize,
    },
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotABackup => f.write_str("its first line is not that of a backup"),
            Self::Newer(version) => GameTextError::Newer(*version).fmt(f),
            Self::CutShort => write!(f, "the backup is cut short before its “{END}” line"),
            Self::BadBest(found) => write!(f, "one of its best scores reads “{found}”"),
            Self::Game(number, error) => write!(f, "game {number} is damaged: {error}"),
            Self::Miscounted { stated, found } => {
                write!(f, "the backup counts {stated} games but holds {found}")
            }
        }
    }
}

impl std::error::Error for BackupError {}

/// One more game would make a backup too large to restore. It belongs in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BackupFull;

impl fmt::Display for BackupFull {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one backup holds at most 100 MB")
    }
}

impl std::error::Error for BackupFull {}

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
            text += &format!("best {size} {score}\n");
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

/// A backup that has both its ends, and whose games are still to be read.
pub(super) struct Outline<'a> {
    pub bests: Vec<(Size, u64)>,
    /// The texts of the games, one after another.
    pub games: &'a str,
    /// How many the last line says there are.
    pub stated: u64,
}

pub(super) fn outline(text: &str) -> Result<Outline<'_>, BackupError> {
    let text = text.trim_ascii();
    let (header, rest) = first_line(text);
    match labelled_number(header, MAGIC) {
        Some(1..=VERSION) => {}
        Some(version) if version > VERSION => return Err(BackupError::Newer(version)),
        _ => return Err(BackupError::NotABackup),
    }
    let (mut rest, last) = rest.rsplit_once('\n').unwrap_or(("", rest));
    let stated = labelled_number(last, END).ok_or(BackupError::CutShort)?;

    let mut bests = Vec::new();
    while let Some(after_label) = rest.strip_prefix("best ") {
        let line;
        (line, rest) = first_line(after_label);
        // A size has one best score, which also bounds this loop.
        let best = best(line).filter(|new| bests.iter().all(|&(size, _)| size != new.0));
        bests.push(best.ok_or_else(|| BackupError::BadBest(excerpt(line)))?);
    }
    Ok(Outline {
        bests,
        games: rest,
        stated,
    })
}

/// The first line, and the text from the next that is not blank.
fn first_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    (line.trim_ascii(), rest.trim_ascii_start())
}

fn labelled_number(line: &str, label: &str) -> Option<u64> {
    number(line.trim_ascii().strip_prefix(label)?.strip_prefix(' ')?)
}

fn best(line: &str) -> Option<(Size, u64)> {
    let (size, score) = line.split_once(' ')?;
    Some((size.parse().ok()?, number(score)?))
}
