//! What has the board now: play, or one mode.

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser::lasting::Lasting;
use crate::input::Command;

/// What has the board in place of play.
pub trait Mode {
    /// The style sheets see it as `data-mode`.
    fn name(&self) -> &'static str;
    /// Whether the board shows something other than the game being played.
    fn hides_game(&self) -> bool {
        true
    }
    /// Sees each command first, and says whether it has dealt with it.
    fn intercept(&self, command: Command) -> bool;
    /// The player asks to leave, by Escape or Back.
    fn close(&self);
    /// Something else is taking the board. Whatever is under way must stop.
    fn end(&self);
}

/// `None` in play.
type Current = Option<Rc<dyn Mode>>;

/// Names one stay in a mode, for work that may outlast it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stay(u32);

#[derive(Clone, Copy)]
pub struct Modes {
    current: Lasting<(Current, Stay)>,
    changed: Trigger,
}

impl Modes {
    pub(super) fn new() -> Self {
        Self {
            current: Lasting::new((None, Stay(0))),
            changed: Trigger::new(),
        }
    }

    /// Tracked.
    pub fn get(self) -> Current {
        self.changed.track();
        self.current.read_value().0.clone()
    }

    /// Tracked.
    pub fn is_playing(self) -> bool {
        self.get().is_none()
    }

    /// Tracked.
    pub fn name(self) -> &'static str {
        self.get().map_or("playing", |it| it.name())
    }

    /// Whether the board shows something other than the game being played. Tracked.
    pub fn hides_game(self) -> bool {
        self.get().is_some_and(|it| it.hides_game())
    }

    /// Tracked.
    pub fn stay(self) -> Stay {
        self.changed.track();
        self.current.read_value().1
    }

    /// Ends the last mode, and begins this one.
    pub fn enter(self, mode: impl Mode + 'static) {
        self.change_to(Some(Rc::new(mode)));
    }

    /// Ends the last mode, and gives the board back to play.
    pub fn leave(self) {
        self.change_to(None);
    }

    fn change_to(self, mode: Current) {
        let stay = Stay(self.stay().0.wrapping_add(1));
        let (last, _) = std::mem::replace(&mut *self.current.write_value(), (mode, stay));
        if let Some(last) = last {
            last.end();
        }
        self.changed.notify();
    }

    /// Leaves the mode as its player asked.
    pub fn close(self) {
        if let Some(mode) = self.get() {
            mode.close();
        }
    }
}
