//! What the 3D board is told of each frame.

use game::frame::{Palette, Tile};
use game::{Size, Status};
use serde::{Deserialize, Serialize};

/// How much the board animates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    /// Every change shows at once.
    Off,
    /// Brief slides and pops, with no particles and no shaking.
    Reduced,
    /// Everything, in less time.
    Fast,
    /// Everything.
    #[default]
    Normal,
}

impl Pace {
    /// How long a slide lasts. Every other duration keeps in proportion to it.
    pub const fn slide_millis(self) -> u32 {
        match self {
            Self::Off => 0,
            Self::Reduced => 60,
            Self::Fast => 90,
            Self::Normal => 150,
        }
    }

    /// Whether there are particles, floating points and shaking.
    pub const fn has_effects(self) -> bool {
        matches!(self, Self::Fast | Self::Normal)
    }
}

/// The settings that the board is drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Whether the page has its dark theme.
    pub dark: bool,
    pub palette: Palette,
    /// How much to animate.
    pub pace: Pace,
}

/// A [`Change`](game::frame::Change) without its points: each merge shows its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Transition {
    /// Another position altogether.
    Cut,
    /// A move.
    Move,
    /// A move taken back.
    Undo,
    /// The same tiles at rest.
    Rest,
}

/// The part of a frame that the 3D board draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    /// The size of the board.
    pub size: Size,
    /// How it follows the update before.
    pub transition: Transition,
    /// Whether the game has ended.
    pub status: Status,
    /// The settings.
    pub look: Look,
    /// The tiles, each on the board and of a real rank.
    pub tiles: Vec<Tile>,
}
