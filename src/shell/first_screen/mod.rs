//! The first screen, and the events that it listens for.

mod controls;
mod header;
mod listeners;
mod pointer;

use game::{Cell, Size};
use leptos::prelude::*;
use records::player::{Kind, Player};
use web_sys::HtmlElement;

use self::controls::{Actions, DirectionButtons};
use self::header::Header;
pub use self::listeners::listen;
use super::announcer::LiveRegion;
use super::controller::Controller;
use super::notices::{Message, Topic};
use crate::board::{Board, BoardTable};
use crate::browser::label::{label, live};
use crate::browser::lasting::on_build;
use crate::browser::look;
use crate::text::{self as say, speech, text};

/// Three merges or so, by when the player has the idea.
const LEARNT_AT_SCORE: u64 = 12;

#[component]
pub fn FirstScreen(controller: Controller) -> impl IntoView {
    let Controller {
        games,
        screen,
        modes,
        notices,
        announcer,
        preferences,
        ..
    } = controller;
    let ending = move || screen.ending().filter(|_| !modes.hides_game());
    let is_new_player = move || {
        let now = screen.snapshot();
        let is_first_game = now.best < LEARNT_AT_SCORE && now.board.size() == Size::CLASSIC;
        let marks = screen.marks();
        is_first_game && marks.kind == Kind::Own && marks.hint.is_none() && modes.is_playing()
    };
    let classes = move || {
        let phase = match ending() {
            Some(it) if it.board.can_move() => "ended",
            Some(_) => "ended over",
            None if is_new_player() => "teaching",
            None => "",
        };
        let (kind, notices) = (screen.marks().kind.name(), notices.boxes_shown());
        format!("app in-{kind} notices-{notices} {phase}")
    };
    let name = move || match preferences.get().letters {
        true => say::BOARD_WITH_LETTERS.text(),
        false => say::BOARD.text(),
    };
    let say_cell = move |cell: Cell| {
        let tile = speech::cell(screen.snapshot().board.get(cell));
        announcer.say(text!(say::SpokenCell {
            row: cell.row + 1,
            column: cell.col + 1,
            tile
        }));
    };
    let tip = if look::media_matches("(pointer: coarse)") {
        say::TIP_SWIPE
    } else {
        say::TIP_KEYS
    };
    let on_dismiss = move |topic| {
        if topic == Topic::TakeBack {
            games.act(Player::dismiss_take_back);
        }
    };
    let keep_panel = move |it: &HtmlElement| *controller.panel.write_value() = Some(it.clone());
    let message = move |are_alerts| view! { <Message notices are_alerts on_close=move || screen.focus() on_dismiss /> };
    view! {
        // A browser's translator would replace the text nodes that the scores and tiles go on writing to.
        <main class=live(classes) data-mode=live(move || modes.name().to_owned()) translate="no">
            <Header screen games />
            <div class="well">
                <Board screen name=live(name) on_touch=say_cell />
            </div>
            <div class="panel" {..on_build(keep_panel)}>
                <div class="notices">{message(true)} {message(false)}</div>
                <p class="tip">{label(tip)}</p>
                <DirectionButtons controller />
                <Actions controller />
            </div>
            <BoardTable screen />
            <LiveRegion announcer />
        </main>
    }
}
