//! Carries out commands. The only writer of the game, and the only one who stages it.

mod games;
mod moves;
mod settings;

use std::rc::Rc;

use leptos::prelude::*;

use self::games::fresh;
pub(super) use self::games::{begin, random};
use super::announcer::Announcer;
use super::lazy::{self, Companion, Errand};
use super::notices::Notices;
use super::stage::Stage;
use crate::browser::clock;
use crate::frame::Snapshot;
use crate::game::{Session, Status};
use crate::input::Command;
use crate::save::{Keeper, Settings, Store, Trouble};
use crate::stopwatch::Stopwatch;
use crate::words;

struct State {
    keeper: Keeper,
    stopwatch: Stopwatch,
    companion: Option<Rc<dyn Companion>>,
}

/// A handle to the running game.
#[derive(Clone, Copy)]
pub struct Controller {
    pub(super) stage: Stage,
    pub(super) notices: Notices,
    pub(super) announcer: Announcer,
    pub(super) settings: RwSignal<Settings>,
    state: StoredValue<State, LocalStorage>,
}

impl Controller {
    /// Resumes the game in a store, or starts one.
    pub fn new(store: Box<dyn Store>) -> Self {
        let keeper = Keeper::open(store, &fresh);
        let controller = Self {
            stage: Stage::new(Snapshot::of(keeper.session(), keeper.best())),
            notices: Notices::new(),
            announcer: Announcer::new(),
            settings: RwSignal::new(keeper.settings()),
            state: StoredValue::new_local(State {
                keeper,
                stopwatch: Stopwatch::default(),
                companion: None,
            }),
        };
        controller.report_troubles();
        controller.attend();
        controller.apply_settings();
        controller.archive_shelved();
        controller
    }

    /// The one path that every key, swipe and button takes.
    pub fn run(self, command: Command) {
        if self.companion().is_some_and(|it| it.intercept(command)) {
            return;
        }
        self.sync();
        match command {
            Command::Move(direction) => self.play(direction),
            Command::Undo if self.stage.cues_now().can_take_back => self.run(Command::TakeBack),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::NewGame => self.start_over(),
            Command::TakeBack => {
                if self.with_keeper(Keeper::take_back) {
                    self.show_anew("Back to the previous game. ");
                }
            }
            Command::KeepGoing => self.amend(|session| {
                session.details.keep_going |= session.status() == Status::Won;
            }),
            Command::Read(row) => {
                let text = self.with_session(|session| words::reading(&session.game, row));
                self.announcer.say(text);
            }
            Command::Hint => lazy::send(self, Errand::Hint),
            Command::Review => lazy::send(self, Errand::Review),
            Command::Share => lazy::send(self, Errand::Share),
            Command::Menu => lazy::send(self, Errand::Menu),
            Command::Help => lazy::send(self, Errand::Help),
        }
    }

    /// Follows whether the page is shown. A hidden one stops its clock, and catches up on return.
    pub(super) fn attend(self) {
        let (is_shown, now) = (!document().hidden(), clock::steady_millis());
        self.state
            .write_value()
            .stopwatch
            .set_running(is_shown, now);
        if is_shown {
            self.sync();
        }
    }

    /// Catches up with other tabs.
    pub(super) fn sync(self) {
        let (has_changed, settings) = self.with_keeper(|it| (it.sync(), it.settings()));
        if has_changed && !self.stage.cues_now().is_replay {
            self.restage();
        }
        if settings != self.settings.get_untracked() {
            self.settings.set(settings);
            self.apply_settings();
        }
    }

    fn archive_shelved(self) {
        if self.state.read_value().keeper.has_shelved() {
            lazy::send(self, Errand::Archive);
        }
    }

    fn snapshot(self) -> Snapshot {
        let keeper = &self.state.read_value().keeper;
        Snapshot::of(keeper.session(), keeper.best())
    }

    pub(super) fn with_session<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(self.state.read_value().keeper.session())
    }

    /// Uses the keeper, then passes on whatever it has to tell the player.
    pub(super) fn with_keeper<T>(self, act: impl FnOnce(&mut Keeper) -> T) -> T {
        let outcome = act(&mut self.state.write_value().keeper);
        self.report_troubles();
        outcome
    }

    fn report_troubles(self) {
        let troubles = self.state.write_value().keeper.take_troubles();
        match troubles.as_slice() {
            [] => {}
            [good_news @ Trouble::Recovered] => self.notices.resolve(good_news.to_string()),
            _ => self
                .notices
                .warn(troubles.iter().map(|it| format!("{it} ")).collect()),
        }
    }

    pub(super) fn companion(self) -> Option<Rc<dyn Companion>> {
        self.state.read_value().companion.clone()
    }

    pub(super) fn set_companion(self, companion: Rc<dyn Companion>) {
        self.state.write_value().companion = Some(companion);
    }
}
