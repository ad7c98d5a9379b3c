//! What is known of past games without opening them, and the records that they set.

pub mod calendar;
pub(crate) mod contest_text;
pub(crate) mod copies;
pub mod daily;
mod plot;
pub mod races;
pub mod splits;
mod statistics;
mod summary;
mod summary_text;
mod undo_copies;

pub use plot::{MAX_PLOT_POINTS, PlotPoint, plot};
pub use statistics::{Records, ScoreAt, Statistics, TileRecords};
pub use summary::{MILESTONE_RANKS, Milestone, PlayTime, Summary};
pub use summary_text::SummaryError;
