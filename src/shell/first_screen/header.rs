//! The title and the scores. Away from the own game, the way back takes the title's place.

use game::frame::Snapshot;
use leptos::prelude::*;
use records::player::{Kind, Player};

use crate::board::Screen;
use crate::browser::label::{label, live};
use crate::browser::lasting::on_click;
use crate::shell::games::Games;
use crate::text::{self, Label, intl};

#[component]
pub fn Header(screen: Screen, games: Games) -> impl IntoView {
    let gain = move || match screen.marks().gain {
        0 => String::new(),
        points => format!("+{points}"),
    };
    let gain_classes = move || match screen.marks() {
        marks if marks.gain > 0 => format!("gain float-{}", marks.turns % 2),
        _ => "gain".to_owned(),
    };
    let side_game = move || match screen.marks().kind {
        Kind::Own => String::new(),
        Kind::Daily => text::DAILY.text(),
        Kind::Practice => text::KIND_PRACTICE.text(),
        Kind::Imported => text::KIND_IMPORTED.text(),
        Kind::Autoplay => text::KIND_AUTOPLAY.text(),
        Kind::Race => text::KIND_RACE.text(),
        Kind::Challenge => text::KIND_CHALLENGE.text(),
    };
    let classes = move || {
        if screen.marks().kind != Kind::Own {
            "masthead aside"
        } else {
            "masthead"
        }
        .to_owned()
    };
    let go_back = move |_| {
        screen.focus();
        games.act(Player::back_to_own_game);
    };
    view! {
        <header class=live(classes)>
            <h1>"2048"</h1>
            <Figure screen id="score" name=text::SCORE value=|now| now.score />
            <span class=live(gain_classes) aria-hidden="true">{live(gain)}</span>
            <Figure screen id="best" name=text::BEST value=|now| now.best />
            <p class="side-game">
                <span aria-live="polite">{live(side_game)}</span>
                <button {..on_click(go_back)}>{label(text::BACK_TO_MY_GAME)}</button>
            </p>
        </header>
    }
}

#[component]
fn Figure(
    screen: Screen,
    id: &'static str,
    name: Label,
    value: fn(Snapshot) -> u64,
) -> impl IntoView {
    let digits = move || value(screen.snapshot()).to_string();
    view! {
        <p class="figure">
            <span>{label(name)}</span>
            <b id=id data-value=live(digits) class=live(move || format!("digits-{}", digits().len().min(8)))>
                {live(move || intl::number(value(screen.snapshot())))}
            </b>
        </p>
    }
}
