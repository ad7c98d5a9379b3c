//! The coach's review of the game that a replay shows.

mod findings;
mod graph;
mod panel;
mod reviewer;
mod work;

pub use self::graph::ReviewGraph;
pub use self::panel::ReviewPanel;
pub use self::reviewer::Reviewer;
pub use self::work::report_on;
