//! Getting better: hints, autoplay, reviews, lessons and practice.

pub mod adviser;
pub mod autoplay;
pub mod highlight;
pub mod hint;
pub mod practice;
pub mod review;
