//! A game for others: as a picture, as links, and as files.

mod challenge;
mod export;
mod facts;
mod offer;
mod painting;
mod picture;

pub use self::challenge::SendChallenge;
pub use self::export::Export;
pub use self::picture::Picture;
