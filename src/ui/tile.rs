use leptos::prelude::*;

use super::stage::Stage;
use crate::game::tile_value;
use crate::tracker::{Role, Tile};
use crate::words;

/// One tile, from its `first` appearance on. The outer element slides and the face pops.
#[component]
pub fn TileView(stage: Stage, first: Tile) -> impl IntoView {
    // `<For>` does not run a child again for a key that it knows, so a tile follows itself.
    let tile = move || stage.tile(first.id).unwrap_or(first);
    // The doubled number shows when the two tiles meet, not before.
    let face_rank = move || {
        let tile = tile();
        tile.rank - u8::from(tile.role == Role::Merged)
    };
    let classes = move || match tile().role {
        Role::Ghost => "tile ghost".to_owned(),
        _ => "tile".to_owned(),
    };
    let mut has_merged = false;
    let face_classes = move || {
        let (rank, rank_to_come) = (face_rank(), tile().rank);
        has_merged |= rank_to_come > first.rank;
        let entrance = match (has_merged, first.role) {
            // Two names for one animation: a change of name is what restarts it.
            (true, _) => ["pop-0", "pop-1"][usize::from(rank_to_come % 2)],
            (false, Role::Spawned) => "spawn",
            (false, _) => "dealt",
        };
        let digits = words::tile_label(rank).len();
        let is_goal = rank == stage.size().goal();
        let goal = if is_goal { " goal" } else { "" };
        format!("face rank-{rank} digits-{digits} {entrance}{goal}")
    };
    view! {
        <div
            class=classes
            data-id=first.id.to_string()
            data-value=move || tile_value(tile().rank).to_string()
            data-row=move || tile().cell.row.to_string()
            data-col=move || tile().cell.col.to_string()
        >
            <div class=face_classes>{move || words::tile_label(face_rank())}</div>
        </div>
    }
}
