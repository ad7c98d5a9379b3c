//! The fixed camera: steep, with a long lens, and framed so that the tray fills the canvas.

use game::{Cell, Size};

use super::layout::{self, HALO_RADIUS, OVERHEAD, Point, RIM_HEIGHT, TABLE, TABLE_MARGIN};

/// The sine and cosine of 23°, the angle between the line of sight and straight down.
const TILT: (f32, f32) = (0.390_731, 0.920_505);
/// The distance to the tray, in lengths of its longer side. Far rows shrink little from here.
const DISTANCE: f32 = 5.0;

/// A view of one board size on a canvas of one shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    distance: f32,
    zoom: [f32; 2],
    /// How far the picture is moved down to centre it.
    drop: f32,
}

impl Camera {
    /// The closest view that shows everything. `aspect` is the canvas's width over its height.
    pub fn framing(size: Size, aspect: f32) -> Self {
        let unframed = Self {
            distance: DISTANCE * f32::from(size.rows().max(size.cols())),
            zoom: [1.0; 2],
            drop: 0.0,
        };
        let (mut right, mut bottom, mut top) = (0.0_f32, 0.0_f32, 0.0_f32);
        for &point in outline(size).as_flattened() {
            let [x, y] = unframed.project(point);
            (right, bottom, top) = (right.max(x.abs()), bottom.min(y), top.max(y));
        }
        let zoom = (aspect / right).min(2.0 / (top - bottom));
        Self {
            zoom: [zoom / aspect, zoom],
            drop: (top + bottom) / 2.0,
            ..unframed
        }
    }

    /// Where the camera is.
    pub fn eye(&self) -> Point {
        [0.0, -self.distance * TILT.0, self.distance * TILT.1]
    }

    /// The rows of the matrix from the scene to clip space.
    pub fn rows(&self) -> [[f32; 4]; 4] {
        let (sin, cos) = TILT;
        let up = [0.0, cos, sin, 0.0];
        let depth = [0.0, sin, -cos, self.distance];
        let clip_x = [self.zoom[0], 0.0, 0.0, 0.0];
        let clip_y = std::array::from_fn(|i| self.zoom[1] * (up[i] - self.drop * depth[i]));
        // The clipping planes are at half and one and a half times the distance.
        let mut clip_z = depth.map(|term| 2.0 * term);
        clip_z[3] -= 1.5 * self.distance;
        [clip_x, clip_y, clip_z, depth]
    }

    /// Where a point shows, from -1 to 1 across and up the canvas.
    pub fn project(&self, [x, y, z]: Point) -> [f32; 2] {
        let [across, up, _, depth] = self.rows().map(|[a, b, c, d]| a * x + b * y + c * z + d);
        [across / depth, up / depth]
    }
}

/// What must be in view: the tray's shadow, its rim, and the ring of gold in the far row.
fn outline(size: Size) -> [[Point; 4]; 3] {
    let tray = layout::tray_half(size);
    let [x, y] = layout::cell_centre(size, Cell::default());
    [
        layout::corners([0.0, 0.0, TABLE], tray.map(|half| half + TABLE_MARGIN)),
        layout::corners([0.0, 0.0, RIM_HEIGHT], tray),
        layout::corners([x, y, OVERHEAD], [HALO_RADIUS, HALO_RADIUS + 0.05]),
    ]
}
