use game::ReplayError;
use game::board_code::BoardCodeError;

use crate::formats::backup::BackupError;
use crate::formats::game_text::GameTextError;
use crate::formats::link::LinkError;
use crate::formats::older_replay::OlderReplayError;
use crate::formats::original_save::OriginalSaveError;
use crate::formats::replay_link::ReplayLinkError;
use crate::formats::verse::VerseError;

/// Why a file was refused. It is displayed as a lower-case clause with the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// It is larger than [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES).
    #[error("it is larger than 100 MB")]
    TooLarge,
    /// It holds nothing but blank lines.
    #[error("it is empty")]
    Empty,
    /// It is in none of the formats.
    #[error("it is not a replay, a saved game, a board code, a link or a backup")]
    Unrecognised,
    /// It is a link, but not to a game.
    #[error("the link holds no board, seed or replay")]
    LinkWithoutGame,
    /// It is a board code whose row of this number, from 1, is not as long as the first.
    #[error("row {0} of the board code is not as long as the first")]
    UnevenRow(usize),
    /// It is a position without a tile.
    #[error("{}", ReplayError::NoTiles)]
    NoTiles,
    /// It is a game file with more text after the game.
    #[error("more text follows its “end” line")]
    TextAfterGame,
    /// It is a damaged 2048verse replay.
    #[error(transparent)]
    Verse(VerseError),
    /// It is a damaged replay of the older kind.
    #[error(transparent)]
    OlderReplay(OlderReplayError),
    /// It is a damaged save of the original game.
    #[error(transparent)]
    OriginalSave(OriginalSaveError),
    /// It is a damaged board code.
    #[error(transparent)]
    BoardCode(BoardCodeError),
    /// It is one of our links, with a wrong parameter.
    #[error(transparent)]
    Link(LinkError),
    /// It is one of our links, with a damaged replay.
    #[error(transparent)]
    ReplayLink(ReplayLinkError),
    /// It is a damaged game file.
    #[error(transparent)]
    GameText(GameTextError),
    /// It is a damaged backup.
    #[error(transparent)]
    Backup(BackupError),
}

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
