//! The rules. No ids, no animation, no clock and no storage.

pub mod board_code;
pub mod figures;
pub mod fingerprint;
pub mod frame;
pub mod untrusted;

mod board;
mod contest;
mod direction;
mod history;
mod moment;
mod record;
mod session;
mod size;
mod slide;
mod spawn;
mod taken_back;

pub use board::tile_rank;
pub use board::{Board, MAX_RANK, Rank, tile_value};
pub use contest::{Contest, Flaw};
pub use direction::Direction;
pub use history::{Game, Turn};
pub use moment::{MILLIS_PER_DAY, Moment};
pub use record::{MAX_MOVES, Move, MoveTime, Position, Record, ReplayError};
pub use session::{Details, Origin, Session, Status};
pub use size::{Cell, Size, SizeError};
pub use slide::{Motion, slide_line};
pub use spawn::Spawn;
pub use taken_back::{MAX_LINES, ReplacedMoves, TakenBack};
