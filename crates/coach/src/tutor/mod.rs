//! The coach as a teacher: a person's own chances, the reasons, and a report on a game.
//!
//! The [`Tutor`] gives an [`Outlook`] on a position and a [`Judgement`] of a move that was played.
//! The judgements of a game's moves make a [`Report`].
//!
//! ```
//! use coach::tutor::{Skill, Tutor};
//! use game::{Direction, board_code};
//!
//! // Either way makes the 16 that wins on 2x2.
//! let board = board_code::read("33/12", None)?;
//! let outlook = Tutor::default().outlook(&board, Skill::default().into());
//! assert_eq!(outlook.of(Direction::Left).and_then(|it| it.chance), Some(1.0));
//! assert!(outlook.of(Direction::Up).is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod curves;
mod faults;
mod judgement;
mod outlook;
mod playout;
mod rating;
mod reason;
mod report;
mod skill;
mod survival;
mod teacher;
mod valuer;

pub use self::judgement::{Judgement, Played};
pub use self::outlook::{Band, MoveOutlook, Outlook};
pub use self::rating::{Harm, Rating, RatingBasis};
pub use self::reason::{Fault, Reason};
pub use self::report::{Draft, Luck, Mark, Report};
pub use self::skill::{Level, Skill, Viewpoint};
pub use self::teacher::Tutor;
