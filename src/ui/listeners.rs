//! Connects the window's events to the controller.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::GetUntracked;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Event, KeyboardEvent, PointerEvent, TouchEvent,
};

use super::Controller;
use super::lazy::{self, Errand};
use crate::browser::address;
use crate::browser::page::{self, came_from, listen};
use crate::input::Command;
use crate::input::keys::{self, KeyPress};
use crate::input::swipe::{Swipe, Touch};
use crate::save::Setting;

/// Where typing and pasting belong to the browser.
const FIELDS: &str = "input, textarea, select, [contenteditable]";

pub fn attach(controller: Controller) {
    let window = page::window();
    listen(&window, "keydown", move |event| on_key(controller, &event));
    listen_for_swipes(controller);
    listen_for_imports(controller);

    let follow_address = move || {
        if let Some(fragment) = address::take_fragment() {
            controller.follow_link(&fragment);
        }
    };
    follow_address();
    listen(&window, "hashchange", move |_: Event| follow_address());

    listen(&window, "storage", move |_: Event| controller.attend());
    listen(&page::document(), "visibilitychange", move |_: Event| {
        controller.attend()
    });
}

fn is_for_the_game(event: &Event) -> bool {
    !came_from(event, FIELDS) && page::find("dialog[open]").is_none()
}

fn on_key(controller: Controller, event: &KeyboardEvent) {
    if !is_for_the_game(event) {
        return;
    }
    let press = KeyPress {
        code: &event.code(),
        key: &event.key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        shift: event.shift_key(),
    };
    let letter_keys = controller.settings.get_untracked().is_on(Setting::Letters);
    if let Some(command) = keys::command(&press, letter_keys) {
        event.prevent_default();
        controller.run(command);
    }
}

/// On the window, so that a swipe still counts when the finger leaves the board.
fn listen_for_swipes(controller: Controller) {
    // Left alone, a quick swipe ends in an unseen fling, and Chromium spends the next tap on stopping it.
    listen(&page::window(), "touchmove", move |event: TouchEvent| {
        if event.touches().length() == 1 && is_in_swipe_area(controller, &event) {
            event.prevent_default();
        }
    });
    let swipe = Rc::new(RefCell::new(Swipe::default()));
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        let swipe = Rc::clone(&swipe);
        listen(&page::window(), name, move |event: PointerEvent| {
            let touch = Touch {
                id: event.pointer_id(),
                x: event.client_x(),
                y: event.client_y(),
            };
            let mut swipe = swipe.borrow_mut();
            let direction = match name {
                "pointermove" => swipe.moved(touch),
                "pointerup" => swipe.released(touch),
                "pointerdown" if starts_swipe(controller, &event) => return swipe.begin(touch),
                _ => return swipe.cancel(),
            };
            if let Some(direction) = direction {
                controller.run(Command::Move(direction));
            }
        });
    }
}

fn starts_swipe(controller: Controller, event: &PointerEvent) -> bool {
    event.is_primary() && event.button() == 0 && is_in_swipe_area(controller, event)
}

fn is_in_swipe_area(controller: Controller, event: &Event) -> bool {
    let anywhere = controller.settings.get_untracked().swipes_anywhere()
        && !controller.stage.cues_now().is_replay;
    match anywhere {
        true => is_for_the_game(event) && !came_from(event, "button, .dock"),
        false => came_from(event, "#board"),
    }
}

fn listen_for_imports(controller: Controller) {
    let import = move |event: &Event, data: Option<DataTransfer>| {
        let Some(data) = data else { return };
        let errand = match data.files().and_then(|files| files.get(0)) {
            Some(file) => Errand::ImportFile(file),
            None if came_from(event, FIELDS) => return,
            None => match data.get_data("text/plain") {
                Ok(text) if !text.is_empty() => Errand::ImportText(text),
                _ => return,
            },
        };
        event.prevent_default();
        lazy::send(controller, errand);
    };
    let window = page::window();
    // Nothing on the page can be dragged: its title, 2048, would drop as a board code.
    for name in ["dragstart", "dragover"] {
        listen(&window, name, |event: Event| event.prevent_default());
    }
    listen(&window, "drop", move |event: DragEvent| {
        import(&event, event.data_transfer())
    });
    listen(&window, "paste", move |event: ClipboardEvent| {
        import(&event, event.clipboard_data())
    });
}
