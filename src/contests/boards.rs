//! The menu's page of other boards: the sizes, and the races on the present one.

use game::Size;
use leptos::prelude::*;
use records::player::Kind;

use super::race::RaceList;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;

/// A link can ask for any other.
const SIDES: [(u8, u8); 7] = [(2, 4), (3, 3), (3, 4), (4, 4), (5, 5), (6, 6), (8, 8)];

pub fn page() -> AnyView {
    let (dialog, games): (Dialog, Games) = (need(), need());
    let own = games.read(|it| (it.kind() == Kind::Own).then(|| it.session().game.size()));
    let size_button = move |size: Size| {
        let go = move |_| {
            dialog.close();
            games.act(|player| player.switch_to(size));
        };
        view! { <button aria-pressed=(own == Some(size)).to_string() dir="ltr" on:click=go>{size.to_string()}</button> }
    };
    let sizes = SIDES
        .into_iter()
        .filter_map(|(rows, cols)| Size::new(rows, cols));
    view! {
        <div class="sizes">{sizes.map(size_button).collect_view()}</div>
        <RaceList />
    }
    .into_any()
}
