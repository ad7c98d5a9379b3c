//! The stains of the wood and the inks of the numbers.

use game::Rank;
use game::frame::Palette;

/// Red, green and blue in sRGB, each from 0 to 1.
pub type Colour = [f32; 3];

/// The ring round the winning block.
pub const GOLD: Colour = rgb(0xffc933);

/// The wood and the ink from 2 to 131072, as `style/tiles.css` has them for the flat tiles.
const STAINS: [(u32, u32); 17] = [
    (0xf5eee4, 0x4a3d31),
    (0xedd3a8, 0x43352a),
    (0xf9b361, 0x33261a),
    (0xf08c3b, 0x2b1a0e),
    (0xe85b23, 0x1c0e05),
    (0xcc2a1a, 0xffffff),
    (0xa90938, 0xffffff),
    (0x8d1c6d, 0xffffff),
    (0x63075c, 0xffffff),
    (0x2f1589, 0xffd451),
    (0xffcb1f, 0x33261a),
    (0x21805c, 0xffffff),
    (0x17497d, 0xffffff),
    (0x0a7c91, 0xffffff),
    (0x123f2a, 0xffffff),
    (0x2f62e0, 0xffffff),
    (0x211d1a, 0xffd451),
];
/// As `style/palettes.css` has them.
const CLASSIC: [(u32, u32); UP_TO_GOLD] = [
    (0xeee4da, 0x5a524a),
    (0xede0c8, 0x5a524a),
    (0xf2b179, 0x2b1a0e),
    (0xf59563, 0x2b1a0e),
    (0xf67c5f, 0x2b1a0e),
    (0xf65e3b, 0x2b1a0e),
    (0xedcf72, 0x2b1a0e),
    (0xedcc61, 0x2b1a0e),
    (0xedc850, 0x2b1a0e),
    (0xedc53f, 0x2b1a0e),
    (0xedc22e, 0x2b1a0e),
];
const CLEAR: [(u32, u32); UP_TO_GOLD] = [
    (0xfdffef, 0x111111),
    (0x9dcef9, 0x111111),
    (0xefb754, 0x111111),
    (0x629be2, 0x111111),
    (0xc3751d, 0x111111),
    (0x1f62c4, 0xffffff),
    (0x8d4b1a, 0xffffff),
    (0x153684, 0xffffff),
    (0x4b2303, 0xffffff),
    (0x0e0827, 0xffffff),
    (0xffe445, 0x111111),
];
/// The stains up to 2048 grow glossier. The later ones are the deep tones.
const UP_TO_GOLD: usize = 11;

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

/// The finish of a rank. Beyond 131072 the deep tones come round again, darker.
pub fn finish(rank: Rank, palette: Palette) -> Finish {
    let index = usize::from(rank.saturating_sub(1));
    let deep_tones = STAINS.len() - UP_TO_GOLD;
    let (stain, round, gloss) = match index.checked_sub(UP_TO_GOLD) {
        None => (index, 0, (index as f32 / (UP_TO_GOLD - 1) as f32).powi(3)),
        Some(deep) => (UP_TO_GOLD + deep % deep_tones, deep / deep_tones, 0.6),
    };
    let own = match palette {
        Palette::Classic => CLASSIC.get(stain),
        Palette::Clear => CLEAR.get(stain),
        Palette::Warm | Palette::Black => None,
    };
    let (wood, ink) = *own.unwrap_or(&STAINS[stain]);
    Finish {
        wood: rgb(wood).map(|channel| channel * (1.0 - 0.17 * round as f32)),
        ink: rgb(ink),
        gloss,
    }
}

/// The wood of the tray: oak on the light page and walnut on the dark one.
pub const fn tray(dark: bool) -> Colour {
    rgb(if dark { 0x6b4e37 } else { 0xac855c })
}

/// The colour that a lost board fades toward, which is the page's.
pub const fn ground(dark: bool, palette: Palette) -> Colour {
    rgb(match palette {
        Palette::Black => 0,
        _ if dark => 0x1c1917,
        _ => 0xfaf8ef,
    })
}

const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    [
        red as f32 / 255.0,
        green as f32 / 255.0,
        blue as f32 / 255.0,
    ]
}
