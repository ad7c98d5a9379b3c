//! Why a file is refused, as facts that are the same for every format.

use game::{Board, Cell, ReplayError, SizeError};

use super::FileKind;
use crate::formats::game_text::GameTextError;
use crate::formats::link::{self, LinkError};

/// Its texts are short excerpts of the file, safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it is larger than 100 MB")]
    TooLarge,
    #[error("it is larger than 512 KB, and no game or backup begins in its first 64 KB")]
    TooMuchText,
    #[error("it is empty")]
    Empty,
    #[error("it is not a replay, a saved game, a board, a link or a backup")]
    Unrecognised,
    #[error("it is {0}")]
    OtherKind(FileKind),
    #[error("the link holds no board, seed or replay")]
    LinkWithoutGame,
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("it holds more than one game")]
    SeveralGames,
    /// A copy of the original game's localStorage.
    #[error("it holds a best score of {0}, but no game")]
    BestScoreOnly(u64),
    #[error("it is from a newer version (format {0})")]
    Newer(u64),
    #[error("it was played under other rules (“{0}”)")]
    OtherRules(String),
    #[error("its board is “{0}”, but {SizeError}")]
    Size(String),
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged at {0}")]
    Damaged(Place),
    #[error("it does not match its checksum")]
    Altered,
    #[error(transparent)]
    Illegal(#[from] ReplayError),
    #[error("its moves do not lead to the position it states")]
    Inconsistent,
    #[error("“{0}” at its end could be a word or moves: remove it, or the gap before it")]
    WordOrMoves(String),
    #[error("“{0}” is not a tile")]
    NotATile(String),
    /// Tile values with one slip, unless they are the code of this board.
    #[error("“{0}” is not a tile; for a board code, write {code}", code = link::to_board(.1))]
    SlipOrCode(String, Board),
    #[error("row {0} is not as long as the first")]
    UnevenRow(usize),
    #[error("the board has {0} cells, which fit no size")]
    CellCount(usize),
}

/// Where a file is damaged. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Place {
    #[error("its header")]
    Header,
    #[error("its starting tiles")]
    StartingTiles,
    #[error("move {0}")]
    Move(usize),
    /// The field or line of this name, as the file spells it.
    #[error("“{0}”")]
    Field(&'static str),
    #[error("row {}, column {}", .0.row + 1, .0.col + 1)]
    Cell(Cell),
    /// Of an encoded replay.
    #[error("character {0}")]
    Character(usize),
    /// In JSON, counted from its first brace.
    #[error("line {line}, column {column}")]
    Text { line: usize, column: usize },
}

impl From<Place> for Refusal {
    fn from(place: Place) -> Self {
        Self::Damaged(place)
    }
}

impl From<GameTextError> for Refusal {
    fn from(error: GameTextError) -> Self {
        match error {
            GameTextError::NotAGame => Place::Header.into(),
            GameTextError::Newer(version) => Self::Newer(version),
            GameTextError::CutShort(_) => Self::CutShort,
            GameTextError::BadLine(name, _) => Place::Field(name).into(),
            GameTextError::MissingPart(_) => Place::Field("part").into(),
            GameTextError::BadMove(number) => Place::Move(number).into(),
            GameTextError::Illegal(error) => error.into(),
            GameTextError::Inconsistent => Self::Inconsistent,
        }
    }
}
