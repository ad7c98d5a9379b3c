//! The player's games: their list and statistics, sharing, import and backup.

pub mod import;
pub mod past_games;
pub mod saving;
pub mod share;
pub mod statistics;
