//! The coach: what each move is worth, and what a game's moves cost. See `docs/engine.md`.
//!
//! The [`tutor`] gives the chances and reasons that the page shows, and the [`solver`] exact answers.
//! The [`Engine`] plays for points. Its [`Verdict`]s on a whole game make a [`Review`], which is for
//! callers of the library and is not shown on the page.
//!
//! The page sends a [`Request`] to the worker, where a [`Service`] returns a [`Response`]. A page that
//! names neither `Service` nor `Engine` links none of the search.

mod advice;
mod analysis;
mod assessment;
mod bitboard;
mod comparison;
mod engine;
mod exact;
mod goal;
mod heuristic;
mod learned;
mod network;
mod protocol;
mod review;
pub mod risk;
mod search;
mod service;
mod shape;
mod slide_table;
pub mod solver;
mod symmetry;
pub mod training;
mod transpositions;
mod tuples;
pub mod tutor;
mod weights;
mod wire;
pub mod wording;

pub use advice::{Advice, Band, Effort, MoveAdvice, Scale, Verdict};
pub use analysis::{AnalysisRequest, AnalysisResponse};
pub use assessment::{Assessment, Basis, Budget};
pub use engine::Engine;
pub use engine::values_moves_on;
pub use protocol::{Failure, MAX_BATCH, Request, Response, UNNUMBERED};
pub use review::{Ending, GradedMove, Review, moves_to_grade};
pub use risk::RISK_TURNS;
pub use service::Service;
pub use shape::network_file;
pub use weights::WeightsError;
pub use wire::Unreadable;
