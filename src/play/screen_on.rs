//! Keeps the screen on while the coach or a replay plays, which needs no touch.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::Event;

use super::replay::Replay;
use crate::browser::page;
use crate::browser::wake_lock::WakeLock;
use crate::shell::context::need;
use crate::shell::mode::Modes;

pub fn follow() {
    let (modes, replay): (Modes, Replay) = (need(), need());
    let lock = StoredValue::new_local(None);
    let is_watched = move || modes.name() == "autoplay" || replay.is_playing.get();
    let renew = move || {
        lock.set_value(None);
        if is_watched() && !page::document().hidden() {
            spawn_local(
                async move { lock.set_value(WakeLock::take().await.filter(|_| is_watched())) },
            );
        }
    };
    Effect::new(renew);
    // The browser lets go of the lock when the page is hidden.
    page::listen(&page::document(), "visibilitychange", move |_: Event| {
        renew()
    });
}
