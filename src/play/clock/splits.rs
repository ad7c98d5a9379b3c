//! The splits so far, each beside the player's best.

use game::figures::precise_time;
use leptos::prelude::*;
use records::stats::splits::Split;

use super::Clock;
use crate::text::{more, speech, text};

#[component]
pub fn SplitList(clock: Clock) -> impl IntoView {
    let row = move |split: Split| {
        let behind = move || split.behind(clock.best.read().as_deref()?);
        view! {
            <li>
                <b>{speech::cell(split.tile)}</b>
                " "
                <span>{precise_time(split.millis, 1)}</span>
                " "
                {move || behind().map(gap)}
            </li>
        }
    };
    view! {
        <ol class="splits" aria-label=more::SPLITS.text()>
            <For each=move || clock.splits.get() key=|it| (it.tile, it.millis) children=row />
        </ol>
    }
}

/// By a sign as well as a colour, and in words for a screen reader.
fn gap(behind: i64) -> impl IntoView {
    let time = precise_time(behind.unsigned_abs() as u32, 1);
    let (class, sign, words) = match behind {
        ..0 => ("gap ahead", '−', text!(more::SplitAhead { time })),
        _ => ("gap behind", '+', text!(more::SplitBehind { time })),
    };
    view! {
        <span class=class title=words.clone()>
            <span dir="ltr" aria-hidden="true">{format!("{sign}{time}")}</span>
            <span class="unseen">{words.clone()}</span>
        </span>
    }
}
