//! Shows a recorded game on the board, while the game being played waits.

mod bar;
mod playback;
mod stepping;

pub use self::bar::ReplayBar;
pub use self::playback::Replay;
