//! Paints a board and its score on a canvas, in the colours that the style sheets give the page.

use game::Game;
use game::figures::tile_label;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::browser::page;
use crate::text::{intl, more, text};

const WIDTH: f64 = 900.0;
const MARGIN: f64 = 50.0;
const HEAD: f64 = 170.0;
const FOOT: f64 = 100.0;

pub fn paint(canvas: &HtmlCanvasElement, game: &Game) {
    let (rows, cols) = (f64::from(game.size().rows()), f64::from(game.size().cols()));
    let side = WIDTH - 2.0 * MARGIN;
    let gutter = side * (0.046 - 0.0045 * rows.max(cols));
    let pitch = (side - gutter) / rows.max(cols);
    let (across, down) = (cols * pitch + gutter, rows * pitch + gutter);
    canvas.set_width(WIDTH as u32);
    canvas.set_height((HEAD + down + FOOT) as u32);
    let Ok(Some(context)) = canvas.get_context("2d") else {
        return;
    };
    let brush = Brush(context.unchecked_into());
    let left = (WIDTH - across) / 2.0;

    let ink = colour("", "--ink");
    brush.fill(
        &colour("", "--ground"),
        [0.0, 0.0, WIDTH, HEAD + down + FOOT],
        0.0,
    );
    brush.write("2048", &ink, 100.0, "left", [MARGIN, HEAD / 2.0 + 10.0]);
    brush.write(
        &intl::number(game.score()),
        &ink,
        76.0,
        "right",
        [WIDTH - MARGIN, HEAD / 2.0 - 8.0],
    );
    let moves = text!(more::MoveCount {
        count: game.cursor()
    });
    brush.write(
        &moves,
        &colour("", "--ink-soft"),
        32.0,
        "right",
        [WIDTH - MARGIN, HEAD - 32.0],
    );
    brush.fill(
        &colour("", "--tray"),
        [left, HEAD, across, down],
        pitch * 0.075 + gutter * 0.7,
    );
    for cell in game.size().cells() {
        let (x, y) = (
            left + gutter + f64::from(cell.col) * pitch,
            HEAD + gutter + f64::from(cell.row) * pitch,
        );
        let (face, rank) = (pitch - gutter, game.board().get(cell));
        let class = format!("face rank-{rank}");
        brush.fill(
            &colour(&class, if rank == 0 { "--cell" } else { "--paint" }),
            [x, y, face, face],
            pitch * 0.075,
        );
        if rank > 0 {
            let label = tile_label(rank);
            let size = pitch * (1.18 / label.len() as f64).min(0.46);
            brush.write(
                &label,
                &colour(&class, "--number"),
                size,
                "center",
                [x + face / 2.0, y + face * 0.53],
            );
        }
    }
    let location = page::window().location();
    // The mark keeps the address in order on a right-to-left page.
    let site = "\u{200e}".to_owned()
        + &location.host().unwrap_or_default()
        + location
            .pathname()
            .unwrap_or_default()
            .trim_end_matches('/');
    brush.write(
        &site,
        &colour("", "--ink-soft"),
        32.0,
        "center",
        [WIDTH / 2.0, HEAD + down + FOOT / 2.0],
    );
}

/// What a custom property comes to in an element of this class, in the theme of the moment.
fn colour(class: &str, property: &str) -> String {
    let resolve = || {
        let probe: web_sys::HtmlElement =
            page::document().create_element("i").ok()?.unchecked_into();
        probe.set_class_name(class);
        probe
            .style()
            .set_property("color", &format!("var({property})"))
            .ok()?;
        page::document().body()?.append_child(&probe).ok()?;
        let style = page::window().get_computed_style(&probe).ok().flatten();
        let colour = style.and_then(|it| it.get_property_value("color").ok());
        probe.remove();
        colour
    };
    resolve().unwrap_or_default()
}

struct Brush(CanvasRenderingContext2d);

impl Brush {
    fn fill(&self, colour: &str, [x, y, width, height]: [f64; 4], corner: f64) {
        self.0.set_fill_style_str(colour);
        self.0.begin_path();
        // Safari 15 has no `roundRect`.
        let (right, bottom) = (x + width, y + height);
        self.0.move_to(x + corner, y);
        for side in [(right, y), (right, bottom), (x, bottom), (x, y), (right, y)].windows(2) {
            _ = self
                .0
                .arc_to(side[0].0, side[0].1, side[1].0, side[1].1, corner);
        }
        self.0.fill();
    }

    fn write(&self, text: &str, colour: &str, size: f64, align: &str, [x, y]: [f64; 2]) {
        self.0.set_fill_style_str(colour);
        self.0
            .set_font(&format!("700 {}px system-ui, sans-serif", size as u32));
        self.0.set_text_align(align);
        self.0.set_text_baseline("middle");
        _ = self
            .0
            .fill_text_with_max_width(text, x, y, WIDTH - 2.0 * MARGIN);
    }
}
