//! The buttons of the first screen.

use leptos::prelude::*;

use super::icon::Icon;
use super::stage::Stage;
use super::{Controller, focus_board};
use crate::game::{Direction, Status};
use crate::input::Command;

#[component]
pub fn Controls(controller: Controller) -> impl IntoView {
    let arrow = move |label, icon, direction| {
        view! { <CommandButton controller label icon command=Command::Move(direction) /> }
    };
    view! {
        <div class="controls">
            <div class="pad">
                {arrow("Move left", "#left", Direction::Left)}
                {arrow("Move up", "#up", Direction::Up)}
                {arrow("Move down", "#down", Direction::Down)}
                {arrow("Move right", "#right", Direction::Right)}
            </div>
            <div class="actions">
                <CommandButton controller label="New game" icon="#new" command=Command::NewGame />
                <CommandButton controller label="Undo" icon="#undo" command=Command::Undo />
                <CommandButton controller label="Redo" icon="#redo" command=Command::Redo />
                <CommandButton controller label="Hint" icon="#hint" command=Command::Hint />
                <CommandButton controller label="Menu" icon="#menu" command=Command::Menu />
            </div>
        </div>
    }
}

/// A button that gives one command.
#[component]
pub fn CommandButton(
    controller: Controller,
    label: &'static str,
    icon: &'static str,
    command: Command,
) -> impl IntoView {
    let press = move |_| {
        // Left on this button, the focus would let a stray Space start over again.
        if matches!(command, Command::NewGame | Command::KeepGoing) {
            focus_board();
        }
        controller.run(command);
    };
    // Not `disabled`, which would drop the focus in the middle of a run of undos.
    let is_idle = move || (!applies(command, controller.stage)).to_string();
    view! {
        <button class=&icon[1..] aria-disabled=is_idle on:click=press>
            <Icon name=icon />
            <span>{label}</span>
        </button>
    }
}

fn applies(command: Command, stage: Stage) -> bool {
    match command {
        Command::Undo => stage.snapshot().moves > 0 || stage.cues().can_take_back,
        Command::Redo => stage.snapshot().can_redo,
        Command::Hint => stage.snapshot().status == Status::Playing,
        _ => true,
    }
}
