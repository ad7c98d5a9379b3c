//! Races against the clock: their page in the menu, their label and their result.

mod notices;
mod page;
mod result;

use game::figures::precise_time;
use game::{Contest, Flaw, Rank};
use leptos::prelude::*;
use records::player::Player;
use records::stats::Summary;

pub use self::page::RacePage;
use super::clock::Clock;
use super::current::Current;
use super::dialog::{Dialog, Page};
use crate::text::{Label, more, speech, text};
use crate::ui::games::Games;
use crate::ui::label::live;
use crate::ui::mode::Modes;
use crate::ui::notices::Notices;

#[derive(Clone, Copy)]
pub struct Races {
    current: Memo<Current>,
    clock: Clock,
    dialog: Dialog,
    /// When the race on the board first made its tile.
    finish: Memo<Option<u32>>,
}

impl Races {
    pub fn new(
        games: Games,
        modes: Modes,
        notices: Notices,
        current: Memo<Current>,
        clock: Clock,
        dialog: Dialog,
    ) -> Self {
        let finish = Memo::new(move |_| {
            let finish = || games.read(|it| Summary::of(it.session()).finish());
            current.get().has_finished.then(finish)??.time.exact()
        });
        let races = Self {
            finish,
            current,
            clock,
            dialog,
        };
        // Whatever else has the board may show the player what to do.
        Effect::new(move || {
            if !modes.is_playing() {
                games.act(Player::look_away);
            }
        });
        races.explain(games, modes, notices);
        races
    }

    /// The tile of the race on the board. Tracked.
    fn tile(self) -> Option<Rank> {
        match self.current.get().contest? {
            Contest::Race { tile, .. } => Some(tile),
            _ => None,
        }
    }

    /// The record that this race runs against. The outer `None` is while it is looked up. Tracked.
    fn record(self) -> Option<Option<u32>> {
        let (best, tile) = (self.clock.best()?, self.tile()?);
        Some(best.iter().find(|it| it.tile == tile).map(|it| it.millis))
    }
}

const fn why_no_record(flaw: Flaw) -> Label {
    match flaw {
        Flaw::KnownSeed => more::RACE_SEEDED,
        Flaw::Interrupted => more::RACE_INTERRUPTED,
        Flaw::Helped => more::RACE_HELPED,
    }
}

fn best_time(record: Option<u32>) -> String {
    match record {
        Some(millis) => text!(more::RaceBest {
            time: precise_time(millis, 2)
        }),
        None => more::RACE_NO_BEST.text(),
    }
}

/// Names the race on the board and its record, and leads to the others.
#[component]
pub fn RaceLabel(races: Races) -> impl IntoView {
    let standing = move || {
        if races.current.get().flaw.is_some() {
            return more::RACE_UNRANKED.text();
        }
        let with_this = |record: Option<u32>| record.into_iter().chain(races.finish.get()).min();
        races
            .record()
            .map(with_this)
            .map(best_time)
            .unwrap_or_default()
    };
    let name = move || {
        let tile = races.tile().map(speech::cell).unwrap_or_default();
        text!(more::RaceTo { tile })
    };
    view! {
        <button class="gauge about" on:click=move |_| races.dialog.open(Page::Race)>
            <small>{live(standing)}</small>
            " "
            <b>{live(name)}</b>
        </button>
    }
}
