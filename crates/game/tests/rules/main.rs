//! The rules of the game.

mod history;
mod session;
mod slide;
mod spawn;
