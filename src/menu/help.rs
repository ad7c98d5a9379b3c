//! How to play.

use leptos::prelude::*;

use crate::browser::{look, page};
use crate::shell::context::need;
use crate::shell::games::Games;
use crate::shell::widgets::table;
use crate::text::more::*;
use crate::text::{self as first, Label, speech, text};

const KEYS: [[Label; 2]; 10] = [
    [KEY_MOVE, KEYS_MOVE],
    [first::UNDO, KEYS_UNDO],
    [first::REDO, KEYS_REDO],
    [KEY_RESTART, KEYS_RESTART],
    [KEY_HINT, KEYS_HINT],
    [KEY_READ_BOARD, KEYS_READ_BOARD],
    [KEY_READ_ROW, KEYS_READ_ROW],
    [KEY_STEP, KEYS_STEP],
    [KEY_CLOSE, KEYS_CLOSE],
    [KEY_HELP, KEYS_HELP],
];

pub fn page() -> AnyView {
    let goal = need::<Games>().read(|it| it.session().game.size().goal());
    // A tablet's keyboard shows only in being used, and then the browser draws the focus.
    let has_keyboard =
        look::media_matches("(any-pointer: fine)") || page::find(":focus-visible").is_some();
    let keys = has_keyboard.then(|| {
        let rows = KEYS
            .iter()
            .map(|row| row.map(Label::text).to_vec())
            .collect();
        view! {
            <h3>{HELP_KEYS.text()}</h3>
            <div class="keys">{table(&[KEY_COLUMN_ACTION, KEY_COLUMN_KEYS], rows)}</div>
        }
    });
    let face =
        |class: &'static str, number: &'static str| view! { <span class=class>{number}</span> };
    view! {
        <div class="example" role="img" aria-label=HELP_EXAMPLE.text()>
            {face("face rank-1 staying", "2")}
            {face("face rank-1 sliding", "2")}
            {face("face rank-2 merged", "4")}
            {face("face rank-1 spawned", "2")}
        </div>
        <p>{if has_keyboard { HELP_PUSH_BY_KEYS } else { HELP_PUSH_BY_SWIPES }.text()}" "{text!(HelpRules { goal: speech::cell(goal) })}</p>
        <p>{HELP_SAVING.text()}</p>
        {keys}
        <h3>{HELP_SCREEN_READER.text()}</h3>
        <p>{HELP_SCREEN_READER_TEXT.text()}</p>
        <p class="aside">{HELP_CREDIT.text()}</p>
    }
    .into_any()
}
