//! One tile of the flat board.

use game::figures;
use game::frame::{Role, Tile};
use game::{Rank, tile_value};
use leptos::prelude::*;

use super::tile_list::Drawn;
use crate::browser::label::live;

/// The outer element slides and the face pops.
///
/// It tracks nothing but its own signal: Leptos keeps a dead effect on a signal's list until that
/// signal next changes, so tracking a quiet one would leak with every move.
#[component]
pub fn TileView(tile: ArcRwSignal<Drawn>, goal: Rank) -> impl IntoView {
    let id = tile.get_untracked().0.id;
    let text = |of: fn(Drawn, Rank) -> String| {
        let tile = tile.clone();
        live(move || of(tile.get(), goal))
    };
    let classes = text(|(tile, _), goal| match tile.role {
        Role::Ghost => "tile ghost".to_owned(),
        _ if face_rank(tile) == goal => "tile goal".to_owned(),
        _ => "tile".to_owned(),
    });
    let value = text(|(tile, _), _| tile_value(tile.rank).to_string());
    let row = text(|(tile, _), _| tile.cell.row.to_string());
    let col = text(|(tile, _), _| tile.cell.col.to_string());
    let label = text(|(tile, _), _| figures::tile_label(face_rank(tile)));
    let face_classes = text(|(tile, effect), _| {
        let rank = face_rank(tile);
        format!(
            "face rank-{rank} digits-{} {effect}",
            figures::tile_label(rank).len()
        )
    });
    view! {
        <div class=classes data-id=id.to_string() data-value=value data-row=row data-col=col>
            <div class=face_classes>{label}</div>
        </div>
    }
}

/// The doubled number shows when the two tiles meet, not before.
fn face_rank(tile: Tile) -> Rank {
    tile.rank - u8::from(tile.role == Role::Merged)
}
