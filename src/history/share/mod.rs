//! A game for others: as a picture, as links, and as files.

mod challenge;
mod export;
mod facts;
mod offer;
mod painting;
mod picture;

pub use self::challenge::challenge;
pub use self::export::export;
pub use self::picture::picture;
