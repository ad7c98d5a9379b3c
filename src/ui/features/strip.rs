//! The row below the board that says what a game is played against, and holds the clock.

use leptos::prelude::*;
use records::player::Kind;
use web_sys::Element;

use super::challenge::{Challenges, ScoreToBeat};
use super::clock::{Clock, ClockFace};
use super::current::Current;
use super::daily::{Daily, DailyLabel};
use super::race::{RaceLabel, Races};
use crate::ui::mode::Modes;

/// Beside the panel and not in it. The panel is a container for style queries, and a change of text
/// within one has the browser work out styles twice more: a fifteenth of the cost of a move.
pub fn mount_before(panel: &Element, strip: impl IntoView) {
    if let Some(page) = panel.parent_element() {
        let mut mounted = strip.into_view().build();
        mounted.mount(&page, Some(panel));
        std::mem::forget(mounted);
    }
}

#[component]
pub fn Strip(
    current: Memo<Current>,
    modes: Modes,
    clock: Clock,
    races: Races,
    daily: Daily,
    challenges: Challenges,
) -> impl IntoView {
    // `layout.css` keeps its room in the same cases.
    let kind = Memo::new(move |_| {
        let kind = current.get().kind;
        (!modes.hides_game() && (kind.is_contest() || clock.is_wanted())).then_some(kind)
    });
    let label = move |kind| match kind {
        Kind::Daily => view! { <DailyLabel daily is_brief=move || clock.is_wanted() /> }.into_any(),
        Kind::Race => view! { <RaceLabel races /> }.into_any(),
        Kind::Challenge => view! { <ScoreToBeat challenges /> }.into_any(),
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
