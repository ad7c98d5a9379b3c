//! The card of a win or of the end, which stands clear of the board.

mod card;

use game::Session;
use game::figures;
use game::frame::Snapshot;
use leptos::prelude::*;
use records::player::Kind;
use records::stats::splits::Timesheet;

pub use self::card::{Card, choice};
use super::clock::{Clock, SplitList};
use crate::board::Screen;
use crate::browser::{look, page};
use crate::shell::context::{add_to_panel, need};
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::shell::widgets::Fact;
use crate::shell::widgets::or_dash;
use crate::text as first;
use crate::text::{intl, more, speech};

/// Has a race, the daily or a challenge say its own.
type Amend = fn(&mut Card, Kind, &Session);

pub fn show_cards(amend: Amend) {
    let (screen, modes): (Screen, Modes) = (need(), need());
    let card = move |result| untrack(|| card_of(result, amend));
    add_to_panel(move || {
        screen
            .ending()
            .filter(|_| !modes.hides_game())
            .map(card)
            .into_any()
    });
}

fn card_of(result: Snapshot, amend: Amend) -> impl IntoView {
    let (games, screen, clock): (Games, Screen, Clock) = (need(), need(), need());
    let mut sheet = Timesheet::default();
    let card = games.read(|player| {
        sheet.follow(player.session());
        let mut card = Card::new(&result, player.kind());
        amend(&mut card, player.kind(), player.session());
        card
    });
    let contents = [
        ("shows-facts", card.has_facts),
        ("shows-note", card.note.is_some()),
        ("shows-live-ending", screen.marks_now().is_live),
    ];
    for (class, _) in contents.into_iter().filter(|&(_, is_shown)| is_shown) {
        look::mark_root(class);
    }
    let splits = move || {
        look::mark_root("shows-splits");
        view! { <SplitList clock /> }
    };
    let note_id = card.note.is_some().then_some("outcome-note");
    let facts = card.has_facts.then(|| {
        let time = (sheet.millis() > 0).then(|| figures::clock_time(sheet.millis()));
        view! {
            <dl>
                <Fact label=first::SCORE value=intl::number(result.score) />
                <Fact label=more::HIGHEST_TILE value=speech::cell(result.board.highest()) />
                <Fact label=more::MOVES value=intl::number(result.moves as u64) />
                <Fact label=more::TIME value=or_dash(time) />
            </dl>
        }
    });

    // The end of a game never leaves the focus on a button that starts another.
    leptos::task::spawn_local(async move {
        if page::find("dialog[open]").is_none() {
            page::focus(match page::find(".outcome .keep-going") {
                Some(_) => ".outcome .keep-going",
                None => ".outcome",
            });
        }
    });
    on_cleanup(move || {
        if page::find(".outcome:focus-within").is_some() {
            screen.focus();
        }
    });
    view! {
        <section
            class=format!("outcome {}", result.status.name())
            tabindex="-1"
            aria-labelledby="outcome-title"
            aria-describedby=note_id
        >
            <h2 id="outcome-title">{card.title}</h2>
            <p>{card.remark}</p>
            {card.note.map(|note| view! { <p id=note_id class="note" aria-live="polite">{note}</p> })}
            {facts}
            {move || clock.has_splits().then(splits)}
            <div class="choices">{card.choices}</div>
        </section>
    }
}
