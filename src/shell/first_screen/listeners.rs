//! Connects the window's events to the controller.

use records::player::{Kind, Player};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, KeyboardEvent};

use super::pointer;
use crate::browser::address;
use crate::browser::page::{self, FIELDS, came_from};
use crate::features::Request;
use crate::input::Command;
use crate::input::keys::{self, KeyPress};
use crate::shell::controller::Controller;
use crate::shell::requests::Requests;

pub fn listen(controller: Controller) {
    let (window, requests) = (page::window(), controller.requests);
    page::listen(&window, "keydown", move |event| on_key(controller, &event));
    pointer::listen(controller);
    listen_for_imports(requests);

    let follow_address = move || {
        if let Some(fragment) = address::take_fragment() {
            controller.follow_link(&fragment);
        }
    };
    follow_address();
    for name in [
        "hashchange",
        "storage",
        "visibilitychange",
        "pagehide",
        "appinstalled",
        "gamepadconnected",
    ] {
        page::listen(&window, name, move |_: Event| match name {
            "hashchange" => follow_address(),
            "pagehide" => {
                controller.note_thinking();
                controller.games.act(Player::leave);
            }
            "appinstalled" => requests.send(Request::Installed),
            "gamepadconnected" => requests.send(Request::Gamepad),
            "storage" => _ = controller.games.act(Player::catch_up),
            _ => controller.follow_visibility(),
        });
    }
}

fn on_key(controller: Controller, event: &KeyboardEvent) {
    let key = event.key();
    if page::find("dialog[open]").is_some() {
        return;
    } else if key == "Escape" {
        return controller.modes.close();
    } else if came_from(event, FIELDS) {
        return;
    }
    let press = KeyPress {
        code: &event.code(),
        key: &key,
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        shift: event.shift_key(),
    };
    let letter_keys = controller.preferences.get().letters;
    // R is next to the keys that move, so it does nothing in a game that goes on, unless a race.
    let can_restart =
        |it: &Player| it.kind() == Kind::Race || !it.session().game.board().can_move();
    let restarts =
        || controller.modes.is_playing() && !event.repeat() && controller.games.read(can_restart);
    if let Some(command) =
        keys::command(&press, letter_keys).filter(|&it| it != Command::NewGame || restarts())
    {
        event.prevent_default();
        controller.run(command);
    }
}

fn listen_for_imports(requests: Requests) {
    let import = move |event: &Event, data: Option<DataTransfer>| {
        let Some(data) = data else { return };
        let request = match data.files().filter(|files| files.length() > 0) {
            // The list is emptied when the event ends.
            Some(files) => Request::ImportFiles(js_sys::Array::from(&files)),
            None if came_from(event, FIELDS) => return,
            None => match data.get_data("text/plain") {
                Ok(text) if !text.is_empty() => Request::ImportText(text),
                _ => return,
            },
        };
        event.prevent_default();
        requests.send(request);
    };
    let window = page::window();
    // Nothing on the page can be dragged: its title, 2048, would drop as a board code.
    for name in ["dragstart", "dragover"] {
        page::listen(&window, name, |event: Event| event.prevent_default());
    }
    page::listen(&window, "drop", move |event: DragEvent| {
        import(&event, event.data_transfer())
    });
    page::listen(&window, "paste", move |event: ClipboardEvent| {
        import(&event, event.clipboard_data())
    });
}
