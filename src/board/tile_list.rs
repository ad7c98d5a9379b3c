//! The list of tiles on the flat board, keyed by their stable ids.

use game::frame::{Change, Role, Tile, TileId};
use leptos::prelude::*;

/// A tile, and the class that animates its face.
pub type Drawn = (Tile, &'static str);

/// A tile's id, and a signal of its own, so that a move redraws only the tiles that it changed.
pub type Entry = (TileId, ArcRwSignal<Drawn>);

/// The tiles, newest first.
#[derive(Clone, Copy, Default)]
pub struct TileList(RwSignal<Vec<Entry>>);

impl TileList {
    /// Takes the tracker's tiles. One that is already listed keeps its signal.
    pub fn follow(self, tiles: &[Tile], change: Change) {
        let before = self.0.get_untracked();
        let mut listed = Vec::new();
        for &tile in tiles {
            let known = before.iter().find(|(id, _)| *id == tile.id);
            let signal = known.map_or_else(
                || ArcRwSignal::new((tile, "dealt")),
                |(_, signal)| signal.clone(),
            );
            let last = signal.get_untracked();
            let effect = match tile.role {
                // Two names for one animation: a change of name is what restarts it.
                Role::Merged => ["pop-0", "pop-1"][usize::from(tile.rank % 2)],
                Role::Spawned => "spawn",
                _ if known.is_none() || change == Change::Rest => last.1,
                // A turn ends the effects of the last, which would cost three frames to end by themselves.
                _ => "",
            };
            if last != (tile, effect) {
                signal.set((tile, effect));
            }
            listed.push((tile.id, signal));
        }
        self.0.set(listed);
    }

    /// A tracked reader for a keyed list, which lets new tiles in one a render.
    ///
    /// A keyed list re-inserts the nodes that it keeps when several arrive ahead of them at once, as
    /// after an undo or two moves in one task, and a re-inserted node jumps instead of sliding.
    /// The extra renders are microtasks, so they all come before the next paint.
    pub fn reader(self) -> impl FnMut() -> Vec<Entry> + Send {
        let mut first_unseen = 0;
        move || {
            let mut tiles = self.0.get();
            if let Some(newcomers @ 2..) = tiles.iter().position(|(id, _)| *id < first_unseen) {
                tiles.drain(..newcomers - 1);
                leptos::task::spawn_local(async move { self.0.notify() });
            }
            first_unseen = tiles.first().map_or(0, |(newest, _)| newest + 1);
            tiles
        }
    }
}
