//! The menu's way to the page of practice, which tells how many positions are due.

use leptos::prelude::*;
use records::player::Player;
use study::work::KeepsProgress;

use crate::browser::clock::today;
use crate::browser::label::Icon;
use crate::features::Page;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::text::{intl, more, text};

#[component]
pub fn PracticeLink(dialog: Dialog, games: Games) -> impl IntoView {
    let count = games.read(Player::progress).due(today()).len();
    let badge = || {
        view! {
            <b class="badge" aria-hidden="true">{intl::number(count as u64)}</b>
            <span class="unseen">{text!(more::PositionsDue { count })}</span>
        }
    };
    view! {
        <button type="button" class="badged" on:click=move |_| dialog.open(Page::Practice)>
            <Icon name="#target" />
            <span>{Page::Practice.title().text()}</span>
            {(count > 0).then(badge)}
        </button>
    }
}
