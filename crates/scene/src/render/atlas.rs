//! The digits, drawn once in the system font: their faces in red, and a wider outline in green.

use three_d::context::{RGBA, RGBA8, TEXTURE_2D, UNSIGNED_BYTE};
use three_d::core::{Context, Interpolation, Mipmap, Texture2D, Wrapping};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Document, HtmlCanvasElement};

use super::canvas;
use crate::numerals::{ALPHABET, PROPORTION};

/// The slots along each side of the atlas.
const GRID: u32 = 4;
const SLOT: u32 = 256;
/// A digit's height. The rest of its slot keeps it apart from its neighbours in small mipmaps.
const DIGIT_HEIGHT: f64 = 176.0;
const FONT: &str = "700 240px system-ui, sans-serif";
const OUTLINE_WIDTH: f64 = 52.0;

/// For the shader: the share of a slot's width and height that a glyph fills, and the grid's side.
pub const METRICS: [f32; 3] = {
    let height = DIGIT_HEIGHT as f32 / SLOT as f32;
    [height * PROPORTION, height, GRID as f32]
};

pub fn texture(context: &Context, document: &Document) -> Option<Texture2D> {
    let sheet = draw(document)?;
    let mipmap = Mipmap {
        filter: Interpolation::Linear,
        max_levels: 7,
        max_ratio: 1,
    };
    // The canvas is uploaded as it is, because privacy settings can falsify pixels that are read back.
    // SAFETY: three-d has bound the new texture, and the sheet has the size and format declared.
    Some(unsafe {
        Texture2D::new_unchecked::<[u8; 4]>(
            context,
            GRID * SLOT,
            GRID * SLOT,
            Interpolation::Linear,
            Interpolation::Linear,
            Some(mipmap),
            Wrapping::ClampToEdge,
            Wrapping::ClampToEdge,
            |_| {
                let format = RGBA8 as i32;
                context.tex_image_2d_with_html_canvas(
                    TEXTURE_2D,
                    0,
                    format,
                    RGBA,
                    UNSIGNED_BYTE,
                    &sheet,
                );
            },
        )
    })
}

fn draw(document: &Document) -> Option<HtmlCanvasElement> {
    let sheet = canvas::create_element(document)?;
    sheet.set_width(GRID * SLOT);
    sheet.set_height(GRID * SLOT);
    let pen: CanvasRenderingContext2d = sheet.get_context("2d").ok()??.unchecked_into();
    pen.fill_rect(0.0, 0.0, sheet.width().into(), sheet.height().into());
    pen.set_font(FONT);
    pen.set_text_align("center");
    pen.set_fill_style_str("#ff0");
    pen.set_stroke_style_str("#0f0");
    pen.set_line_width(OUTLINE_WIDTH);
    pen.set_line_join("round");

    // Whatever the font, its zero is stretched to the proportions that numbers are set by.
    let zero = pen.measure_text("0").ok()?;
    let ascent = zero.actual_bounding_box_ascent();
    let descent = zero.actual_bounding_box_descent();
    let scale_x = DIGIT_HEIGHT * f64::from(PROPORTION) / zero.width();
    let scale_y = DIGIT_HEIGHT / (ascent + descent);
    let baseline = (ascent - descent) / 2.0;

    for (slot, character) in (0..).zip(ALPHABET) {
        let [x, y] = [slot % GRID, slot / GRID].map(|place| f64::from(place * SLOT + SLOT / 2));
        pen.set_transform(scale_x, 0.0, 0.0, scale_y, x, y).ok()?;
        pen.stroke_text(character, 0.0, baseline).ok()?;
        pen.fill_text(character, 0.0, baseline).ok()?;
    }
    Some(sheet)
}
