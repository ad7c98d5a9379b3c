//! The keys that only the analysis board has. It hears them before the game does.

use game::Spawn;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::analyser::Analyser;
use crate::browser::page;

/// A radio button leaves these keys unused, so they go on working after a value is picked.
const FIELDS: &str = "input:not([type=radio]), select";

pub fn listen(analyser: Analyser) {
    page::listen_first("keydown", move |event: KeyboardEvent| {
        let is_modified = event.ctrl_key() || event.meta_key() || event.alt_key();
        let is_ours = || analyser.is_open() && page::find("dialog[open]").is_none();
        if !is_modified && untrack(|| is_ours() && answer(analyser, &event)) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
}

/// Says whether the key did anything.
fn answer(analyser: Analyser, event: &KeyboardEvent) -> bool {
    let (key, is_setting_up) = (event.key(), analyser.is_setting_up());
    let letters = analyser.preferences.get().letters;
    let digit = digit(event).filter(|_| letters);
    match &*key {
        "Escape" if is_setting_up => analyser.escape_setup(),
        "Escape" => return analyser.cancel_placing(),
        _ if page::came_from(event, FIELDS) => return false,
        _ if is_setting_up => return edit(analyser, event, digit, letters),
        "Home" => analyser.go_to_start(),
        "End" => analyser.seek(usize::MAX),
        _ => match digit.filter(|_| analyser.placing.read().is_some()) {
            Some(tile @ ('2' | '4')) => analyser.place(Spawn {
                four: tile == '4',
                ..analyser.cursor.get()
            }),
            _ => return false,
        },
    }
    true
}

fn edit(analyser: Analyser, event: &KeyboardEvent, digit: Option<char>, letters: bool) -> bool {
    let is_on_board = page::came_from(event, "#board");
    match (&*event.key(), digit) {
        (_, Some(digit)) => analyser.type_digit(digit),
        (" " | ",", _) if letters && is_on_board => analyser.advance_cursor(),
        ("Enter", _) if is_on_board && analyser.editor.is_typing() => analyser.advance_cursor(),
        ("PageUp", _) => analyser.raise_cell(1),
        ("PageDown", _) => analyser.raise_cell(-1),
        ("Delete", _) => analyser.empty_cell(),
        ("Backspace", _) if letters => analyser.empty_cell(),
        _ => return false,
    }
    true
}

/// By what is typed, or by position on a layout whose digits need Shift.
fn digit(event: &KeyboardEvent) -> Option<char> {
    let placed = || event.code().strip_prefix("Digit")?.parse().ok();
    let typed = event.key().parse().ok().filter(char::is_ascii_digit);
    typed.or_else(|| placed().filter(|_| !event.shift_key()))
}
