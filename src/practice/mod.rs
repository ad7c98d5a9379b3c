//! Learning from play: the positions that a player missed, the ratings of their games, and five
//! lessons. See `docs/practice.md`.
//!
//! A [`Progress`] holds all that is kept, and a [`Player`](crate::player::Player) keeps it.
//!
//! ```
//! use twenty48::game::{Direction, Position, Size};
//! use twenty48::practice::{Mistake, Progress, Today};
//!
//! let mistake = Mistake::new(Position::opening(Size::CLASSIC, 42), 0, Direction::Up);
//! let (monday, tuesday) = (Today::new(1_800_000_000_000, 0), Today::new(1_800_090_000_000, 0));
//!
//! let mut progress = Progress::default();
//! progress.miss(mistake, monday);
//! assert_eq!(progress.due(monday), []);
//! assert_eq!(progress.due(tuesday), [mistake]);
//!
//! progress.solve(&mistake, tuesday);
//! assert_eq!(progress.unsolved(), []);
//! ```

#[cfg(any(test, all(target_arch = "wasm32", feature = "app")))]
pub(crate) mod exercise;
mod lesson;
mod mistake;
mod progress;
mod progress_text;
mod rated_game;
mod today;

pub use self::lesson::Lesson;
pub use self::mistake::Mistake;
pub use self::progress::{Forgotten, Progress};
pub use self::rated_game::{RatedGame, Trend};
pub use self::today::Today;
