//! `twenty48`, run as a process.

mod convert;
mod hint;
mod play;
mod review;
mod solve;
mod support;
mod usage;
