//! The tray and its tiles. It draws the frames that it is given, and knows no game.

mod marks;
mod screen;
mod table;
mod tile;
mod tile_list;

use game::Cell;
use game::frame::View;
use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;
use web_sys::MouseEvent;

pub use self::screen::{Painter, Screen, Step, Way};
pub use self::table::BoardTable;
use self::tile::TileView;
use self::tile_list::Entry;
use crate::browser::label::{Live, live};
use crate::browser::lasting::{on_build, on_click};

#[component]
pub fn Board(
    screen: Screen,
    /// What a screen reader calls it.
    name: Live,
    /// A cell was tapped or clicked.
    on_touch: impl Fn(Cell) + Send + Sync + 'static,
) -> impl IntoView {
    let view = move || match screen.marks().is_blocks {
        true => View::Blocks.name().to_owned(),
        false => View::Flat.name().to_owned(),
    };
    let classes = move || {
        let marks = screen.marks();
        let is_live = if marks.is_live { " live" } else { "" };
        let first = marks
            .first_tile
            .map_or("", |rank| [" first-0", " first-1"][usize::from(rank % 2)]);
        match marks.nudge {
            Some(way) => format!(
                "board{is_live}{first} nudge-{} nudge-{}",
                way.name(),
                marks.nudges % 2
            ),
            None => format!("board{is_live}{first}"),
        }
    };
    let touch = move |event: MouseEvent| {
        if let Some(element) = screen.element() {
            let size = untrack(|| screen.size());
            let index = |offset: i32, length: i32, count: u8| {
                (offset * i32::from(count) / length.max(1)) as u8
            };
            let cell = Cell {
                row: index(event.offset_y(), element.client_height(), size.rows()),
                col: index(event.offset_x(), element.client_width(), size.cols()),
            };
            if size.contains(cell) {
                on_touch(cell);
            }
        }
    };
    // What `<For>` wraps, without its owner a row: those stay listed in their parent for good,
    // which for tiles is a leak with every move.
    let mut listed = screen.tiles.reader();
    let tiles = move || {
        let goal = screen.size().goal();
        let tile = move |_, (_, tile): Entry| (drop, view! { <TileView tile goal /> });
        keyed(listed(), |(id, _)| *id, tile)
    };
    view! {
        // As an application, the board gets the arrow keys even from a screen reader.
        <div
            id="board"
            class=live(classes)
            role="application"
            {..on_click(touch)}
            {..on_build(move |it| *screen.element.write_value() = Some(it.clone()))}
            tabindex="0"
            aria-label=name
            data-rows=live(move || screen.size().rows().to_string())
            data-cols=live(move || screen.size().cols().to_string())
            data-moves=live(move || screen.snapshot().moves.to_string())
            data-status=live(move || screen.snapshot().status.name().to_owned())
            data-kind=live(move || screen.marks().kind.name().to_owned())
            data-view=live(view)
        >
            <div class="cells" inner_html=move || "<i></i>".repeat(screen.size().area()) />
            <div class="tiles" aria-hidden="true">{tiles}</div>
        </div>
    }
}
