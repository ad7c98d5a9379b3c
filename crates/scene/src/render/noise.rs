//! The texture that the grain is made from. Looking noise up is cheaper than computing it.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use three_d::core::{Context, Interpolation, Mipmap, Texture2D, Wrapping};

/// `wood.glsl` divides by the same number.
const SIDE: u32 = 128;

/// Repeating white noise. Its mipmaps smooth away fibres that are finer than a pixel.
pub fn texture(context: &Context) -> Texture2D {
    let mut texels = vec![0; (SIDE * SIDE) as usize];
    Xoshiro256PlusPlus::seed_from_u64(2048).fill_bytes(&mut texels);
    let mipmap = Mipmap {
        filter: Interpolation::Linear,
        max_levels: SIDE.ilog2(),
        max_ratio: 1,
    };
    let texture = Texture2D::new_empty::<u8>(
        context,
        SIDE,
        SIDE,
        Interpolation::Linear,
        Interpolation::Linear,
        Some(mipmap),
        Wrapping::Repeat,
        Wrapping::Repeat,
    );
    texture.fill(&texels);
    texture
}
