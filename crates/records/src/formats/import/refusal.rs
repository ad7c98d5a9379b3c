//! Why a file is refused, as facts that are the same for every format.

use std::fmt;

use game::{Cell, ReplayError, SizeError};

use super::FileKind;
use crate::formats::link::LinkError;

/// Why a file was refused. Its texts are short excerpts of the file, safe to show.
///
/// It is displayed as a lower-case clause with the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It is larger than [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES).
    #[error("it is larger than 100 MB")]
    TooLarge,
    /// It holds nothing but blank lines.
    #[error("it is empty")]
    Empty,
    /// It is in none of the formats.
    #[error("it is not a replay, a saved game, a board, a link or a backup")]
    Unrecognised,
    /// It is a file of this other kind.
    #[error("it is {0}")]
    OtherKind(FileKind),
    /// It is a link, but not to a game.
    #[error("the link holds no board, seed or replay")]
    LinkWithoutGame,
    /// It is one of our links, with a wrong parameter.
    #[error(transparent)]
    Link(LinkError),
    /// It holds more than one game, and is no backup.
    #[error("it holds more than one game")]
    SeveralGames,
    /// It is a copy of the original game's localStorage with this best score, but no game.
    #[error("it holds a best score of {0}, but no game")]
    BestScoreOnly(u64),
    /// It has this version of its format, which is later than any that is read.
    #[error("it is from a newer version (format {0})")]
    Newer(u64),
    /// Its game was played under the rules of this name.
    #[error("it was played under other rules (“{0}”)")]
    OtherRules(String),
    /// Its board has this size, which cannot be played.
    #[error("its board is “{0}”, but {SizeError}")]
    Size(String),
    /// Its end is missing.
    #[error("it is cut short")]
    CutShort,
    /// It cannot be read at this place.
    #[error("it is damaged at {0}")]
    Damaged(Place),
    /// It does not match its checksum.
    #[error("it does not match its checksum")]
    Altered,
    /// Its moves break the rules, there are too many, or its board has no tile.
    #[error(transparent)]
    Illegal(ReplayError),
    /// Its moves do not lead to the position that it states.
    #[error("its moves do not lead to the position it states")]
    Inconsistent,
    /// This stands where a tile should.
    #[error("“{0}” is not a tile")]
    NotATile(String),
    /// The board's row of this number, from 1, is not as long as the first.
    #[error("row {0} is not as long as the first")]
    UnevenRow(usize),
    /// The board has this many cells, which gives no size.
    #[error("the board has {0} cells, which fit no size")]
    CellCount(usize),
}

/// Where a file is damaged. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// What names the format.
    Header,
    /// The tiles that the game starts with.
    StartingTiles,
    /// This move.
    Move(usize),
    /// The field or line of this name, as the file spells it.
    Field(&'static str),
    /// This cell, whose own numbers count from 0.
    Cell(Cell),
    /// This character of an encoded replay.
    Character(usize),
    /// This place in JSON, counted from its first brace.
    Text {
        /// The line.
        line: usize,
        /// The column.
        column: usize,
    },
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Header => f.write_str("its header"),
            Self::StartingTiles => f.write_str("its starting tiles"),
            Self::Move(number) => write!(f, "move {number}"),
            Self::Field(name) => write!(f, "“{name}”"),
            Self::Cell(Cell { row, col }) => {
                let (row, col) = (u16::from(*row) + 1, u16::from(*col) + 1);
                write!(f, "row {row}, column {col}")
            }
            Self::Character(number) => write!(f, "character {number}"),
            Self::Text { line, column } => write!(f, "line {line}, column {column}"),
        }
    }
}

impl From<ReplayError> for Refusal {
    fn from(error: ReplayError) -> Self {
        Self::Illegal(error)
    }
}
