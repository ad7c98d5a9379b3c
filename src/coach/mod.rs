//! The coach: what each move is worth, and what a game's moves cost. See `docs/coach.md`.
//!
//! The page sends a [`Request`] to the worker, where a [`Service`] asks the [`Engine`] and returns
//! a [`Response`]. The [`Verdict`]s on a whole game make a [`Review`]. A page that names neither
//! `Service` nor `Engine` links none of the search.

mod advice;
mod bitboard;
mod classic;
mod engine;
mod heuristic;
mod network;
mod protocol;
mod review;
mod risk;
mod search;
mod service;
#[cfg(feature = "train")]
pub mod training;
mod transpositions;
mod tuples;
mod weights;
mod wire;
pub mod wording;

pub use advice::{Advice, Band, Effort, MoveAdvice, Scale, Verdict};
pub use engine::Engine;
pub use protocol::{Failure, MAX_BATCH, Request, Response, UNNUMBERED, Unreadable};
pub use review::{Ending, GradedMove, Review, moves_to_grade};
pub use risk::RISK_TURNS;
pub use service::Service;
pub use weights::WeightsError;
