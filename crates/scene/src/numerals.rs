//! Sets numbers in type. Digits are drawn to fixed proportions, so no font has to be measured here.

use game::{Rank, tile_value};

/// The characters that can be set. A [`Glyph`] names one by its place here.
pub const ALPHABET: [&str; 11] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "+"];
/// A digit's natural width, side bearings included, over its height.
pub const PROPORTION: f32 = 0.78;

const PLUS: u8 = 10;
/// Long numbers are condensed this far before they are made smaller.
const NARROWEST: f32 = 0.66;
const LINE_WIDTH: f32 = 0.72;
const LINE_SPACING: f32 = 1.3;
const LONGEST_LINE: usize = 6;
/// The height of numbers of one or two digits, and of longer ones.
const LABEL_HEIGHTS: (f32, f32) = (0.35, 0.28);
const POINTS_HEIGHT: f32 = 0.17;

/// One character, placed about the middle of its number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    /// Its place in the [`ALPHABET`].
    pub index: u8,
    /// Its middle.
    pub offset: [f32; 2],
    /// Its width and height.
    pub size: [f32; 2],
}

/// The number on a block, as large as its top face allows. Seven digits or more take two lines.
pub fn label(rank: Rank) -> Vec<Glyph> {
    let digits = digits(tile_value(rank));
    let lines = digits.len().div_ceil(LONGEST_LINE);
    let per_line = digits.len().div_ceil(lines);
    let tallest = if digits.len() <= 2 {
        LABEL_HEIGHTS.0
    } else {
        LABEL_HEIGHTS.1
    };
    let width = (LINE_WIDTH / per_line as f32).min(tallest * PROPORTION);
    let height = (width / NARROWEST).min(tallest);
    let mut glyphs = Vec::new();
    for (index, line) in digits.chunks(per_line).enumerate() {
        let y = -centred(index, lines) * height * LINE_SPACING;
        glyphs.extend(set_line(line, y, [width, height]));
    }
    glyphs
}

/// What a merge to this rank scored, such as `+64`.
pub fn points(rank: Rank) -> Vec<Glyph> {
    let mut line = digits(tile_value(rank));
    line.insert(0, PLUS);
    let width = (1.0 / line.len() as f32).min(POINTS_HEIGHT * PROPORTION);
    set_line(&line, 0.0, [width, width / PROPORTION]).collect()
}

fn set_line(line: &[u8], y: f32, size: [f32; 2]) -> impl Iterator<Item = Glyph> {
    line.iter().enumerate().map(move |(place, &index)| Glyph {
        index,
        offset: [centred(place, line.len()) * size[0], y],
        size,
    })
}

/// How many places from the middle of a run an item is.
fn centred(index: usize, count: usize) -> f32 {
    index as f32 - (count - 1) as f32 / 2.0
}

fn digits(value: u64) -> Vec<u8> {
    let places = (0..=value.max(1).ilog10()).rev();
    let digit = |place| (value / 10_u64.pow(place) % 10) as u8;
    places.map(digit).collect()
}
