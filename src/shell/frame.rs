//! What the game adds when it is in another page's frame.

use leptos::prelude::*;
use web_sys::Event;

use super::context::{add_to, add_to_board};
use crate::browser::{page, storage::Local};
use crate::text::more;

pub fn show_cue_and_link() {
    let hears_keys = RwSignal::new(document().has_focus() == Ok(true));
    for name in ["focus", "blur"] {
        page::listen(&window(), name, move |_: Event| {
            hears_keys.set(name == "focus")
        });
    }
    let cue = || view! { <p class="frame-cue" dir="auto" aria-hidden="true">{more::CLICK_TO_PLAY.text()}</p> };
    add_to_board(move || (!hears_keys.get()).then(cue).into_any());

    let foot = || {
        view! {
            <footer class="frame-foot">
                {Local::open().is_none().then(|| more::NOT_SAVED_HERE.text() + " · ")}
                <a href=window().location().href().ok() target="_blank">{more::OPEN_FULL_GAME.text()}</a>
            </footer>
        }
        .into_any()
    };
    add_to(document().body(), Box::new(foot));
}
