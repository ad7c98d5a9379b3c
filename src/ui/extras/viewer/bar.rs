//! The viewer's controls: a scrubber over a plot of the score, and the transport buttons.

use std::fmt::Write;

use leptos::prelude::*;

use super::SPEEDS;
use crate::coach::Band;
use crate::game::Game;
use crate::library;
use crate::ui::extras::Extras;
use crate::ui::extras::menu::Page;
use crate::ui::extras::widgets::{CHART_SIDE, SpeedChoice, button, scaled};
use crate::ui::icon::Icon;
use crate::ui::stage::Way;
use crate::words::{counted, grouped};

#[component]
pub fn ViewerBar(extras: Extras) -> impl IntoView {
    let Extras {
        viewer,
        reviewer,
        menu,
        ..
    } = extras;
    let total = Memo::new(move |_| {
        viewer.showing();
        viewer.with_game(|game| game.record().moves.len())
    });
    let shown = move || extras.controller.stage.snapshot().moves;
    let place = move || {
        format!(
            "{} of {}",
            grouped(shown() as u64),
            counted(total.get(), "move")
        )
    };
    let outline = move || {
        viewer.showing();
        viewer.with_game(score_outline)
    };
    let marks = move |band: Band| {
        let path = move || reviewer.marks(band, total.get());
        view! { <path class=band.name() d=path /> }
    };
    let toggle = move |_| match viewer.is_playing.get_untracked() {
        true => viewer.pause(),
        false => viewer.play(),
    };
    let transport = move || {
        let (icon, label) = if viewer.is_playing.get() {
            ("#pause", "Pause")
        } else {
            ("#play", "Play")
        };
        view! {
            <Icon name=icon />
            <span>{label}</span>
        }
    };
    view! {
        <div class="row">
            <h2>{place}</h2>
            {button("bare quiet", "#share", "Share this replay", move || menu.open(Page::Share))}
            {button("bare quiet", "#close", "Close replay", move || viewer.close())}
        </div>
        <div class="scrubber">
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d=outline />
                {[Band::Inaccuracy, Band::Mistake, Band::Blunder].map(marks).collect_view()}
            </svg>
            <input
                type="range"
                aria-label="Position in the game"
                aria-valuetext=place
                max=move || total.get()
                prop:value=move || shown().min(total.get()).to_string()
                on:input=move |event| viewer.seek(event_target_value(&event).parse().unwrap_or(0))
            />
        </div>
        <div class="row">
            {button("bare", "#left", "Step back", move || viewer.step_by_hand(Way::Back))}
            <button class="bare primary" on:click=toggle>{transport}</button>
            {button("bare", "#right", "Step forward", move || viewer.step_by_hand(Way::Forward))}
            <SpeedChoice labels=SPEEDS.map(|(label, _)| label).to_vec() chosen=viewer.speed />
        </div>
    }
}

/// The area under the score, as an SVG path.
fn score_outline(game: &Game) -> String {
    let points = library::plot(game);
    let (moves, top) = points.last().map_or((0, 0), |end| (end.moves, end.score));
    let mut path = format!("M0 {CHART_SIDE}");
    for point in &points {
        let x = scaled(point.moves as u64, moves as u64);
        _ = write!(path, "L{x} {}", CHART_SIDE - scaled(point.score, top));
    }
    path + &format!("V{CHART_SIDE}z")
}
