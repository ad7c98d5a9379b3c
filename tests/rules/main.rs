//! The rules of the game and the tile tracker.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/mod.rs"]
mod support;

mod history;
mod session;
mod slide;
mod spawn;
mod tracker;
