//! Learning from play: the positions that a player missed, the ratings of their games, and the
//! lessons. See `docs/practice.md`.
//!
//! A [`Progress`] holds all that is kept, and a [`Player`](records::player::Player) keeps it.
//!
//! ```
//! use game::{Direction, Moment, Position, Size};
//! use study::practice::{Mistake, Progress};
//!
//! let mistake = Mistake::new(Position::opening(Size::CLASSIC, 42), 0, Direction::Up);
//! let (monday, tuesday) = (Moment::new(1_800_000_000_000, 0), Moment::new(1_800_090_000_000, 0));
//!
//! let mut progress = Progress::default();
//! progress.miss(mistake, monday);
//! assert_eq!(progress.due(monday), []);
//! assert_eq!(progress.due(tuesday), [mistake]);
//!
//! progress.solve(&mistake, tuesday);
//! assert_eq!(progress.unsolved(), []);
//! ```

pub mod exercise;
mod lesson;
mod mistake;
mod progress;
mod progress_text;
mod rated_game;

pub use self::lesson::Lesson;
pub use self::mistake::Mistake;
pub use self::progress::{Forgotten, Progress};
pub use self::rated_game::{RatedGame, Trend, recent_skill};
