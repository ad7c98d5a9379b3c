//! A replay's controls: the transport buttons, and a scrubber over a plot of the score.

use std::fmt::Write;

use game::Game;
use leptos::prelude::*;
use records::stats;

use super::playback::{Replay, SPEEDS};
use super::stepping::StepButton;
use crate::board::Way;
use crate::browser::label::Icon;
use crate::features::{Page, Request};
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::mode::Mode;
use crate::shell::requests::Requests;
use crate::shell::widgets::{CHART_SIDE, Choice, button, scaled};
use crate::text::{more, text};

#[component]
pub fn ReplayBar(
    replay: Replay,
    /// Paths to draw over the plot.
    children: Children,
) -> impl IntoView {
    let shown = move || replay.screen.snapshot().moves;
    let place = move || {
        text!(more::ReplayPlace {
            shown: shown(),
            total: replay.length()
        })
    };
    let toggle = move |_| match replay.is_playing.get_untracked() {
        true => replay.pause(),
        false => replay.play(),
    };
    let transport = move || {
        let (icon, label) = if replay.is_playing.get() {
            ("#pause", more::PAUSE)
        } else {
            ("#play", more::PLAY)
        };
        view! {
            <Icon name=icon />
            <span>{label.text()}</span>
        }
    };
    let speed = |rate: Option<u32>| {
        rate.map_or_else(
            || more::AS_PLAYED.text(),
            |count| text!(more::MovesASecond { count }),
        )
    };
    view! {
        <div class="row">
            <div class="row transport">
                <StepButton replay way=Way::Back />
                <button class="bare primary" on:click=toggle>{transport}</button>
                <StepButton replay way=Way::Forward />
            </div>
            <Choice
                name=more::SPEED
                labels=SPEEDS.map(speed).to_vec()
                chosen=replay.speed.get_value()
                choose=move |index| replay.speed.set_value(index)
            />
            {button("bare quiet", "#share", more::SHARE_REPLAY, || need::<Dialog>().open(Page::Share))}
            {button("bare quiet", "#close", more::CLOSE_REPLAY, move || replay.close())}
        </div>
        <div class="row timeline">
            <div class="scrubber">
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                    <path class="area" d=move || replay.with_game(score_outline) />
                    {children()}
                </svg>
                <h2 dir="auto">{place}</h2>
                <input
                    type="range"
                    aria-label=more::POSITION_IN_GAME.text()
                    aria-valuetext=place
                    max=move || replay.length()
                    prop:value=move || shown().min(replay.length()).to_string()
                    on:input=move |event| replay.seek(event_target_value(&event).parse().unwrap_or(0))
                />
            </div>
            {button("bare", "#analyse", more::ANALYSE_POSITION, || need::<Requests>().send(Request::AnalysePosition))}
        </div>
    }
}

/// The area under the score, as an SVG path.
fn score_outline(game: &Game) -> String {
    let points = stats::plot(game);
    let (moves, top) = points.last().map_or((0, 0), |end| (end.moves, end.score));
    let mut path = format!("M0 {CHART_SIDE}");
    for point in &points {
        let x = scaled(point.moves as u64, moves as u64);
        _ = write!(path, "L{x} {}", CHART_SIDE - scaled(point.score, top));
    }
    path + &format!("V{CHART_SIDE}z")
}
