//! The player's games through every operation, from two tabs and two devices.

mod any_operations;
mod clock;
mod copies;
mod daily;
mod device;
mod many_games;
mod own_games;
mod past_games;
mod practice;
mod races;
mod room;
mod saving;
mod statistics;
mod stored_formats;
