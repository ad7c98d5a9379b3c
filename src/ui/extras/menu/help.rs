use leptos::prelude::*;

use crate::game::tile_value;
use crate::ui::extras::Extras;
use crate::ui::extras::widgets::table;

const KEYS: [[&str; 2]; 9] = [
    ["Move", "Arrows, WASD or HJKL"],
    ["Undo", "Ctrl+Z or ⌘Z"],
    ["Redo", "Ctrl+Y, Ctrl+Shift+Z or ⇧⌘Z"],
    ["Ask the coach", "C"],
    ["Hear the board", "B"],
    ["Hear a row", "1 to 8"],
    ["Step through a replay", "Left and right arrows"],
    ["Close a dialog or replay", "Escape"],
    ["This page", "?"],
];

#[component]
pub fn Help(extras: Extras) -> impl IntoView {
    let goal = tile_value(
        extras
            .controller
            .with_session(|session| session.game.size().goal()),
    );
    let rows = KEYS
        .iter()
        .map(|row| row.map(str::to_owned).to_vec())
        .collect();
    view! {
        <p>
            "Swipe or press an arrow to push all the tiles. Two with the same number merge into one, "
            "and a new tile appears. Make " <b>{goal}</b> " to win, then keep going. "
            "The game ends when nothing can move."
        </p>
        <p>"It is saved after every move. Drop or paste a replay on the page to open it."</p>
        <h3>"Keys"</h3>
        <div class="keys">{table(&["To do this", "Press"], rows)}</div>
        <h3>"With a screen reader"</h3>
        <p>
            "Put the focus on the board and the keys go to the game. Each move is spoken, and the table "
            "named Tiles can be read cell by cell. To play from browse mode, turn on the direction "
            "buttons in the menu."
        </p>
        <p class="aside">"After Gabriele Cirulli’s 2048. Nothing that you do here leaves this device."</p>
    }
}
