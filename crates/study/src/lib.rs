//! What a player works on beside their games: lessons, puzzles, stages, mistakes and lines of analysis.

pub mod analysis;
pub mod path;
pub mod practice;
pub mod puzzle;
pub mod stage;
pub mod work;
