//! Thin adapters over the browser's APIs. They hold no rules and no game state.

pub mod archive;
pub mod coach;
pub mod files;
pub mod page;
pub mod scene;
pub mod sound;
pub mod storage;
