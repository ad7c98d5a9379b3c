//! The coach from outside, with the weights that ship.

mod advice;
mod analysis;
mod hints;
mod protocol;
mod reviews;
mod risks;
mod sizes;
mod solver;
mod support;
