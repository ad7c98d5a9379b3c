//! Has the browser's Back close the dialog or leave the mode, and only then the site.
//! In a race it does nothing, as Escape does, unless it is pressed twice with no move between.

use game::Status;
use leptos::prelude::*;
use records::player::Kind;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::context::need;
use super::dialog::Dialog;
use super::games::Games;
use super::mode::Modes;
use crate::board::Screen;
use crate::browser::page;

/// One spare entry in the history takes the press. It stays when the player closes things by hand,
/// since going back in script could cancel a navigation of theirs.
pub fn follow() {
    let (dialog, modes): (Dialog, Modes) = (need(), need());
    // A frame shares its history with its host.
    let (Ok(history), false) = (page::window().history(), page::is_framed()) else {
        return;
    };
    let history = StoredValue::new_local(history);
    let is_on_spare = move || {
        history
            .read_value()
            .state()
            .is_ok_and(|state| state.is_truthy())
    };
    let has_something_open = move || dialog.is_open() | !modes.is_playing();
    let (games, screen): (Games, Screen) = (need(), need());
    let is_racing = move || {
        _ = screen.snapshot();
        games.read(|it| {
            it.kind() == Kind::Race
                && it.session().status() == Status::Playing
                && it.session().has_moves()
        })
    };
    Effect::new(move || {
        if (has_something_open() || is_racing()) && !is_on_spare() {
            _ = history.read_value().push_state(&JsValue::TRUE, "");
        }
    });
    page::listen(&page::window(), "popstate", move |_: Event| {
        let is_link = page::window()
            .location()
            .hash()
            .is_ok_and(|hash| !hash.is_empty());
        if is_link {
            return;
        }
        if dialog.is_open() {
            dialog.close();
        } else if !modes.is_playing() {
            modes.close();
        } else if !is_on_spare() && !is_racing() {
            _ = history.read_value().back();
        }
    });
}
