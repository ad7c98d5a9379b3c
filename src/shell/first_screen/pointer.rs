//! Swipes, and the clicks that come of swipes and double taps.

use std::{cell::RefCell, rc::Rc};

use records::save::SwipeArea;
use web_sys::{Element, Event, PointerEvent, TouchEvent};

use crate::browser::page::{self, FIELDS, came_from};
use crate::input::Command;
use crate::input::clicks::Clicks;
use crate::input::swipe::{Swipe, Touch};
use crate::shell::controller::Controller;

struct Pointer {
    swipe: Swipe,
    clicks: Clicks<Option<Element>>,
}

/// On the window, so that a swipe still counts when the finger leaves the board.
pub fn listen(controller: Controller) {
    // Left alone, a quick swipe ends in an unseen fling, and Chromium spends the next tap on stopping it.
    page::listen(&page::window(), "touchmove", move |event: TouchEvent| {
        if event.touches().length() == 1 && is_in_swipe_area(controller, &event) {
            event.prevent_default();
        }
    });
    let pointer = Rc::new(RefCell::new(Pointer {
        swipe: Swipe::default(),
        clicks: Clicks::default(),
    }));
    for name in [
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
        "click",
    ] {
        let pointer = Rc::clone(&pointer);
        page::listen_first(name, move |event: PointerEvent| {
            let command = pointer.borrow_mut().follow(name, &event, controller);
            if let Some(command) = command {
                controller.run(command);
            }
        });
    }
}

impl Pointer {
    fn follow(
        &mut self,
        name: &str,
        event: &PointerEvent,
        controller: Controller,
    ) -> Option<Command> {
        let touch = Touch {
            id: event.pointer_id(),
            x: event.client_x(),
            y: event.client_y(),
        };
        match name {
            "pointermove" => return self.swipe.moved(touch).map(Command::Move),
            "pointerup" => return self.swipe.released(touch).map(Command::Move),
            "pointerdown" => {
                self.clicks.pressed(touch);
                if event.button() == 0 && is_in_swipe_area(controller, event) {
                    self.swipe.begin(touch);
                }
            }
            // A click by key or by script has no count, and is always meant.
            "click" if event.detail() > 0 => {
                let control = page::source(event, "button, label, summary, dialog");
                if !self.clicks.is_meant(touch, event.time_stamp(), control) {
                    event.prevent_default();
                    event.stop_immediate_propagation();
                }
            }
            "pointercancel" => self.swipe.cancel(touch),
            _ => {}
        }
        None
    }
}

fn is_in_swipe_area(controller: Controller, event: &Event) -> bool {
    let is_anywhere = || match controller.preferences.get().swipe {
        _ if page::is_framed() => false,
        SwipeArea::Auto => !page::scrolls(),
        area => area == SwipeArea::Screen,
    };
    let is_elsewhere =
        || came_from(event, FIELDS) || came_from(event, "dialog, .dock, [role=alert]");
    came_from(event, "#board") || !controller.modes.hides_game() && !is_elsewhere() && is_anywhere()
}
