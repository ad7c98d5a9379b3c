//! The races on the present board: one to start for each tile, with its record.

use std::collections::BTreeSet;

use game::Rank;
use game::figures::tile_label;
use leptos::prelude::*;
use records::player::past::Listing;
use records::stats::races;

use super::best_time;
use crate::shell::archive::Archive;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::text::{more, speech, text};

#[component]
pub fn RaceList() -> impl IntoView {
    let (dialog, games, archive): (Dialog, Games, Archive) = (need(), need(), need());
    let listing = RwSignal::new(None::<Listing>);
    archive.list_into(listing, dialog);
    let size = games.read(|player| player.session().game.size());
    let records = Memo::new(move |_| {
        let listing = listing.read();
        Some(races::records(size, listing.as_ref()?.summaries()))
    });
    // With those that only a link asks for, if they have a record.
    let tiles = move || {
        let mut tiles = BTreeSet::from_iter(races::offered_tiles(size));
        tiles.extend(records.read().iter().flat_map(|it| it.keys()));
        tiles
    };
    let row = move |tile: Rank| {
        let start = move |_| {
            dialog.close();
            games.act(|player| player.start_race(size, tile, None));
        };
        let record = move || {
            Some(match records.read().as_ref()?.get(&tile) {
                Some(it) => {
                    let moves = text!(more::MoveCount { count: it.moves });
                    format!("{} · {moves}", best_time(Some(it.millis)))
                }
                None => best_time(None),
            })
        };
        let label = tile_label(tile);
        let chip = format!("chip face rank-{tile} digits-{}", label.len());
        view! {
            <button on:click=start>
                <span class=chip aria-hidden="true">{label}</span>
                <span>{text!(more::RaceTo { tile: speech::cell(tile) })}" "<small>{record}</small></span>
            </button>
        }
    };
    view! {
        <h3>{more::RACE.text()}" · "<bdi dir="ltr">{size.to_string()}</bdi></h3>
        <div class="links single races">
            <For each=tiles key=|tile| *tile children=row />
        </div>
        <p class="aside">{more::RACE_RULES.text()}</p>
    }
}
