//! The analysis board without its page. See `docs/analysis.md`.
//!
//! A [`Study`](study::Study) is a position, the [`lines`] tried from it, and the [`target`] that the
//! chances are of. It comes from a game, a link or [`setup`], and is kept
//! among the [`recent`] ones. Nothing here can reach a player's games.

pub mod agenda;
pub mod budget;
pub mod comparison;
pub mod exact;
pub mod lines;
pub mod recent;
pub mod rules;
pub mod setup;
pub mod spawns;
pub mod stored;
pub mod study;
pub mod target;

#[cfg(test)]
mod tests;
