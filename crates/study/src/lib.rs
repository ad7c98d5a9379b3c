//! What a player works on beside their games: lessons, their own mistakes, and lines of analysis.

pub mod analysis;
pub mod practice;
pub mod work;
