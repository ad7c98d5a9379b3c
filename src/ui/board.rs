//! The tray and its tiles.

use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;

use super::stage::Stage;
use super::tile::TileView;
use super::tile_list::Entry;
use crate::frame::View;

#[component]
pub fn Board(stage: Stage) -> impl IntoView {
    let hint = move || {
        let (board, direction) = stage.cues().hint?;
        (board == stage.snapshot().board).then(|| direction.name())
    };
    let view = move || match stage.cues().is_blocks {
        true => View::Blocks.name().to_owned(),
        false => View::Flat.name().to_owned(),
    };
    let classes = move || {
        let cues = stage.cues();
        let live = if cues.is_live && !cues.is_replay {
            " live"
        } else {
            ""
        };
        match cues.nudge {
            Some(way) => format!("board{live} nudge-{} nudge-{}", way.name(), cues.nudges % 2),
            None => format!("board{live}"),
        }
    };
    // What `<For>` wraps, without its owner a row: those stay listed in their parent for good,
    // which for tiles is a leak with every move.
    let mut listed = stage.tiles.reader();
    let tiles = move || {
        let goal = stage.size().goal();
        let tile = move |_, (_, tile): Entry| (drop, view! { <TileView tile goal /> });
        keyed(listed(), |(id, _)| *id, tile)
    };
    view! {
        // As an application, the board gets the arrow keys even from a screen reader.
        <div
            id="board"
            class=classes
            role="application"
            tabindex="0"
            aria-label="Board. Arrow keys move, B reads the board, 1 to 8 read a row."
            data-rows=move || stage.size().rows().to_string()
            data-cols=move || stage.size().cols().to_string()
            data-moves=move || stage.snapshot().moves.to_string()
            data-status=move || stage.snapshot().status.name().to_owned()
            data-view=view
            data-hint=hint
        >
            <div class="cells" inner_html=move || "<i></i>".repeat(stage.size().area()) />
            <div class="tiles" aria-hidden="true">{tiles}</div>
        </div>
    }
}
