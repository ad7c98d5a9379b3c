//! The row below the board that says what a game is played against, and holds the clock.

use leptos::prelude::*;
use records::player::Kind;

use super::challenge::ScoreToBeat;
use super::daily::DailyLabel;
use super::race::RaceLabel;
use crate::play::clock::{Clock, ClockFace};
use crate::play::current::Current;
use crate::shell::context::need;
use crate::shell::controller::Controller;
use crate::shell::mode::Modes;
use crate::text::language;

/// Beside the panel and not in it. The panel is a container for style queries, and a change of text
/// within one has the browser work out styles twice more: a fifteenth of the cost of a move.
pub fn show() {
    let panel = need::<Controller>().panel.read_value().clone();
    if let Some(panel) = panel
        && let Some(page) = panel.parent_element()
    {
        let worded = || {
            language::tag();
            untrack(strip)
        };
        let mut mounted = worded.into_view().build();
        mounted.mount(&page, Some(&panel));
        std::mem::forget(mounted);
    }
}

fn strip() -> impl IntoView {
    let (current, modes, clock): (Memo<Current>, Modes, Clock) = (need(), need(), need());
    // `layout.css` keeps its room in the same cases.
    let kind = Memo::new(move |_| {
        let kind = current.get().kind;
        (!modes.hides_game() && (kind.is_contest() || clock.is_wanted())).then_some(kind)
    });
    let label = move |kind| match kind {
        Kind::Daily => {
            view! { <DailyLabel daily=need() is_brief=move || clock.is_wanted() /> }.into_any()
        }
        Kind::Race => view! { <RaceLabel races=need() /> }.into_any(),
        Kind::Challenge => view! { <ScoreToBeat challenges=need() /> }.into_any(),
        _ => ().into_any(),
    };
    move || {
        kind.get().map(|kind| {
            view! {
                <div class="strip">
                    {label(kind)}
                    {move || clock.is_wanted().then(|| view! { <ClockFace clock /> })}
                </div>
            }
        })
    }
}
