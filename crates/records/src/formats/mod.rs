//! Text in, validated games out, and back again.

pub mod backup;
pub mod game_text;
pub mod import;
pub mod link;
pub mod moves;
pub mod older_replay;
pub mod original_save;
pub mod page_link;
pub mod replay_link;
pub mod verse;

mod bits;
mod limits;
mod reader;
