//! Getting better: hints, autoplay, reviews, and the path through lessons, puzzles and stages.

pub mod adviser;
pub mod autoplay;
mod classroom;
pub mod highlight;
pub mod hint;
pub mod path;
pub mod practice;
pub mod puzzle;
pub mod review;
mod stage;
pub mod watch;
