use std::fmt;

use crate::formats::backup::BackupError;
use crate::formats::board_code::BoardCodeError;
use crate::formats::game_text::GameTextError;
use crate::formats::link::LinkError;
use crate::formats::older_replay::OlderReplayError;
use crate::formats::original_save::OriginalSaveError;
use crate::formats::replay_link::ReplayLinkError;
use crate::formats::verse::VerseError;
use crate::game::ReplayError;

/// Why a file was refused. It is displayed as a lower-case clause with the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is larger than [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES).
    TooLarge,
    /// It holds nothing but blank lines.
    Empty,
    /// It is in none of the formats.
    Unrecognised,
    /// It is a link, but not to a game.
    LinkWithoutGame,
    /// It is a board code whose row of this number, from 1, is not as long as the first.
    UnevenRow(usize),
    /// It is a position without a tile.
    NoTiles,
    /// It is a game file with more text after the game.
    TextAfterGame,
    /// It is a damaged 2048verse replay.
    Verse(VerseError),
    /// It is a damaged replay of the older kind.
    OlderReplay(OlderReplayError),
    /// It is a damaged save of the original game.
    OriginalSave(OriginalSaveError),
    /// It is a damaged board code.
    BoardCode(BoardCodeError),
    /// It is one of our links, with a wrong parameter.
    Link(LinkError),
    /// It is one of our links, with a damaged replay.
    ReplayLink(ReplayLinkError),
    /// It is a damaged game file.
    GameText(GameTextError),
    /// It is a damaged backup.
    Backup(BackupError),
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("it is larger than 100 MB"),
            Self::Empty => f.write_str("it is empty"),
            Self::Unrecognised => {
                f.write_str("it is not a replay, a saved game, a board code, a link or a backup")
            }
            Self::LinkWithoutGame => f.write_str("the link holds no board, seed or replay"),
            Self::UnevenRow(row) => {
                write!(f, "row {row} of the board code is not as long as the first")
            }
            Self::NoTiles => ReplayError::NoTiles.fmt(f),
            Self::TextAfterGame => f.write_str("more text follows its “end” line"),
            Self::Verse(error) => error.fmt(f),
            Self::OlderReplay(error) => error.fmt(f),
            Self::OriginalSave(error) => error.fmt(f),
            Self::BoardCode(error) => error.fmt(f),
            Self::Link(error) => error.fmt(f),
            Self::ReplayLink(error) => error.fmt(f),
            Self::GameText(error) => error.fmt(f),
            Self::Backup(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ImportError {}

macro_rules! wraps {
    ($($variant:ident($error:ty)),*) => {$(
        impl From<$error> for ImportError {
            fn from(error: $error) -> Self {
                Self::$variant(error)
            }
        }
    )*};
}

wraps!(
    Verse(VerseError),
    OlderReplay(OlderReplayError),
    OriginalSave(OriginalSaveError),
    BoardCode(BoardCodeError),
    Link(LinkError),
    ReplayLink(ReplayLinkError),
    GameText(GameTextError),
    Backup(BackupError)
);
