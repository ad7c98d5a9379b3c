//! The page. Each module imports only those before it in this list:
//!
//! 1. `label`, `click`, `board`, `announcer`, `notices`, `mode` and `requests`, which never reach a game;
//! 2. `presenter`, which shows what the [`Player`](records::player::Player) did, and `games` and
//!    `preferences`, the handles that it is reached by;
//! 3. the [`Controller`], which routes commands and links;
//! 4. `shell`, the first screen, and `features`, all that is one tap away, loaded by `lazy`.

mod announcer;
mod board;
mod click;
mod controller;
mod features;
mod games;
mod label;
mod lazy;
mod mode;
mod notices;
mod preferences;
mod presenter;
mod requests;
mod shell;

use leptos::prelude::*;
use records::save::{MemoryStore, Store};

pub use self::controller::Controller;
use self::notices::Topic;
use self::shell::FirstScreen;
use crate::browser::{language, page, storage::Local};
use crate::text;

/// Replaces the placeholder in `index.html` with the game.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        page::announce("2048:panic");
    }));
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
        controller.speak(language::wanted(text::TAGS));
        if is_denied {
            controller
                .notices
                .say(Topic::Storage, text::STORAGE_BLOCKED, None);
        }
        shell::listen(controller);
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
    let panel = NodeRef::new();
    lazy::serve_requests(controller, panel);
    view! { <FirstScreen controller panel /> }
}
