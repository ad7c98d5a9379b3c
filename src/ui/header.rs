//! The title and the scores.

use leptos::prelude::*;

use super::stage::Stage;
use crate::frame::Snapshot;
use crate::words;

#[component]
pub fn Header(stage: Stage) -> impl IntoView {
    let gain = move || match stage.cues().gain {
        0 => String::new(),
        points => format!("+{points}"),
    };
    view! {
        <header class="masthead">
            <h1>"2048"</h1>
            <Figure stage id="score" label="Score" value=|now| now.score />
            <span class="gain" aria-hidden="true" data-parity=move || (stage.cues().gains % 2).to_string()>
                {gain}
            </span>
            <Figure stage id="best" label="Best" value=|now| now.best />
        </header>
    }
}

#[component]
fn Figure(
    stage: Stage,
    id: &'static str,
    label: &'static str,
    value: fn(Snapshot) -> u64,
) -> impl IntoView {
    let text = move || words::grouped(value(stage.snapshot()));
    view! {
        <p class="figure">
            <span>{label}</span>
            <b
                id=id
                data-value=move || value(stage.snapshot()).to_string()
                style:--length=move || text().len().to_string()
            >
                {text}
            </b>
        </p>
    }
}
