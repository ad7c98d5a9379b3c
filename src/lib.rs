//! The page. `docs/architecture.md` says how it hangs together.

pub mod input;
pub mod pacer;
pub mod stopwatch;
pub mod tracker;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod text;
#[cfg(target_arch = "wasm32")]
pub mod ui;
