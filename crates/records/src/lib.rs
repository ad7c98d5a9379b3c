//! A player's games: how they change, how they are kept, what they add up to, and their files and links.
//!
//! The [`Player`](player::Player) is their only writer.

pub mod formats;
pub mod player;
pub mod save;
pub mod stats;
