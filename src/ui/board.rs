//! The tray and its tiles.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

use super::stage::Stage;
use super::tile::TileView;
use crate::formats::link::View;
use crate::tracker::Tile;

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
    let listed = one_newcomer_a_render(stage);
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
            <div class="tiles" aria-hidden="true">
                <For each=listed key=|tile| tile.id let:first>
                    <TileView stage first />
                </For>
            </div>
        </div>
    }
}

/// The tile list, with new tiles let in one a render.
///
/// A keyed list re-inserts the nodes that it keeps when several arrive ahead of them at once, as
/// after an undo or two moves in one task, and a re-inserted node jumps instead of sliding.
/// The extra renders are microtasks, so they all come before the next paint.
fn one_newcomer_a_render(stage: Stage) -> impl Fn() -> Vec<Tile> + Send + Clone + 'static {
    let first_unlisted = Arc::new(AtomicU32::new(0));
    move || {
        let mut tiles = stage.tiles();
        let unlisted = first_unlisted.load(Ordering::Relaxed);
        let newcomers = tiles.iter().position(|tile| tile.id < unlisted);
        if let Some(newcomers @ 2..) = newcomers {
            tiles.drain(..newcomers - 1);
            leptos::task::spawn_local(async move { stage.redraw() });
        }
        let next = tiles.first().map_or(0, |newest| newest.id + 1);
        first_unlisted.store(next, Ordering::Relaxed);
        tiles
    }
}
