//! The stains of the wood and the inks of the numbers.

use crate::game::Rank;

/// Red, green and blue in sRGB, each from 0 to 1.
pub type Colour = [f32; 3];

/// The ring round the winning block.
pub const GOLD: Colour = rgb(0xffc933);

const DARK_INK: Colour = rgb(0x2a180c);
const PALE_INK: Colour = rgb(0xfffaf0);
const GOLD_INK: Colour = rgb(0xffdf85);

/// From 2 to 2048: bare maple, then washes of apricot and coral, then straw deepening to gold.
const WASHES: [u32; 11] = [
    0xf2e2c4, 0xe6c896, 0xeeb47c, 0xe59a5e, 0xe28b72, 0xd8714e, 0xebd58c, 0xdfbf62, 0xcfa24c,
    0xe89e30, 0xfcc52c,
];
/// From 4096 to 131072: moss, teal, indigo, plum, wine and ebony.
const STAINS: [u32; 6] = [0x47704a, 0x2f6a72, 0x3d5282, 0x65467a, 0x86374a, 0x3b302b];

/// How a block of one rank is finished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    /// The wood, as its top face shows in full light.
    pub wood: Colour,
    /// The number.
    pub ink: Colour,
    /// From 0 for oiled to 1 for lacquered.
    pub gloss: f32,
}

/// The finish of a rank. From 131072 the ink is gold, and beyond it the stains come round again, darker.
pub fn finish(rank: Rank) -> Finish {
    let index = usize::from(rank.saturating_sub(1));
    let Some(deep) = index.checked_sub(WASHES.len()) else {
        return Finish {
            wood: rgb(WASHES[index]),
            ink: DARK_INK,
            gloss: (index as f32 / (WASHES.len() - 1) as f32).powi(3),
        };
    };
    let depth = 1.0 - 0.17 * (deep / STAINS.len()) as f32;
    let is_gilded = deep >= STAINS.len() - 1;
    Finish {
        wood: rgb(STAINS[deep % STAINS.len()]).map(|channel| channel * depth),
        ink: if is_gilded { GOLD_INK } else { PALE_INK },
        gloss: 0.6,
    }
}

/// The wood of the tray: oak on the light page and walnut on the dark one.
pub const fn tray(dark: bool) -> Colour {
    rgb(if dark { 0x6b4e37 } else { 0xac855c })
}

/// The colour that a lost board fades toward, which is the page's.
pub const fn ground(dark: bool) -> Colour {
    rgb(if dark { 0x1c1917 } else { 0xfaf8ef })
}

const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    [
        red as f32 / 255.0,
        green as f32 / 255.0,
        blue as f32 / 255.0,
    ]
}
