//! The messages between the page and the worker.
//!
//! Each travels with a number. A response bears its request's, so the page can drop the answer to
//! a question it no longer has.

use game::{Board, Direction, Rank};
use serde::{Deserialize, Serialize};

use crate::solver::{Limits, Progress, Question, SolveError};
use crate::tutor::{Harm, Judgement, Outlook, Played, Skill, Viewpoint};
use crate::{ByMove, WeightsError, network_file, wire};

/// The most boards in one request. A busy worker hears nothing, so each request is bounded.
pub const MAX_BATCH: usize = 256;

/// The number on a response that answers no readable request. Number requests from 1.
pub const UNNUMBERED: u32 = 0;

/// From the page. It has no place for a seed or a coming tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// A weights file, which must come before any request that [needs](Self::files) it.
    Weights(Vec<u8>),
    /// Which move does autoplay make?
    Choose(#[serde(with = "wire::board")] Board),
    Outlook(#[serde(with = "wire::board")] Board, Viewpoint),
    /// The engine's chance of this tile, from each position.
    Chances(#[serde(with = "wire::boards")] Vec<Board>, Rank),
    Weigh(Vec<Played>),
    Judge(Vec<Played>, Skill),
    PlayOut(Vec<Played>, Skill),
    /// Begins a question in place of the last one, and works on it a little.
    Solve(Question, Limits),
    Continue,
    /// What are the moves on this board worth, by the last solution?
    Values(#[serde(with = "wire::board")] Board),
    /// Cancels the solver's work, or drops its solution.
    Forget,
}

/// From the worker: one when it starts, then one for each request, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Response {
    /// The worker has started, loaded weights or forgotten a solution.
    Ready,
    Chosen(#[serde(with = "wire::maybe_direction")] Option<Direction>),
    Outlook(Box<Outlook>),
    Chances(Vec<Option<f32>>),
    Weighed(Vec<Harm>),
    Judged(Vec<Judgement>),
    PlayedOut(Vec<Option<[f32; 2]>>),
    /// The solver has more to do.
    Working(Progress),
    /// The value of the question, and how many positions it took.
    Solved(f64, u64),
    /// The question has no answer, or there is none in hand.
    Unsolved(SolveError),
    /// `None` if no solution has the board.
    Values(Option<ByMove<f64>>),
    /// The request was refused. The worker carries on as before it.
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// The bytes were not a message of this build.
    Unreadable,
    Weights(WeightsError),
    /// A question came before its weights.
    NotReady,
    BatchTooLong,
    /// A move to judge slides nothing.
    IllegalMove,
}

impl Request {
    /// The files in `public/coach` that it needs.
    pub fn files(&self) -> Vec<&'static str> {
        let of_moves = |moves: &[Played], viewpoint: Viewpoint| {
            Vec::from_iter(moves.iter().filter_map(|it| viewpoint.file(&it.board)))
        };
        let mut files = match self {
            Self::Choose(board) => Vec::from_iter(network_file(board.size())),
            Self::Outlook(board, viewpoint) => Vec::from_iter(viewpoint.file(board)),
            Self::Chances(boards, _) => {
                Vec::from_iter(boards.iter().filter_map(|it| network_file(it.size())))
            }
            Self::Weigh(moves) => of_moves(moves, Skill::default().into()),
            Self::Judge(moves, skill) | Self::PlayOut(moves, skill) => {
                of_moves(moves, (*skill).into())
            }
            _ => Vec::new(),
        };
        files.dedup();
        files
    }

    pub fn to_bytes(&self, number: u32) -> Vec<u8> {
        wire::seal(number, self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<(u32, Self), Failure> {
        wire::open(bytes)
    }
}

impl Response {
    pub fn to_bytes(&self, number: u32) -> Vec<u8> {
        wire::seal(number, self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<(u32, Self), Failure> {
        wire::open(bytes)
    }
}
