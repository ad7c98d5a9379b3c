//! Text in, validated games out, and back again.

pub mod backup;
pub mod game_text;
pub mod import;
pub mod link;
pub mod moves;
pub mod replay_link;
pub mod verse;

mod bits;
mod older_replay;
mod original_save;
mod reader;
