//! Stepping through a replay by the mouse wheel, and by holding a button.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use web_sys::WheelEvent;

use super::Replay;
use crate::board::Way;
use crate::browser::label::Icon;
use crate::browser::page;
use crate::text::more;

/// The pixels of scrolling that make a step. A wheel's notch is more, and makes one.
const WHEEL_STEP: f64 = 40.0;
const HOLD_MILLIS: u32 = 400;
const REPEAT_MILLIS: u32 = 70;

pub fn follow_wheel(replay: Replay) {
    let mut scrolled = 0.0;
    let step = move |event: WheelEvent| {
        // With Ctrl, the wheel zooms.
        if !replay.is_open() || event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        scrolled += event.delta_y() * if is_in_pixels { 1.0 } else { WHEEL_STEP };
        if scrolled.abs() >= WHEEL_STEP {
            replay.step_by_hand(if scrolled > 0.0 {
                Way::Forward
            } else {
                Way::Back
            });
            scrolled = 0.0;
        }
    };
    if let Some(board) = replay.screen.element() {
        page::listen(&board, "wheel", step);
    }
}

#[derive(Clone, Copy)]
struct Hold {
    replay: Replay,
    way: Way,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
    /// Then the click that ends it is no further step.
    has_repeated: StoredValue<bool>,
}

impl Hold {
    fn repeat_after(self, millis: u32) {
        let step = move || {
            self.has_repeated.set_value(true);
            self.replay.step_by_hand(self.way);
            self.repeat_after(REPEAT_MILLIS);
        };
        self.timer.set_value(Some(Timeout::new(millis, step)));
    }
}

#[component]
pub fn StepButton(replay: Replay, way: Way) -> impl IntoView {
    let (icon, label) = match way {
        Way::Back => ("#left", more::STEP_BACK),
        Way::Forward => ("#right", more::STEP_FORWARD),
    };
    let hold = Hold {
        replay,
        way,
        timer: StoredValue::new_local(None),
        has_repeated: StoredValue::new(false),
    };
    let let_go = move |_| _ = hold.timer.try_set_value(None);
    view! {
        <button
            class="bare"
            title=label.text()
            on:pointerdown=move |event| {
                if event.button() == 0 {
                    hold.has_repeated.set_value(false);
                    hold.repeat_after(HOLD_MILLIS);
                }
            }
            on:pointerup=let_go
            on:pointerleave=let_go
            on:pointercancel=let_go
            // On a touch screen a long press would open one, and end the hold.
            on:contextmenu=|event| event.prevent_default()
            on:click=move |event| {
                if event.detail() == 0 || !hold.has_repeated.get_value() {
                    replay.step_by_hand(way);
                }
            }
        >
            <Icon name=icon />
            <span>{label.text()}</span>
        </button>
    }
}
