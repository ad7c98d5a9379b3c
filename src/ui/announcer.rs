//! What a screen reader hears.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::browser::clock;

/// A lone move is spoken as its slide ends.
const LONE_MILLIS: u32 = 100;
/// Moves closer together than this are a burst, of which only the last is spoken.
const BURST_MILLIS: u32 = 300;

/// Speaks the latest thing that happened, never a backlog.
#[derive(Clone, Copy)]
pub struct Announcer {
    text: RwSignal<String>,
    /// With when it was said.
    pending: StoredValue<Option<(Timeout, f64)>, LocalStorage>,
}

impl Announcer {
    pub fn new() -> Self {
        Self {
            text: RwSignal::default(),
            pending: StoredValue::new_local(None),
        }
    }

    pub fn say(self, mut text: String) {
        let speak = move || {
            // A live region stays silent when it is given the text that it already has.
            if self.text.get_untracked() == text {
                text.push('\u{a0}');
            }
            self.text.set(text);
        };
        let (now, mut pending) = (clock::steady_millis(), self.pending.write_value());
        let is_burst = pending
            .as_ref()
            .is_some_and(|(_, last)| now - last < BURST_MILLIS.into());
        let wait = if is_burst { BURST_MILLIS } else { LONE_MILLIS };
        *pending = Some((Timeout::new(wait, speak), now));
    }
}

#[component]
pub fn LiveRegion(announcer: Announcer) -> impl IntoView {
    view! {
        <p id="speech" class="unseen" role="status" aria-live="polite" aria-atomic="true">
            {move || announcer.text.get()}
        </p>
    }
}
