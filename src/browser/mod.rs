//! Thin adapters over the browser's APIs. They hold no rules and no game state.

pub mod address;
pub mod blocks;
pub mod clock;
pub mod database;
pub mod download;
pub mod files;
pub mod label;
pub mod language;
pub mod lasting;
pub mod look;
pub mod page;
pub mod reload;
pub mod sound;
pub mod storage;
pub mod wake_lock;
pub mod worker;
