//! The coach from outside, with the weights that ship.

mod advice;
mod analysis;
#[path = "../../benches/tutor/bots.rs"]
#[allow(dead_code, reason = "the benchmark plays more styles")]
mod bots;
mod opinion;
mod protocol;
mod review;
mod sizes;
mod solver;
mod support;
mod tutor;
mod validity;
