//! The messages between the page and the worker.
//!
//! Each travels with a number. A response bears its request's, so the page can drop the answer to
//! a question it no longer has.

use std::fmt;

use super::advice::{Advice, Effort, Verdict};
use super::weights::WeightsError;
use super::wire::Wire;
use crate::game::{Board, Direction};

/// Leads every message, so that a page and a cached worker of another build do not misread each other.
const VERSION: u8 = 1;

/// The most moves in one [`Request::Grade`]. A busy worker hears nothing, so each request is bounded.
pub const MAX_BATCH: usize = 256;

/// The number on a response that answers no readable request. Number requests from 1.
pub const UNNUMBERED: u32 = 0;

/// From the page. It has no place for a seed or a spawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// The weights file, which must come first. Answered by [`Response::Ready`].
    Weights(Vec<u8>),
    /// How do the moves on this board compare? Answered by [`Response::Advice`].
    Advise(Board, Effort),
    /// Up to [`MAX_BATCH`] boards, each with the move played on it. Answered by [`Response::Verdicts`].
    Grade(Vec<(Board, Direction)>),
}

/// From the worker: one when it starts, then one for each request, in order.
#[derive(Clone, Debug, PartialEq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The bytes were not a request.
    Unreadable,
    /// The weights did not load.
    Weights(WeightsError),
    /// A question came before the weights.
    NotReady,
    /// A batch was longer than [`MAX_BATCH`].
    BatchTooLong,
    /// A move to grade slides nothing.
    IllegalMove,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable => Unreadable.fmt(f),
            Self::Weights(error) => error.fmt(f),
            Self::NotReady => f.write_str("the coach's data has not been loaded"),
            Self::BatchTooLong => f.write_str("the coach was sent too many moves at once"),
            Self::IllegalMove => f.write_str("the coach was sent a move that slides nothing"),
        }
    }
}

impl std::error::Error for Failure {}

/// Bytes that are not a message of this build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the page and the coach do not understand each other")
    }
}

impl std::error::Error for Unreadable {}

impl Request {
    /// The bytes to post.
    pub fn to_bytes(&self, number: u32) -> Vec<u8> {
        seal(number, self)
    }

    /// The number and the request.
    pub fn from_bytes(bytes: &[u8]) -> Result<(u32, Self), Unreadable> {
        open(bytes).ok_or(Unreadable)
    }
}

impl Response {
    /// The bytes to post.
    pub fn to_bytes(&self, number: u32) -> Vec<u8> {
        seal(number, self)
    }

    /// The number of the request that it answers, and the response.
    pub fn from_bytes(bytes: &[u8]) -> Result<(u32, Self), Unreadable> {
        open(bytes).ok_or(Unreadable)
    }
}

fn seal(number: u32, message: &impl Wire) -> Vec<u8> {
    let mut bytes = vec![VERSION];
    number.put(&mut bytes);
    message.put(&mut bytes);
    bytes
}

fn open<T: Wire>(bytes: &[u8]) -> Option<(u32, T)> {
    let mut input = bytes.strip_prefix(&[VERSION])?;
    Wire::take(&mut input).filter(|_| input.is_empty())
}
