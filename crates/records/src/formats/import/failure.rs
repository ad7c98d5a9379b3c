//! Turns a reader's error into a [`Refusal`] or an [`ImportError`], whichever the caller asked for.

use game::ReplayError;
use game::board_code::BoardCodeError;
use game::untrusted::visible;

use super::{ImportError, Place, Refusal};
use crate::formats::backup::BackupError;
use crate::formats::game_text::GameTextError;
use crate::formats::older_replay::OlderReplayError;
use crate::formats::original_save::OriginalSaveError;
use crate::formats::replay_link::ReplayLinkError;
use crate::formats::verse::VerseError;

/// A reader's error as it came, since each kind tells something that the other cannot.
pub(super) enum Failure {
    Import(ImportError),
    Refusal(Refusal),
}

impl<E: Into<ImportError>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Import(error.into())
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

impl Failure {
    pub fn into_refusal(self) -> Refusal {
        match self {
            Self::Import(error) => refusal(error),
            Self::Refusal(refusal) => refusal,
        }
    }

    pub const fn is_cut_short(&self) -> bool {
        matches!(
            self,
            Self::Refusal(Refusal::CutShort | Refusal::Altered)
                | Self::Import(ImportError::Verse(VerseError::CutShort(_)))
        )
    }

    /// The error that says the same, or `Unrecognised` if there is none.
    pub fn into_import_error(self) -> ImportError {
        let refusal = match self {
            Self::Import(error) => return error,
            Self::Refusal(refusal) => refusal,
        };
        match refusal {
            Refusal::TooLarge => ImportError::TooLarge,
            Refusal::SeveralGames => ImportError::TextAfterGame,
            Refusal::UnevenRow(row) => ImportError::UnevenRow(row),
            Refusal::Illegal(ReplayError::NoTiles) => ImportError::NoTiles,
            Refusal::Illegal(error) => GameTextError::Illegal(error).into(),
            Refusal::Newer(version) => GameTextError::Newer(version).into(),
            Refusal::Inconsistent => GameTextError::Inconsistent.into(),
            Refusal::Damaged(Place::Move(number)) => GameTextError::BadMove(number).into(),
            Refusal::CutShort => OriginalSaveError::CutShort.into(),
            Refusal::Altered => ReplayLinkError::Altered.into(),
            Refusal::Size(_) => VerseError::Size.into(),
            _ => ImportError::Unrecognised,
        }
    }
}

fn refusal(error: ImportError) -> Refusal {
    use Refusal::{CutShort, Damaged, Illegal};
    match error {
        ImportError::TooLarge => Refusal::TooLarge,
        ImportError::Empty => Refusal::Empty,
        ImportError::Unrecognised => Refusal::Unrecognised,
        ImportError::LinkWithoutGame => Refusal::LinkWithoutGame,
        ImportError::UnevenRow(row) => Refusal::UnevenRow(row),
        ImportError::NoTiles => Illegal(ReplayError::NoTiles),
        ImportError::TextAfterGame => Refusal::SeveralGames,
        ImportError::Link(error) => Refusal::Link(error),
        ImportError::GameText(error) => of_game_text(error),
        ImportError::Verse(error) => match error {
            VerseError::Size | VerseError::Header => Damaged(Place::Header),
            VerseError::StartingTiles => Damaged(Place::StartingTiles),
            VerseError::Symbol(number, _) => Damaged(Place::Move(number)),
            VerseError::CutShort(_) => CutShort,
            VerseError::Illegal(error) => Illegal(error),
        },
        ImportError::OlderReplay(error) => match error {
            OlderReplayError::StartingTiles => Damaged(Place::StartingTiles),
            OlderReplayError::Symbol(number, _) => Damaged(Place::Move(number)),
            OlderReplayError::Illegal(error) => Illegal(error),
        },
        ImportError::OriginalSave(error) => match error {
            OriginalSaveError::CutShort => CutShort,
            OriginalSaveError::Syntax { line, column } => Damaged(Place::Text { line, column }),
            OriginalSaveError::Field(name) => Damaged(Place::Field(name)),
            OriginalSaveError::Tile(cell) => Damaged(Place::Cell(cell)),
        },
        ImportError::BoardCode(error) => match error {
            BoardCodeError::Symbol(found) => Refusal::NotATile(visible(found).into()),
            BoardCodeError::WrongLength(cells, _) | BoardCodeError::NotSquare(cells) => {
                Refusal::CellCount(cells)
            }
        },
        ImportError::ReplayLink(error) => match error {
            ReplayLinkError::NotAReplay => Damaged(Place::Header),
            ReplayLinkError::Newer(version) => {
                let version = version.to_digit(36);
                version.map_or(Damaged(Place::Header), |v| Refusal::Newer(v.into()))
            }
            ReplayLinkError::Symbol(place, _) => Damaged(Place::Character(place)),
            ReplayLinkError::CutShort => CutShort,
            ReplayLinkError::Altered => Refusal::Altered,
            ReplayLinkError::Illegal(error) => Illegal(error),
        },
        ImportError::Backup(error) => match error {
            BackupError::NotABackup => Damaged(Place::Header),
            BackupError::Newer(version) => Refusal::Newer(version),
            BackupError::CutShort | BackupError::Miscounted { .. } => CutShort,
            BackupError::BadBest(_) => Damaged(Place::Field("best")),
            BackupError::Game(_, error) => of_game_text(error),
        },
    }
}

pub(super) fn of_game_text(error: GameTextError) -> Refusal {
    match error {
        GameTextError::NotAGame => Refusal::Damaged(Place::Header),
        GameTextError::Newer(version) => Refusal::Newer(version),
        GameTextError::CutShort(_) => Refusal::CutShort,
        GameTextError::BadLine(name, _) => Refusal::Damaged(Place::Field(name)),
        GameTextError::MissingPart(_) => Refusal::Damaged(Place::Field("part")),
        GameTextError::BadMove(number) => Refusal::Damaged(Place::Move(number)),
        GameTextError::Illegal(error) => Refusal::Illegal(error),
        GameTextError::Inconsistent => Refusal::Inconsistent,
    }
}
