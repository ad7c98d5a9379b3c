//! What each move is worth, and what a game's moves cost. See `docs/coach.md` and `docs/engine.md`.
//!
//! The [`Engine`] plays for points, and the [`solver`] gives exact answers. The [`tutor`] gives a
//! person hints, chances and reviews, which it learned from [`simulated`] players.
//!
//! The page sends a [`Request`] to the worker, where a [`Service`] returns a [`Response`]. A page that
//! names neither `Service` nor `Engine` links none of the search.

mod advice;
pub mod bitboard;
mod engine;
mod exact;
mod heuristic;
mod learned;
pub mod network;
mod protocol;
pub mod risk;
mod search;
mod service;
pub mod shape;
pub mod simulated;
pub mod slide_table;
pub mod solver;
pub mod symmetry;
mod transpositions;
pub mod tuples;
pub mod tutor;
pub mod weights;
mod wire;

pub use advice::{Advice, Basis, MoveAdvice};
pub use engine::{Engine, values_moves_on};
pub use protocol::{Failure, MAX_BATCH, Request, Response, UNNUMBERED};
pub use risk::RISK_TURNS;
pub use search::Budget;
pub use service::Service;
pub use shape::network_file;
pub use tutor::Band;
pub use weights::WeightsError;

/// Something of each move that slides, at its direction's index.
pub type ByMove<T = f32> = [Option<T>; 4];

/// The first of the moves with the highest value.
fn best_of<T: PartialOrd + Copy>(values: ByMove<T>) -> Option<game::Direction> {
    let ways = game::Direction::ALL.into_iter();
    let legal = ways.filter_map(|way| Some((way, values[way.index()]?)));
    Some(
        legal
            .reduce(|best, it| if it.1 > best.1 { it } else { best })?
            .0,
    )
}
