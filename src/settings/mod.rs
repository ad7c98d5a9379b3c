//! The settings and the language.

pub mod language;
pub mod page;
