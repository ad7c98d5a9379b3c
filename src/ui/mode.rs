//! What has the board now. Modes exclude each other by being variants of one enum.

use std::rc::Rc;

use leptos::prelude::*;

use crate::input::Command;

#[derive(Clone, Default)]
pub enum Mode {
    #[default]
    Playing,
    Autoplay(Rc<dyn Activity>),
    Replay(Rc<dyn Activity>),
    Analysis(Rc<dyn Activity>),
    Exercise(Rc<dyn Activity>),
}

/// What a mode does while it has the board.
pub trait Activity {
    /// Sees each command first, and says whether it has dealt with it.
    fn intercept(&self, command: Command) -> bool;
    /// The player asks to leave, by Escape or Back.
    fn close(&self);
    /// Another mode is taking the board. Whatever is under way must stop.
    fn end(&self);
}

impl Mode {
    /// The style sheets see it as `data-mode`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Autoplay(_) => "autoplay",
            Self::Replay(_) => "replay",
            Self::Analysis(_) => "analysis",
            Self::Exercise(_) => "exercise",
        }
    }

    pub fn activity(self) -> Option<Rc<dyn Activity>> {
        match self {
            Self::Playing => None,
            Self::Autoplay(activity)
            | Self::Replay(activity)
            | Self::Analysis(activity)
            | Self::Exercise(activity) => Some(activity),
        }
    }
}

/// Names one stay in a mode, for work that may outlast it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stay(u32);

#[derive(Clone, Copy)]
pub struct Modes {
    current: StoredValue<(Mode, Stay), LocalStorage>,
    changed: Trigger,
}

impl Modes {
    pub fn new() -> Self {
        Self {
            current: StoredValue::new_local((Mode::Playing, Stay(0))),
            changed: Trigger::new(),
        }
    }

    /// Tracked.
    pub fn get(self) -> Mode {
        self.changed.track();
        self.current.read_value().0.clone()
    }

    /// Tracked.
    pub fn is_playing(self) -> bool {
        matches!(self.get(), Mode::Playing)
    }

    /// Tracked.
    pub fn is_replay(self) -> bool {
        matches!(self.get(), Mode::Replay(_))
    }

    /// Whether the board shows something other than the game being played. Tracked.
    pub fn hides_game(self) -> bool {
        !matches!(self.get(), Mode::Playing | Mode::Autoplay(_))
    }

    /// Tracked.
    pub fn stay(self) -> Stay {
        self.changed.track();
        self.current.read_value().1
    }

    /// Ends the last mode, and begins this one.
    pub fn enter(self, mode: Mode) {
        let stay = Stay(self.stay().0.wrapping_add(1));
        let (last, _) = std::mem::replace(&mut *self.current.write_value(), (mode, stay));
        if let Some(activity) = last.activity() {
            activity.end();
        }
        self.changed.notify();
    }

    /// Leaves the mode as its player asked.
    pub fn close(self) {
        if let Some(activity) = self.get().activity() {
            activity.close();
        }
    }
}
