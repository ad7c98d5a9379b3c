//! The messages between the page and the worker.
//!
//! Each travels with a number. A response bears its request's, so the page can drop the answer to
//! a question it no longer has.

use game::{Board, Direction};
use serde::{Deserialize, Serialize};

use super::advice::{Advice, Effort, Verdict};
use super::weights::WeightsError;
use super::wire::{self, Kind, Unreadable};

/// The most moves in one [`Request::Grade`]. A busy worker hears nothing, so each request is bounded.
pub const MAX_BATCH: usize = 256;

/// The number on a response that answers no readable request. Number requests from 1.
pub const UNNUMBERED: u32 = 0;

/// From the page. It has no place for a seed or a spawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// A weights file, which must come before any question about a size that has a
    /// [network](super::network_file). Answered by [`Response::Ready`].
    Weights(Vec<u8>),
    /// How do the moves on this board compare? Answered by [`Response::Advice`].
    Advise(#[serde(with = "wire::board")] Board, Effort),
    /// Up to [`MAX_BATCH`] boards, each with the move played on it. Answered by [`Response::Verdicts`].
    Grade(#[serde(with = "wire::moves")] Vec<(Board, Direction)>),
}

/// From the worker: one when it starts, then one for each request, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Response {
    /// The worker is listening. Anything sent before this may be lost.
    Started,
    /// The weights are loaded.
    Ready,
    /// How the moves compare.
    Advice(Advice),
    /// One for each move of the batch.
    Verdicts(Vec<Verdict>),
    /// The request was refused. The worker carries on as before it.
    Failed(Failure),
}

/// Why the worker refused a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    /// The bytes were not a request.
    #[error("{Unreadable}")]
    Unreadable,
    /// The weights did not load.
    #[error(transparent)]
    Weights(WeightsError),
    /// A question came before the weights.
    #[error("the coach's data has not been loaded")]
    NotReady,
    /// A batch was longer than [`MAX_BATCH`].
    #[error("the coach was sent too many moves at once")]
    BatchTooLong,
    /// A move to grade slides nothing.
    #[error("the coach was sent a move that slides nothing")]
    IllegalMove,
}

impl Request {
    /// The bytes to post.
    pub fn to_bytes(&self, number: u32) -> Vec<u8> {
        wire::seal(Kind::Coach, number, self)
    }

    /// The number and the request.
    pub fn from_bytes(bytes: &[u8]) -> Result<(u32, Self), Unreadable> {
        wire::open(Kind::Coach, bytes)
    }
}

impl Response {
    /// The bytes to post.
    pub fn to_bytes(&self, number: u32) -> Vec<u8> {
        wire::seal(Kind::Coach, number, self)
    }

    /// The number of the request that it answers, and the response.
    pub fn from_bytes(bytes: &[u8]) -> Result<(u32, Self), Unreadable> {
        wire::open(Kind::Coach, bytes)
    }
}
