//! Plays by gamepad. Browsers send no events for its buttons, so it is polled while one is connected.

use game::Direction::{Down, Left, Right, Up};
use game::Status;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use crate::board::Screen;
use crate::browser::page;
use crate::input::Command;
use crate::shell::context::{Feature, need};
use crate::shell::controller::Controller;
use crate::shell::mode::Modes;

const POLL_MILLIS: u32 = 16;
/// How far a stick must lean to move, and how far it must come back before the next move.
const LEAN: f64 = 0.6;
const REST: f64 = 0.3;

/// By their numbers in the standard mapping. The bottom face button answers a result.
const BUTTONS: [(u32, Command); 8] = [
    (0, Command::KeepGoing),
    (1, Command::Undo),
    (2, Command::Hint),
    (3, Command::Redo),
    (12, Command::Move(Up)),
    (13, Command::Move(Down)),
    (14, Command::Move(Left)),
    (15, Command::Move(Right)),
];

#[derive(Default)]
struct Polling {
    timer: Option<Timeout>,
    held: [bool; BUTTONS.len()],
    is_leaning: bool,
}

#[derive(Clone, Copy)]
pub struct Gamepads {
    screen: Screen,
    modes: Modes,
    controller: Controller,
    polling: StoredValue<Polling, LocalStorage>,
}

impl Feature for Gamepads {
    fn attach() -> Self {
        Self {
            screen: need(),
            modes: need(),
            controller: need(),
            polling: StoredValue::new_local(Polling::default()),
        }
    }
}

impl Gamepads {
    pub fn connected(self) {
        let all = page::window()
            .navigator()
            .get_gamepads()
            .unwrap_or_default();
        let pads: Vec<Gamepad> = all
            .iter()
            .filter(|it| it.is_truthy())
            .map(JsCast::unchecked_into)
            .collect();
        // The buttons and axes of any other come in no known order.
        let standard: Vec<Gamepad> = pads
            .iter()
            .filter(|it| it.mapping() == GamepadMappingType::Standard)
            .cloned()
            .collect();
        let commands = self.polling.write_value().read(&standard);
        self.polling.write_value().timer =
            (!pads.is_empty()).then(|| Timeout::new(POLL_MILLIS, move || self.connected()));
        if commands.is_empty() || page::find("dialog[open]").is_some() {
            return;
        }
        for command in commands {
            let now = self.screen.snapshot();
            match command {
                Command::KeepGoing if !self.modes.is_playing() => self.modes.close(),
                Command::KeepGoing if !now.board.can_move() => {
                    self.controller.run(Command::NewGame)
                }
                Command::KeepGoing if now.status != Status::Won => {}
                _ => self.controller.run(command),
            }
        }
    }
}

impl Polling {
    /// What has been pressed since the last look.
    fn read(&mut self, pads: &[Gamepad]) -> Vec<Command> {
        let mut commands = Vec::new();
        for ((number, command), held) in BUTTONS.into_iter().zip(&mut self.held) {
            let is_pressed = |pad: &Gamepad| {
                let button = pad.buttons().get(number);
                button.is_truthy() && button.unchecked_into::<GamepadButton>().pressed()
            };
            if !std::mem::replace(held, pads.iter().any(is_pressed)) && *held {
                commands.push(command);
            }
        }
        let axis = |index| {
            pads.iter()
                .filter_map(|pad| pad.axes().get(index).as_f64())
                .sum::<f64>()
        };
        let (x, y) = (axis(0), axis(1));
        let lean = x.abs().max(y.abs());
        if lean > LEAN && !self.is_leaning {
            commands.push(Command::Move(match x.abs() > y.abs() {
                true => {
                    if x > 0.0 {
                        Right
                    } else {
                        Left
                    }
                }
                false => {
                    if y > 0.0 {
                        Down
                    } else {
                        Up
                    }
                }
            }));
        }
        self.is_leaning = lean > if self.is_leaning { REST } else { LEAN };
        commands
    }
}
