//! The first page of the menu, and the help.

pub mod help;
pub mod home;
mod practice_link;
