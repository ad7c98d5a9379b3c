//! The menu's page of races: one to start for each tile, with its record.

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
use crate::shell::widgets::SizePicker;
use crate::text::{more, speech, text};

pub fn page() -> AnyView {
    let (dialog, games, archive): (Dialog, Games, Archive) = (need(), need(), need());
    let listing = RwSignal::new(None::<Listing>);
    archive.list_into(listing, dialog);
    let current = games.read(|player| player.session().game.size());
    let size = RwSignal::new(current);
    let records = Memo::new(move |_| {
        let listing = listing.read();
        Some(races::records(size.get(), listing.as_ref()?.summaries()))
    });
    // With those that only a link asks for, if they have a record.
    let tiles = move || {
        let mut tiles = BTreeSet::from_iter(races::offered_tiles(size.get()));
        tiles.extend(records.read().iter().flat_map(|it| it.keys()));
        tiles
    };
    let row = move |tile: Rank| {
        let start = move |_| {
            dialog.close();
            games.act(|player| player.start_race(size.get_untracked(), tile, None));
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
        <div class="picker">
            <SizePicker others=vec![current] size />
        </div>
        <div class="links single races">
            <For each=tiles key=|tile| *tile children=row />
        </div>
        <p class="aside">{more::RACE_RULES.text()}</p>
    }
    .into_any()
}
