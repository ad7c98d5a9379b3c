//! The day, for a page that is left open.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::browser::clock;

/// A timer stands still while the device sleeps, so none is trusted for longer than this.
const LONGEST_WAIT_MILLIS: u64 = 10 * 60 * 1_000;

/// The player's date, kept up to date for as long as the calling component lasts.
pub fn follow_today() -> Memo<u32> {
    let (looks, timer) = (Trigger::new(), StoredValue::new_local(None::<Timeout>));
    Effect::new(move || {
        looks.track();
        let wait = clock::today().millis_to_midnight();
        let look = move || looks.notify();
        timer.set_value(Some(Timeout::new(
            wait.min(LONGEST_WAIT_MILLIS) as u32,
            look,
        )));
    });
    for name in ["visibilitychange", "focus"] {
        let listener = window_event_listener_untyped(name, move |_| looks.notify());
        on_cleanup(move || listener.remove());
    }
    Memo::new(move |before| {
        looks.track();
        // The news waits until there is someone to see it.
        let unseen = before.filter(|_| document().hidden());
        unseen.map_or_else(|| clock::today().day(), |&day| day)
    })
}
