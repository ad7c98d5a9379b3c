//! The coach as a teacher: chances, reasons, and a report on a game. See `docs/coach.md`.
//!
//! The [`Tutor`] gives an [`Outlook`] on a position and a [`Judgement`] of a move that was played.
//! The judgements of a game's moves make a [`Report`].
//!
//! ```
//! use coach::tutor::Tutor;
//! use game::board_code;
//! use game::Direction;
//!
//! // Either way makes the 16 that wins on 2x2.
//! let outlook = Tutor::default().outlook(&board_code::read("33/12", None)?);
//! assert_eq!(outlook.of(Direction::Left).and_then(|it| it.chance), Some(1.0));
//! assert!(outlook.of(Direction::Up).is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(super) mod corrections;
pub(super) mod curves;
mod faults;
mod judgement;
mod messages;
mod odds;
mod outlook;
mod rating;
mod reason;
mod report;
mod teacher;
pub(super) mod valuer;

use game::{Board, Rank};

pub use self::judgement::Judgement;
pub use self::messages::{TutorRequest, TutorResponse};
pub use self::outlook::{MoveOutlook, Outlook};
pub use self::rating::{Level, Rating, RatingBasis};
pub use self::reason::{Fault, Reason};
pub use self::report::{Draft, Luck, Mark, Report};
pub use self::teacher::Tutor;
use super::goal::Goal;

/// The file in `public/coach` that the tutor needs for a position, if any.
pub fn file_for(board: &Board) -> Option<&'static str> {
    match Goal::of(board).has_odds() {
        true => Some("odds.bin"),
        false => super::network_file(board.size()),
    }
}

/// The tile whose chance the tutor gives: the size's own goal, and after that the next tile.
pub fn goal_of(board: &Board) -> Rank {
    Goal::of(board).rank
}

/// The share of moves that the player whose chance it gives makes at random, on the way to that tile.
pub fn slip_rate(board: &Board) -> f32 {
    Goal::of(board).slip_rate()
}
