//! The review's part of the viewer: its progress, then its findings.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Reviewer, State};
use crate::coach::{GradedMove, Review, wording};
use crate::ui::extras::viewer::Viewer;
use crate::ui::extras::widgets::{button, or_dash};
use crate::ui::focus_board;
use crate::words;

#[component]
pub fn ReviewPanel(reviewer: Reviewer) -> impl IntoView {
    let Reviewer { viewer, .. } = reviewer;
    let stage = viewer.controller.stage;
    let current = Memo::new(move |_| reviewer.current());
    Effect::new(move || {
        let board = stage.snapshot().board;
        let better = current.get().map(|graded| (board, graded.verdict.best));
        if stage.cues_now().is_replay {
            stage.cue(|cues| cues.hint = better);
        }
    });
    // These buttons vanish when pressed, and the focus must not go with them.
    let switch = move |change: fn(Reviewer)| {
        move || {
            focus_board();
            change(reviewer);
        }
    };
    let idle = move || {
        view! {
            <div class="row wide">
                {button("", "", "Play from here", move || viewer.play_from_here())}
                {button("", "#hint", "Review", switch(Reviewer::start))}
            </div>
        }
    };
    let working = move || {
        let percent = move || reviewer.percent_done.get();
        view! {
            <div class="row">
                <progress aria-label="Reviewing" max="100" value=percent />
                {button("", "", "Cancel", switch(|reviewer| reviewer.enter(State::Idle)))}
            </div>
        }
    };
    move || match reviewer.state() {
        State::Idle => idle().into_any(),
        State::Working => working().into_any(),
        State::Done(review) => view! { <Findings viewer review current /> }.into_any(),
    }
}

#[component]
fn Findings(
    viewer: Viewer,
    review: Arc<Review>,
    current: Memo<Option<GradedMove>>,
) -> impl IntoView {
    let costly = |&graded: &GradedMove| {
        let is_current = move || (current.get() == Some(graded)).to_string();
        let show = move |_| {
            viewer.seek(graded.index);
            viewer
                .controller
                .announcer
                .say(wording::graded_move(&graded));
        };
        view! {
            <button class=graded.verdict.band.name() aria-pressed=is_current on:click=show>
                <b>{words::grouped(graded.number())}</b>
                " "
                <small>{graded.verdict.band.name()}</small>
            </button>
        }
    };
    let ending = wording::ending(&review);
    let finding = move || match current.get() {
        Some(graded) => wording::graded_move(&graded),
        None => ending.clone(),
    };
    view! {
        <div class="findings">
            <p class="accuracy">
                <b>{or_dash(wording::accuracy(&review))}</b>
                " accuracy "
                <small>{wording::tally(&review)}</small>
            </p>
            <div class="costliest" role="group" aria-label="The moves that cost most">
                {review.costliest.iter().map(costly).collect_view()}
            </div>
            <p class="finding">{finding}</p>
            {button("", "", "Try again from here", move || viewer.play_from_here())}
            <details>
                <summary>"What the figures mean"</summary>
                <p>{wording::METHOD}</p>
            </details>
        </div>
    }
}
