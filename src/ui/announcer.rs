//! What a screen reader hears.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// A pause this long ends a burst of moves. Only the last of a burst is spoken.
const QUIET_MILLIS: u32 = 150;

/// Speaks the latest thing that happened, never a backlog.
#[derive(Clone, Copy)]
pub struct Announcer {
    text: RwSignal<String>,
    pending: StoredValue<Option<Timeout>, LocalStorage>,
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
        *self.pending.write_value() = Some(Timeout::new(QUIET_MILLIS, speak));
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
