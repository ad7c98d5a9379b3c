//! What differs between the copies in one draw call, packed as the shaders read it.

use game::frame::Palette;
use three_d::core::{Context, InstanceBuffer, Program};

use crate::palette;
use crate::pose::Block;
use crate::sprites::{Shape, Sprite};

const ATTRIBUTES: [&str; 3] = ["place", "paint", "detail"];

/// One value for each of the [`ATTRIBUTES`].
type Instance = [[f32; 4]; 3];

pub struct Instances([InstanceBuffer<[f32; 4]>; 3]);

impl Instances {
    pub fn new(context: &Context) -> Self {
        Self(ATTRIBUTES.map(|_| InstanceBuffer::new(context)))
    }

    pub fn fill(&mut self, instances: impl Iterator<Item = Instance>) {
        let instances: Vec<_> = instances.collect();
        for (attribute, buffer) in self.0.iter_mut().enumerate() {
            let column: Vec<_> = instances.iter().map(|row| row[attribute]).collect();
            buffer.fill(&column);
        }
    }

    pub fn count(&self) -> u32 {
        self.0[0].instance_count()
    }

    pub fn bind(&self, program: &Program) {
        for (name, buffer) in ATTRIBUTES.into_iter().zip(&self.0) {
            if program.requires_attribute(name) {
                program.use_instance_attribute(name, buffer);
            }
        }
    }
}

/// As `block.vert` reads it.
pub fn block(block: &Block, palette: Palette) -> Instance {
    let [x, y, z] = block.base;
    let finish = palette::finish(block.rank, palette);
    let [red, green, blue] = finish.wood;
    // Four numbers from the id say where in the log the block was cut, so its grain travels with it.
    let cut = block
        .id
        .wrapping_add(1)
        .wrapping_mul(0x9e37_79b9)
        .to_le_bytes();
    [
        [x, y, z, block.scale],
        [red, green, blue, finish.gloss],
        cut.map(|byte| f32::from(byte) / 255.0),
    ]
}

/// As `sprite.vert` reads it. The shapes' numbers are those in `sprite.frag`.
pub fn sprite(sprite: &Sprite) -> Instance {
    let [x, y, z] = sprite.centre;
    let [red, green, blue] = sprite.colour;
    let (shape, glyph) = match sprite.shape {
        Shape::Glyph(index) => (0.0, index),
        Shape::OutlinedGlyph(index) => (1.0, index),
        Shape::Particle => (2.0, 0),
        Shape::Ring => (3.0, 0),
    };
    [
        [x, y, z, 1.0],
        [red, green, blue, sprite.opacity],
        [sprite.half[0], sprite.half[1], shape, glyph.into()],
    ]
}
