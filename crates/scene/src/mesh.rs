//! The two shapes. Each is a profile swept round a rounded rectangle, as a router would cut it.

use std::f32::consts::FRAC_PI_2;

use game::Size;

use super::layout::{
    self, BLOCK_BEVEL, BLOCK_CORNER, BLOCK_HALF, BLOCK_HEIGHT, FLOOR_CORNER, Point, RIM_HEIGHT,
    RIM_WIDTH, TABLE,
};

const CORNER_STEPS: u8 = 7;
const BEVEL_STEPS: u8 = 4;
const RIM_BEVEL: f32 = 0.04;
const FOOT_BEVEL: f32 = 0.025;

/// Triangles that run anticlockwise when seen from outside.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    /// Each vertex's place.
    pub positions: Vec<Point>,
    /// Each vertex's unit normal.
    pub normals: Vec<[f32; 3]>,
    /// Three vertices a triangle.
    pub indices: Vec<u16>,
}

/// A point of a profile.
#[derive(Clone, Copy)]
struct Station {
    /// How far in from the outline it lies.
    inset: f32,
    z: f32,
    /// Its normal, in quarter turns: 0 faces out, 1 up and 2 in.
    facing: f32,
}

/// A block standing on the origin.
pub fn block() -> Mesh {
    let foot = bevel(FOOT_BEVEL, FOOT_BEVEL, FOOT_BEVEL, -1.0);
    let top = bevel(BLOCK_BEVEL, BLOCK_HEIGHT - BLOCK_BEVEL, BLOCK_BEVEL, 0.0);
    sweep([BLOCK_HALF; 2], BLOCK_CORNER, &[foot, top].concat())
}

/// The tray for a board: outer wall, rim, inner wall and floor.
pub fn tray(size: Size) -> Mesh {
    let shoulder = RIM_HEIGHT - RIM_BEVEL;
    let foot_of_wall = |facing| Station {
        inset: RIM_WIDTH,
        z: 0.0,
        facing,
    };
    let profile = [
        bevel(RIM_BEVEL, TABLE + RIM_BEVEL, RIM_BEVEL, -1.0),
        bevel(RIM_BEVEL, shoulder, RIM_BEVEL, 0.0),
        bevel(RIM_WIDTH - RIM_BEVEL, shoulder, RIM_BEVEL, 1.0),
        vec![foot_of_wall(2.0), foot_of_wall(1.0)],
    ];
    let corner = FLOOR_CORNER + RIM_WIDTH;
    sweep(layout::tray_half(size), corner, &profile.concat())
}

/// A quarter circle about the point (`inset`, `z`), turning on from `facing`.
fn bevel(inset: f32, z: f32, radius: f32, facing: f32) -> Vec<Station> {
    let station = |step| {
        let facing = facing + f32::from(step) / f32::from(BEVEL_STEPS);
        let (up, out) = (facing * FRAC_PI_2).sin_cos();
        Station {
            inset: inset - radius * out,
            z: z + radius * up,
            facing,
        }
    };
    (0..=BEVEL_STEPS).map(station).collect()
}

/// Makes a loop of vertices for each station, joins each to the next, and fills the last.
fn sweep(half: [f32; 2], corner: f32, profile: &[Station]) -> Mesh {
    const LOOP: u16 = 4 * (CORNER_STEPS as u16 + 1);

    let mut mesh = Mesh::default();
    let pivots = layout::corners([0.0; 3], half.map(|half| half - corner));
    for station in profile {
        let (up, out) = (station.facing * FRAC_PI_2).sin_cos();
        let radius = corner - station.inset;
        for (quarter, [x, y, _]) in (0_u8..).zip(pivots) {
            for step in 0..=CORNER_STEPS {
                let turn = f32::from(quarter) + f32::from(step) / f32::from(CORNER_STEPS);
                let (sin, cos) = (turn * FRAC_PI_2).sin_cos();
                let position = [x + radius * cos, y + radius * sin, station.z];
                mesh.positions.push(position);
                mesh.normals.push([out * cos, out * sin, up]);
            }
        }
    }
    let last_loop = mesh.positions.len() as u16 - LOOP;
    for here in 0..last_loop {
        let next = here - here % LOOP + (here + 1) % LOOP;
        let quad = [here, next, next + LOOP, here, next + LOOP, here + LOOP];
        mesh.indices.extend(quad);
    }
    for here in last_loop + 1..last_loop + LOOP - 1 {
        mesh.indices.extend([last_loop, here, here + 1]);
    }
    mesh
}
