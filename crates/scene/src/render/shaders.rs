//! The GPU programs, put together from the files in `shaders/`.

use three_d::core::{Context, Program};

/// Joins shader files, since GLSL has no includes.
macro_rules! glsl {
    ($($file:literal),+) => {
        concat!(include_str!("shaders/common.glsl"), $(include_str!(concat!("shaders/", $file))),+)
    };
}

pub struct Shaders {
    pub shade: Program,
    pub table: Program,
    pub tray: Program,
    pub block: Program,
    pub sprite: Program,
}

impl Shaders {
    pub fn compile(context: &Context) -> Option<Self> {
        let link = |vertex, fragment| Program::from_source(context, vertex, fragment).ok();
        Some(Self {
            shade: link(glsl!("shade.vert"), glsl!("shade.frag"))?,
            table: link(glsl!("table.vert"), glsl!("table.frag"))?,
            tray: link(glsl!("tray.vert"), glsl!("wood.glsl", "tray.frag"))?,
            block: link(glsl!("block.vert"), glsl!("wood.glsl", "block.frag"))?,
            sprite: link(glsl!("sprite.vert"), glsl!("sprite.frag"))?,
        })
    }
}
