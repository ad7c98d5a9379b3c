//! Races against the clock: their list in the menu, their label and their result.

mod card;
mod list;
mod notices;

use game::figures::precise_time;
use game::{Contest, Flaw, Rank};
use leptos::prelude::*;
use records::player::{Kind, Player};
use records::stats::Summary;

pub use self::list::RaceList;
use crate::browser::label::live;
use crate::features::Page;
use crate::play::clock::Clock;
use crate::play::current::Current;
use crate::shell::context::{Feature, need};
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::shell::notices::Notices;
use crate::text::{Label, more, speech, text};

#[derive(Clone, Copy)]
pub struct Races {
    current: Memo<Current>,
    clock: Clock,
    dialog: Dialog,
    /// When the race on the board first made its tile.
    finish: Memo<Option<u32>>,
}

impl Feature for Races {
    fn attach() -> Self {
        let games: Games = need();
        let modes: Modes = need();
        let notices: Notices = need();
        let current: Memo<Current> = need();
        let finish = Memo::new(move |_| {
            let finish = || games.read(|it| Summary::of(it.session()).finish());
            // Even if an undo has taken the tile back.
            (current.get().kind == Kind::Race)
                .then(finish)??
                .time
                .exact()
        });
        let races = Self {
            finish,
            current,
            clock: need(),
            dialog: need(),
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
}

impl Races {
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
        <button class="gauge about" on:click=move |_| races.dialog.open(Page::Boards)>
            <small>{live(standing)}</small>
            " "
            <b>{live(name)}</b>
        </button>
    }
}
