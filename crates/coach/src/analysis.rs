//! The worker's messages for the solver, and for a search of any budget.
//!
//! They are numbered and ordered with those of [`protocol`](super::protocol).

use game::Board;
use serde::{Deserialize, Serialize};

use super::assessment::{Assessment, Budget};
use super::protocol::Failure;
use super::solver::{Limits, Progress, Question, SolveError};
use super::wire::{self, Kind, Unreadable};

/// From the page. A busy worker hears nothing, so it solves a little at each request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnalysisRequest {
    /// How do the moves on this board compare? Answered by [`AnalysisResponse::Assessment`].
    Assess(#[serde(with = "wire::board")] Board, Budget),
    /// Begins a question in place of the last one. Answered as [`Continue`](Self::Continue) is.
    Solve(Question, Limits),
    /// Does some more of the work. Answered by [`AnalysisResponse::Working`],
    /// [`AnalysisResponse::Solved`] or [`AnalysisResponse::Unsolved`].
    Continue,
    /// What are the moves on this board worth, by the last solution? Answered by
    /// [`AnalysisResponse::Values`].
    Values(#[serde(with = "wire::board")] Board),
    /// Cancels the work, or drops the solution. Answered by [`AnalysisResponse::Forgotten`].
    Forget,
}

/// From the worker, one for each [`AnalysisRequest`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AnalysisResponse {
    /// How the moves compare.
    Assessment(Assessment),
    /// There is more to do.
    Working(Progress),
    /// The [value](super::solver::Solution::value) of the question, and how many positions it took.
    Solved(f64, u64),
    /// The question has no answer, or there is none in hand.
    Unsolved(SolveError),
    /// As [`Solution::moves`](super::solver::Solution::moves), and `None` if there is no solution.
    Values(Option<[Option<f64>; 4]>),
    /// The solver's memory is free.
    Forgotten,
    /// The request was refused. The worker carries on as before it.
    Failed(Failure),
}

impl AnalysisRequest {
    /// The bytes to post.
    pub fn to_bytes(&self, number: u32) -> Vec<u8> {
        wire::seal(Kind::Analysis, number, self)
    }

    /// The number and the request.
    pub fn from_bytes(bytes: &[u8]) -> Result<(u32, Self), Unreadable> {
        wire::open(Kind::Analysis, bytes)
    }
}

impl AnalysisResponse {
    /// The bytes to post.
    pub fn to_bytes(&self, number: u32) -> Vec<u8> {
        wire::seal(Kind::Analysis, number, self)
    }

    /// The number of the request that it answers, and the response.
    pub fn from_bytes(bytes: &[u8]) -> Result<(u32, Self), Unreadable> {
        wire::open(Kind::Analysis, bytes)
    }
}
