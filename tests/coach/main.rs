//! The coach from outside, with the weights that ship.

#![cfg(not(target_arch = "wasm32"))]

mod advice;
mod protocol;
mod review;
mod support;
mod validity;
