//! The win panel and the result card.

use leptos::prelude::*;

use super::controls::CommandButton;
use super::fact::Fact;
use super::{Controller, focus_board};
use crate::browser::page;
use crate::frame::Snapshot;
use crate::game::{Status, tile_value};
use crate::input::Command;
use crate::words;

#[component]
pub fn Outcome(controller: Controller) -> impl IntoView {
    move || {
        controller
            .stage
            .ending()
            .map(|result| view! { <Card controller result /> })
    }
}

#[component]
fn Card(controller: Controller, result: Snapshot) -> impl IntoView {
    let is_win = result.status == Status::Won;
    let remark = match (is_win && !result.board.can_move(), result.is_record) {
        (true, true) => "Game over too: no move is left. A new record!",
        (true, false) => "Game over too: no move is left.",
        (false, true) => "A new record!",
        (false, false) if is_win => "",
        (false, false) => "Not a record this time.",
    };
    let button = move |label, icon, command| {
        view! { <CommandButton controller label icon command /> }
    };
    let choices = match is_win {
        true => vec![
            button("Keep going", "#play", Command::KeepGoing),
            button("Start over", "#new", Command::NewGame),
        ],
        false => vec![
            button("Try again", "#new", Command::NewGame),
            button("Review", "#hint", Command::Review),
            button("Share", "#share", Command::Share),
        ],
    };
    let is_aside = move || controller.stage.cues().is_result_aside;
    let toggle_aside = move |_| controller.stage.cue(|cues| cues.is_result_aside ^= true);
    let classes = move || {
        let aside = if is_aside() { " aside" } else { "" };
        format!("outcome {}{aside}", result.status.name())
    };

    // The end of a game never leaves the focus on a button that starts another.
    leptos::task::spawn_local(async move {
        if page::find("dialog[open]").is_none() {
            page::focus(if is_win { ".outcome .play" } else { ".outcome" });
        }
    });
    on_cleanup(|| {
        if page::find(".outcome:focus-within").is_some() {
            focus_board();
        }
    });
    view! {
        <section class=classes tabindex="-1" aria-labelledby="outcome-title">
            <div class="card">
                <h2 id="outcome-title">{if is_win { "You win!" } else { "Game over" }}</h2>
                <p>{remark}</p>
                <dl>
                    <Fact label="Score" value=words::grouped(result.score) />
                    <Fact label="Highest tile" value=tile_value(result.board.highest()).to_string() />
                    <Fact label="Moves" value=words::grouped(result.moves as u64) />
                </dl>
                <div class="choices">{choices}</div>
            </div>
            <button class="peek" on:click=toggle_aside>
                {move || if is_aside() { "Show result" } else { "See the board" }.to_owned()}
            </button>
        </section>
    }
}
