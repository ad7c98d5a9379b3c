//! The coach: what each move is worth, and what a game's moves cost. See `docs/engine.md`.
//!
//! The page sends a [`Request`] to the worker, where a [`Service`] asks the [`Engine`] and returns
//! a [`Response`]. The [`Verdict`]s on a whole game make a [`Review`]. A page that names neither
//! `Service` nor `Engine` links none of the search. The [`solver`] gives exact answers, and the
//! [`tutor`] gives the chances and reasons that the page shows.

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
pub(crate) mod risk;
mod search;
mod service;
mod shape;
mod slide_table;
pub mod solver;
mod symmetry;
#[cfg(feature = "train")]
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
#[cfg(all(target_arch = "wasm32", feature = "app"))]
pub(crate) use engine::values_moves_on;
pub use protocol::{Failure, MAX_BATCH, Request, Response, UNNUMBERED, Unreadable};
pub use review::{Ending, GradedMove, Review, moves_to_grade};
pub use risk::RISK_TURNS;
pub use service::Service;
pub use shape::network_file;
pub use weights::WeightsError;
