//! The bytes of a message: a byte for the version, its number, and the rest in postcard's format.
//!
//! The modules here serialise the game's types, which know nothing of serde.

use game::{Board, Direction, Size};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Failure;

/// It changes with the messages, so that a page and a cached worker of another build do not misread
/// each other.
const VERSION: u8 = 5;

pub fn seal(number: u32, message: &impl Serialize) -> Vec<u8> {
    let header = [&[VERSION][..], &number.to_le_bytes()].concat();
    // Writing to memory cannot fail, and an empty message is answered as unreadable.
    postcard::to_extend(message, header).unwrap_or_default()
}

pub fn open<T: DeserializeOwned>(bytes: &[u8]) -> Result<(u32, T), Failure> {
    let rest = bytes
        .strip_prefix(&[VERSION])
        .and_then(<[u8]>::split_first_chunk);
    let (number, body) = rest.ok_or(Failure::Unreadable)?;
    match postcard::take_from_bytes(body) {
        Ok((message, [])) => Ok((u32::from_le_bytes(*number), message)),
        _ => Err(Failure::Unreadable),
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
