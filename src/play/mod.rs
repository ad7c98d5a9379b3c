//! What goes with any game: its outcome, clock and replay, the 3D board, sound and gamepads.

pub mod actor;
pub mod blocks;
pub mod clock;
pub mod current;
pub mod feedback;
pub mod gamepad;
pub mod outcome;
pub mod replay;
pub mod safekeeping;
pub mod screen_on;
