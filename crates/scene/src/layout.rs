//! Where things stand and how big they are.
//!
//! The unit is the distance between two cells. The origin is the middle of the tray's floor, with
//! x to the right, y away from the player and z up.

use game::{Cell, Size};

/// A place in the scene.
pub type Point = [f32; 3];

/// Half the side of a block.
pub const BLOCK_HALF: f32 = 0.435;
/// The height of a block.
pub const BLOCK_HEIGHT: f32 = 0.32;
/// The radius of a block's upright corners.
pub const BLOCK_CORNER: f32 = 0.085;
/// The radius of the edge round a block's top face.
pub const BLOCK_BEVEL: f32 = 0.045;
/// How far the winning block rises.
pub const LIFT: f32 = 0.32;
/// The scale of a merged block at the height of its pop.
pub const POP_SCALE: f32 = 1.13;
/// The z of particles, points and the ring of gold: clear of every block on the floor, even in mid-pop.
pub const OVERHEAD: f32 = BLOCK_HEIGHT * POP_SCALE + 0.02;
/// The radius of the ring of gold, which passes between the winner and its neighbours' numbers.
pub const HALO_RADIUS: f32 = 0.615;

/// The width of the tray's rim.
pub const RIM_WIDTH: f32 = 0.13;
/// The height of the rim above the floor.
pub const RIM_HEIGHT: f32 = 0.15;
/// The radius of the floor's corners.
pub const FLOOR_CORNER: f32 = 0.14;
/// The z of the table that the tray stands on.
pub const TABLE: f32 = -0.14;
/// How far the tray's shadow spreads over the table. The tray also shakes within this room.
pub const TABLE_MARGIN: f32 = 0.11;

/// The room between the outer cells and the rim.
const FLOOR_PADDING: f32 = 0.04;

/// The middle of a cell.
pub fn cell_centre(size: Size, cell: Cell) -> [f32; 2] {
    [
        f32::from(cell.col) - f32::from(size.cols() - 1) / 2.0,
        f32::from(size.rows() - 1) / 2.0 - f32::from(cell.row),
    ]
}

/// Half the width and depth of the tray's floor.
pub fn floor_half(size: Size) -> [f32; 2] {
    [size.cols(), size.rows()].map(|cells| f32::from(cells) / 2.0 + FLOOR_PADDING)
}

/// Half the width and depth of the whole tray.
pub fn tray_half(size: Size) -> [f32; 2] {
    floor_half(size).map(|half| half + RIM_WIDTH)
}

/// The corners of a level rectangle.
pub fn corners([x, y, z]: Point, [half_x, half_y]: [f32; 2]) -> [Point; 4] {
    [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]
        .map(|(side_x, side_y)| [x + side_x * half_x, y + side_y * half_y, z])
}
