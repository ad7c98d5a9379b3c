//! One tile of the flat board.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use game::figures;
use game::frame::{Role, Tile};
use game::{Rank, tile_value};
use leptos::prelude::*;

use crate::browser::label::live;

/// The outer element slides and the face pops.
///
/// It tracks nothing but its own signal: Leptos keeps a dead effect on a signal's list until that
/// signal next changes, so tracking a quiet one would leak with every move.
#[component]
pub fn TileView(tile: ArcRwSignal<Tile>, goal: Rank) -> impl IntoView {
    let first = tile.get_untracked();
    let text = |of: fn(Tile) -> String| {
        let tile = tile.clone();
        live(move || of(tile.get()))
    };
    let outer = tile.clone();
    let classes = live(move || match outer.get() {
        tile if tile.role == Role::Ghost => "tile ghost".to_owned(),
        tile if face_rank(tile) == goal => "tile goal".to_owned(),
        _ => "tile".to_owned(),
    });
    let value = text(|tile| tile_value(tile.rank).to_string());
    let row = text(|tile| tile.cell.row.to_string());
    let col = text(|tile| tile.cell.col.to_string());
    let label = text(|tile| figures::tile_label(face_rank(tile)));
    let has_merged = AtomicBool::new(false);
    let face_classes = move || {
        let tile = tile.get();
        has_merged.fetch_or(tile.rank > first.rank, Relaxed);
        let entrance = match (has_merged.load(Relaxed), first.role) {
            // Two names for one animation: a change of name is what restarts it.
            (true, _) => ["pop-0", "pop-1"][usize::from(tile.rank % 2)],
            (false, Role::Spawned) => "spawn",
            (false, _) => "dealt",
        };
        let rank = face_rank(tile);
        let digits = figures::tile_label(rank).len();
        format!("face rank-{rank} digits-{digits} {entrance}")
    };
    view! {
        <div class=classes data-id=first.id.to_string() data-value=value data-row=row data-col=col>
            <div class=live(face_classes)>{label}</div>
        </div>
    }
}

/// The doubled number shows when the two tiles meet, not before.
fn face_rank(tile: Tile) -> Rank {
    tile.rank - u8::from(tile.role == Role::Merged)
}
