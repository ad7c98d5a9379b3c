//! The half of the 3D board that needs a browser: the canvas, the frame loop and WebGL.

mod atlas;
mod canvas;
mod instances;
mod listener;
mod mounted;
mod noise;
mod renderer;
mod shaders;
mod solid;

pub use mounted::Mounted;

/// Why the board cannot be shown, in words for the player.
pub type Failure = &'static str;

const NO_WEBGL: Failure = "WebGL2 is not available.";
const SET_UP_FAILED: Failure = "The 3D board could not be set up.";
