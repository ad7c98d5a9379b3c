//! The buttons of the first screen.

use game::{Direction, Status};
use leptos::prelude::*;

use crate::board::Screen;
use crate::browser::label::{Icon, label, live};
use crate::browser::lasting::on_click;
use crate::input::Command;
use crate::shell::controller::Controller;
use crate::text::{self, Label};

#[component]
pub fn DirectionButtons(controller: Controller) -> impl IntoView {
    let arrow = move |name, icon, direction| {
        view! { <CommandButton controller name icon command=Command::Move(direction) /> }
    };
    view! {
        <div class="pad">
            {arrow(text::MOVE_LEFT, "#left", Direction::Left)}
            {arrow(text::MOVE_UP, "#up", Direction::Up)}
            {arrow(text::MOVE_DOWN, "#down", Direction::Down)}
            {arrow(text::MOVE_RIGHT, "#right", Direction::Right)}
        </div>
    }
}

#[component]
pub fn Actions(controller: Controller) -> impl IntoView {
    view! {
        <div class="actions">
            <CommandButton controller name=text::NEW_GAME icon="#new" command=Command::NewGame />
            <CommandButton controller name=text::UNDO icon="#undo" command=Command::Undo />
            <CommandButton controller name=text::REDO icon="#redo" command=Command::Redo />
            <CommandButton controller name=text::HINT icon="#hint" command=Command::Hint />
            <CommandButton controller name=text::MENU icon="#menu" command=Command::Menu />
        </div>
    }
}

/// A button that gives one command.
#[component]
fn CommandButton(
    controller: Controller,
    name: Label,
    icon: &'static str,
    command: Command,
) -> impl IntoView {
    let press = move |_| {
        // Left on this button, the focus would let a stray Space start over again.
        if command == Command::NewGame {
            controller.screen.focus();
        }
        controller.run(command);
    };
    // Not `disabled`, which would drop the focus in the middle of a run of undos.
    let is_idle = move || (!applies(command, controller.screen)).to_string();
    view! {
        <button class=icon.trim_start_matches('#') aria-disabled=live(is_idle) {..on_click(press)}>
            <Icon name=icon />
            <span>{label(name)}</span>
        </button>
    }
}

fn applies(command: Command, screen: Screen) -> bool {
    match command {
        Command::Undo => screen.snapshot().moves > 0 || screen.marks().can_take_back,
        Command::Redo => screen.snapshot().can_redo,
        Command::Hint => screen.snapshot().status == Status::Playing,
        _ => true,
    }
}
