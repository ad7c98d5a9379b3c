//! The flat things of a pose: numbers, particles, floating points and the ring of gold.

use std::f32::consts::TAU;

use game::frame::Palette;

use super::easing::ease_out;
use super::layout::{BLOCK_HALF, HALO_RADIUS, OVERHEAD, Point};
use super::numerals::{self, Glyph};
use super::palette::{self, Colour, GOLD};
use super::pose::{Block, Burst, Halo, Pose};

/// Keeps a number just clear of its face in the depth buffer.
const INK_THICKNESS: f32 = 0.004;

/// A ring of particles.
struct Spray {
    count: u8,
    /// How far beyond the block's edge the fastest flies.
    reach: f32,
}

const SHAVINGS: Spray = Spray {
    count: 18,
    reach: 0.34,
};
const SPARKS: Spray = Spray {
    count: 36,
    reach: 0.95,
};

/// What a sprite shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A character of the [`numerals::ALPHABET`].
    Glyph(u8),
    /// The same with a dark edge, to be read over anything.
    OutlinedGlyph(u8),
    /// A disc.
    Particle,
    /// A ring of metal that glows.
    Ring,
}

/// A level rectangle with a shape on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// What it shows.
    pub shape: Shape,
    /// Its middle.
    pub centre: Point,
    /// Half the shape's width and height. Its edge or glow may reach further.
    pub half: [f32; 2],
    /// Its colour.
    pub colour: Colour,
    /// From 0 to 1.
    pub opacity: f32,
}

/// All the sprites of a pose, in the order to paint them.
pub fn of(pose: &Pose) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    for block in &pose.blocks {
        sprites.extend(label(block, pose.palette));
    }
    if let Some(halo) = pose.halo {
        sprites.push(ring(halo));
        if let Some(progress) = halo.sparks {
            sprites.extend(particles(&SPARKS, halo.centre, GOLD, progress));
        }
    }
    for burst in &pose.bursts {
        let wood = palette::finish(burst.rank, pose.palette).wood;
        let pale = wood.map(|channel| 0.3 + 0.7 * channel);
        sprites.extend(particles(&SHAVINGS, burst.centre, pale, burst.progress));
        sprites.extend(floating_points(burst));
    }
    sprites
}

/// The number on a block's top face.
pub fn label(block: &Block, palette: Palette) -> impl Iterator<Item = Sprite> {
    let [x, y, z] = block.top();
    let Block { rank, scale, .. } = *block;
    let ink = palette::finish(rank, palette).ink;
    let glyphs = numerals::label(rank).into_iter();
    glyphs.map(move |glyph| lettering(glyph, [x, y, z + INK_THICKNESS], scale, ink))
}

/// They start above the block's number, so that it can be read throughout.
fn floating_points(burst: &Burst) -> impl Iterator<Item = Sprite> {
    let Burst {
        centre: [x, y],
        rank,
        progress,
    } = *burst;
    let middle = [x, y + 0.28 + 0.2 * ease_out(progress), OVERHEAD];
    numerals::points(rank).into_iter().map(move |glyph| Sprite {
        shape: Shape::OutlinedGlyph(glyph.index),
        opacity: vanishing(progress),
        ..lettering(glyph, middle, 1.0, [1.0; 3])
    })
}

fn lettering(glyph: Glyph, [x, y, z]: Point, scale: f32, colour: Colour) -> Sprite {
    Sprite {
        shape: Shape::Glyph(glyph.index),
        centre: [x + glyph.offset[0] * scale, y + glyph.offset[1] * scale, z],
        half: glyph.size.map(|side| side * scale / 2.0),
        colour,
        opacity: 1.0,
    }
}

fn ring(halo: Halo) -> Sprite {
    let [x, y] = halo.centre;
    Sprite {
        shape: Shape::Ring,
        centre: [x, y, OVERHEAD],
        half: [HALO_RADIUS * (0.7 + 0.3 * halo.strength); 2],
        colour: GOLD,
        opacity: halo.strength,
    }
}

fn particles(
    spray: &Spray,
    [x, y]: [f32; 2],
    colour: Colour,
    progress: f32,
) -> impl Iterator<Item = Sprite> {
    let Spray { count, reach } = *spray;
    (0..count).map(move |index| {
        // Steps of the golden ratio vary the particles evenly, with no generator.
        let vigour = 0.55 + 0.45 * (f32::from(index) * 0.618).fract();
        let radius = BLOCK_HALF + reach * vigour * ease_out(progress);
        let (sin, cos) = (TAU * f32::from(index) / f32::from(count)).sin_cos();
        Sprite {
            shape: Shape::Particle,
            centre: [x + radius * cos, y + radius * sin, OVERHEAD],
            half: [0.046 * vigour * (1.0 - 0.6 * progress); 2],
            colour,
            opacity: vanishing(progress),
        }
    })
}

/// An opacity that holds for a while, then goes.
fn vanishing(progress: f32) -> f32 {
    1.0 - progress.powi(3)
}
