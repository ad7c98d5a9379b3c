//! The review's part of a replay: its start, its progress, then its findings.

use leptos::prelude::*;

use super::findings::Findings;
use super::reviewer::{Reviewer, State};
use crate::learn::highlight::Highlights;
use crate::learn::hint::{HintLabels, Hints};
use crate::shell::widgets::button;
use crate::text::{self, more};

#[component]
pub fn ReviewPanel(reviewer: Reviewer, hints: Hints, highlights: Highlights) -> impl IntoView {
    let Reviewer { replay, screen, .. } = reviewer;
    // These buttons vanish when pressed, and the focus must not go with them.
    let switch = move |change: fn(Reviewer)| {
        move || {
            screen.focus();
            change(reviewer);
        }
    };
    let idle = move || {
        view! {
            <div class="row wide">
                {button("bare", "#hint", text::HINT, move || hints.request())}
                <button disabled=move || !screen.snapshot().board.can_move() on:click=move |_| replay.play_from_here()>
                    {more::PLAY_FROM_HERE.text()}
                </button>
                {button("", "", more::REVIEW, switch(Reviewer::start))}
            </div>
            <HintLabels hints />
        }
    };
    let working = move || {
        view! {
            <div class="row">
                <progress aria-label=more::REVIEWING.text() max="100" value=move || reviewer.percent_done.get() />
                {button("", "", more::CANCEL, switch(|reviewer| reviewer.enter(State::Idle)))}
            </div>
        }
    };
    move || match reviewer.state() {
        State::Idle => idle().into_any(),
        State::Working => working().into_any(),
        State::Done(report) => {
            untrack(|| view! { <Findings reviewer report hints highlights /> }.into_any())
        }
    }
}
