//! The bytes of a message: a byte for its kind, its number, and the rest in postcard's format.
//!
//! The modules here serialise the game's types, which know nothing of serde.

use game::{Board, Direction, Size};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Bytes that are not a message of this build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the page and the coach do not understand each other")]
pub struct Unreadable;

/// Leads every message. It changes with the messages, so that a page and a cached worker of another
/// build do not misread each other.
#[derive(Clone, Copy)]
pub enum Kind {
    Coach = 2,
    Analysis = 3,
    Tutor = 4,
}

pub fn seal(kind: Kind, number: u32, message: &impl Serialize) -> Vec<u8> {
    let header = [&[kind as u8][..], &number.to_le_bytes()].concat();
    // Writing to memory cannot fail, and an empty message is answered as unreadable.
    postcard::to_extend(message, header).unwrap_or_default()
}

pub fn open<T: DeserializeOwned>(kind: Kind, bytes: &[u8]) -> Result<(u32, T), Unreadable> {
    let rest = bytes.strip_prefix(&[kind as u8]).ok_or(Unreadable)?;
    let (number, body) = rest.split_first_chunk().ok_or(Unreadable)?;
    match postcard::take_from_bytes(body) {
        Ok((message, [])) => Ok((u32::from_le_bytes(*number), message)),
        _ => Err(Unreadable),
    }
}

pub mod board {
    use super::*;

    pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
        let size = board.size();
        (size.rows(), size.cols(), Vec::from_iter(board.ranks())).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        let (rows, cols, ranks) = <(u8, u8, Vec<u8>)>::deserialize(deserializer)?;
        let board = Size::new(rows, cols).and_then(|size| Board::from_ranks(size, &ranks));
        board.ok_or_else(|| D::Error::custom("not a board"))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Direction")]
pub enum DirectionDef {
    Up,
    Down,
    Left,
    Right,
}

pub mod maybe_direction {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Way(#[serde(with = "DirectionDef")] Direction);

    pub fn serialize<S: Serializer>(
        way: &Option<Direction>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        way.map(Way).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Direction>, D::Error> {
        Ok(Option::<Way>::deserialize(deserializer)?.map(|way| way.0))
    }
}

pub mod boards {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Position(#[serde(with = "board")] Board);

    pub fn serialize<S: Serializer>(boards: &[Board], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(boards.iter().copied().map(Position))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Board>, D::Error> {
        let boards = Vec::<Position>::deserialize(deserializer)?.into_iter();
        Ok(boards.map(|position| position.0).collect())
    }
}

pub mod moves {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Move(
        #[serde(with = "board")] Board,
        #[serde(with = "DirectionDef")] Direction,
    );

    pub fn serialize<S: Serializer>(
        moves: &[(Board, Direction)],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(moves.iter().map(|&(board, way)| Move(board, way)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Vec<(Board, Direction)>, D::Error> {
        let moves = Vec::<Move>::deserialize(deserializer)?.into_iter();
        Ok(moves.map(|Move(board, way)| (board, way)).collect())
    }
}
