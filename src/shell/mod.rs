//! What every feature stands on: the first screen, commands, messages, modes, the dialog and downloads.

pub mod announcer;
pub mod archive;
pub mod back_button;
pub mod context;
pub mod controller;
pub mod dialog;
mod first_screen;
pub mod frame;
pub mod games;
pub mod loader;
pub mod mode;
pub mod notices;
pub mod preferences;
mod presenter;
pub mod requests;
pub mod widgets;

use leptos::prelude::*;
use records::save::{MemoryStore, Store};

pub use self::controller::Controller;
use self::first_screen::FirstScreen;
use self::notices::Topic;
use crate::browser::{language, page, storage::Local};
use crate::features::Request;
use crate::text;

/// Replaces the placeholder in `index.html` with the game.
pub fn start() {
    // In the release build a panic has no message, and `src/web/faults.js` hears of its trap.
    if cfg!(debug_assertions) {
        std::panic::set_hook(Box::new(|panic| {
            web_sys::console::error_1(&panic.to_string().into())
        }));
    }
    if let Some(placeholder) = page::find("#placeholder") {
        placeholder.remove();
    }
    mount_to_body(|| {
        let local = Local::open();
        let is_denied = local.is_none();
        let store: Box<dyn Store> = match local {
            Some(local) => Box::new(local),
            None => Box::new(MemoryStore::default()),
        };
        let controller = Controller::new(store);
        let tag = language::wanted(text::TAGS);
        if !controller.speak_at_once(&tag) {
            controller.requests.send(Request::Speak(tag));
        }
        if page::is_framed() {
            controller.requests.send(Request::Frame);
        } else if is_denied {
            controller
                .notices
                .say(Topic::Storage, text::STORAGE_BLOCKED, None);
        }
        first_screen::listen(controller);
        view! { <App controller /> }
    });
    page::announce("2048:ready");
}

/// The first screen, and on demand the features.
#[component]
pub fn App(
    /// Owns the game.
    controller: Controller,
) -> impl IntoView {
    context::lend(controller);
    loader::serve_requests(controller);
    view! { <FirstScreen controller /> }
}
