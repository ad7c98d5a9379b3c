//! The board at one instant.

use game::frame::{Palette, TileId};
use game::{Rank, Size};

use super::layout::{BLOCK_HEIGHT, Point};

/// Everything that a picture is drawn from.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    /// The size of the board.
    pub size: Size,
    /// Whether the page has its dark theme.
    pub dark: bool,
    pub palette: Palette,
    /// The blocks that can be seen.
    pub blocks: Vec<Block>,
    /// The merges that are throwing particles.
    pub bursts: Vec<Burst>,
    /// The ring round the winning block.
    pub halo: Option<Halo>,
    /// How far the tray has shaken to the right.
    pub shake: f32,
    /// From 0 in play to 1 when the game is lost.
    pub fade: f32,
}

/// A tile as a piece of wood.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    /// Its tile's id, which also picks its grain.
    pub id: TileId,
    /// The rank that it shows.
    pub rank: Rank,
    /// The middle of its underside.
    pub base: Point,
    /// 1 at rest.
    pub scale: f32,
}

impl Block {
    /// The middle of its top face.
    pub fn top(&self) -> Point {
        let [x, y, z] = self.base;
        [x, y, z + BLOCK_HEIGHT * self.scale]
    }
}

/// The particles and floating points of one merge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    /// The middle of the cell where the blocks met.
    pub centre: [f32; 2],
    /// The rank that they made.
    pub rank: Rank,
    /// From 0 to 1.
    pub progress: f32,
}

/// The ring of gold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Halo {
    /// The middle of the winning block, seen from above.
    pub centre: [f32; 2],
    /// From 0 to 1, as the block rises.
    pub strength: f32,
    /// The progress of the sparks, while they fly.
    pub sparks: Option<f32>,
}
