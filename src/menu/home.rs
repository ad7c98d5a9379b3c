//! The menu's first page, and the page of the game on the board.

use leptos::prelude::*;
use records::player::Player;

use super::practice_link::PracticeLink;
use crate::features::{Page, Request};
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::shell::requests::Requests;
use crate::shell::widgets::{button, link};
use crate::text::{self, Label, more};

pub fn page() -> AnyView {
    need::<Requests>().send(Request::MenuIsOpen);
    view! {
        <div class="entries">
            {link("#play", Page::ThisGame)}
            {link("#share", Page::Share)}
            {entry("#calendar", text::DAILY, || Request::Daily, None)}
            {link("#board-grid", Page::Boards)}
            <PracticeLink dialog=need() games=need() />
            {link("#past", Page::MyGames)}
            {link("#settings", Page::Settings)}
            {link("#globe", Page::Language)}
        </div>
    }
    .into_any()
}

pub fn this_game() -> AnyView {
    let now = need::<Games>().read(Player::snapshot);
    let is_unplayed = now.moves == 0 && need::<Modes>().name() != "replay";
    let needs_a_move = is_unplayed.then_some(more::NO_MOVE_YET);
    let needs_a_way = (!now.board.can_move()).then_some(text::NO_MOVE_LEFT);
    view! {
        <div class="entries">
            {entry("#hint", more::REVIEW, || Request::Review, needs_a_move)}
            {entry("#play", more::REPLAY, || Request::Watch, needs_a_move)}
            {entry("#analyse", more::ANALYSE_POSITION, || Request::AnalysePosition, None)}
            {entry("#auto", more::AUTOPLAY, || Request::Autoplay, needs_a_way)}
        </div>
    }
    .into_any()
}

/// The dialog stays until what was asked for begins, so that no key meant for that moves the game.
fn entry(
    icon: &'static str,
    label: Label,
    request: fn() -> Request,
    why_not: Option<Label>,
) -> AnyView {
    match why_not {
        Some(reason) => button("idle", icon, label, move || {
            need::<Dialog>().tell(reason.text())
        }),
        None => button("", icon, label, move || need::<Requests>().send(request())),
    }
}
