//! The worker's messages for the tutor. They are numbered and ordered with the coach's others.

use game::{Board, Direction, Rank};
use serde::{Deserialize, Serialize};

use super::judgement::Judgement;
use super::outlook::Outlook;
use crate::wire::{self, Kind};
use crate::{Failure, Unreadable};

/// From the page, after the [file](super::file_for) of each board. A list has at most
/// [`MAX_BATCH`](crate::MAX_BATCH) entries. Each asks the [`Tutor`](super::Tutor)'s method of
/// a like name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TutorRequest {
    /// Answered by [`TutorResponse::Outlook`].
    Outlook(#[serde(with = "wire::board")] Board),
    /// Positions and a goal. Answered by [`TutorResponse::Chances`].
    Chances(#[serde(with = "wire::boards")] Vec<Board>, Rank),
    /// Answered by [`TutorResponse::Judgements`].
    Judge(#[serde(with = "wire::moves")] Vec<(Board, Direction)>),
    /// Answered by [`TutorResponse::Confirmed`].
    Confirm(#[serde(with = "wire::moves")] Vec<(Board, Direction)>),
}

/// From the worker, one for each [`TutorRequest`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TutorResponse {
    /// How the moves compare.
    Outlook(Box<Outlook>),
    /// One for each position.
    Chances(Vec<Option<f32>>),
    /// One for each move.
    Judgements(Vec<Judgement>),
    /// One for each move.
    Confirmed(Vec<bool>),
    /// The request was refused. The worker carries on as before it.
    Failed(Failure),
}

impl TutorRequest {
    /// The boards that it asks about.
    pub fn boards(&self) -> Vec<Board> {
        match self {
            Self::Outlook(board) => vec![*board],
            // One that has made the goal is not looked at.
            Self::Chances(boards, goal) => {
                let open = boards.iter().filter(|board| board.highest() < *goal);
                open.copied().collect()
            }
            Self::Judge(moves) | Self::Confirm(moves) => moves.iter().map(|it| it.0).collect(),
        }
    }

    /// The bytes to post.
    pub fn to_bytes(&self, number: u32) -> Vec<u8> {
        wire::seal(Kind::Tutor, number, self)
    }

    /// The number and the request.
    pub fn from_bytes(bytes: &[u8]) -> Result<(u32, Self), Unreadable> {
        wire::open(Kind::Tutor, bytes)
    }
}

impl TutorResponse {
    /// The bytes to post.
    pub fn to_bytes(&self, number: u32) -> Vec<u8> {
        wire::seal(Kind::Tutor, number, self)
    }

    /// The number of the request that it answers, and the response.
    pub fn from_bytes(bytes: &[u8]) -> Result<(u32, Self), Unreadable> {
        wire::open(Kind::Tutor, bytes)
    }
}
