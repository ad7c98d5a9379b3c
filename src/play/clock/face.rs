//! The clock as it stands in the strip.

use game::figures::{clock_time, precise_time};
use leptos::prelude::*;

use super::{Clock, SplitList};
use crate::browser::label::{label, live};
use crate::text::{intl, more};

#[component]
pub fn ClockFace(clock: Clock) -> impl IntoView {
    let time = move || match clock.reading.get() {
        it if it.is_final => precise_time(it.millis, 2),
        it => clock_time(it.millis),
    };
    view! {
        // A split is spoken as it is made. A timer, by its role, is not spoken as it ticks.
        <div class="made" aria-live="polite">
            <SplitList clock />
        </div>
        <div id="clock" role="timer" data-millis=live(move || clock.reading.get().millis.to_string())>
            <p class="gauge time">
                <small>{label(more::TIME)}</small>
                " "
                <b>{live(time)}</b>
            </p>
            " "
            <p class="gauge">
                <small>{label(more::MOVES)}</small>
                " "
                <b>{live(move || intl::number(clock.screen.snapshot().moves as u64))}</b>
            </p>
        </div>
    }
}
