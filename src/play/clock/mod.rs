//! The time, the moves and the splits of the game being played.
//!
//! It shows the stored times of the moves plus the stopwatch that will time the next, so what is
//! shown and what is stored cannot drift apart.

mod face;
mod splits;

use game::Status;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::player::Kind;
use records::stats::splits::{Split, Timesheet};

pub use self::face::ClockFace;
pub use self::splits::SplitList;
use super::current::Current;
use crate::board::Screen;
use crate::browser::clock;
use crate::browser::lasting::Lasting;
use crate::shell::archive::Archive;
use crate::shell::context::{Feature, need};
use crate::shell::controller::Controller;
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::shell::preferences::Preferences;
use crate::stopwatch::Stopwatch;

#[derive(Clone, Copy)]
pub struct Clock {
    games: Games,
    screen: Screen,
    modes: Modes,
    current: Memo<Current>,
    stopwatch: Lasting<Stopwatch>,
    is_wanted: Memo<bool>,
    sheet: StoredValue<Timesheet>,
    next_tick: StoredValue<Option<Timeout>, LocalStorage>,
    reading: RwSignal<Reading>,
    splits: RwSignal<Vec<Split>>,
    /// `None` until they have been looked up for this game.
    best: RwSignal<Option<Vec<Split>>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Reading {
    millis: u32,
    is_running: bool,
    /// It is the time of a finished race.
    is_final: bool,
}

impl Feature for Clock {
    fn attach() -> Self {
        let modes: Modes = need();
        let current: Memo<Current> = need();
        let stopwatch = need::<Controller>().stopwatch;
        let preferences: Preferences = need();
        let archive: Archive = need();
        let is_wanted =
            move |_: Option<&bool>| preferences.get().clock || current.get().kind == Kind::Race;
        let clock = Self {
            games: need(),
            screen: need(),
            modes,
            current,
            stopwatch,
            is_wanted: Memo::new(is_wanted),
            sheet: StoredValue::default(),
            next_tick: StoredValue::new_local(None),
            reading: RwSignal::default(),
            splits: RwSignal::default(),
            best: RwSignal::default(),
        };
        // The time spent in a replay, an analysis or a lesson is not the next move's.
        Effect::new(move || {
            let is_seen = !modes.hides_game() && !current.get().is_page_hidden;
            stopwatch
                .write_value()
                .set_running(is_seen, clock::steady_millis());
        });
        Effect::new(move || match clock.is_wanted() {
            // A move redraws the page anyway, so while moves come quickly no tick adds a frame.
            true => clock.keep_time(|_| 1_000),
            false => clock.next_tick.set_value(None),
        });
        clock.look_up_bests(archive);
        clock
    }
}

impl Clock {
    /// By the setting, or by a race. Tracked.
    pub fn is_wanted(self) -> bool {
        self.is_wanted.get()
    }

    /// The player's best splits for a game like this one, once they are known. Tracked.
    pub fn best(self) -> Option<Vec<Split>> {
        self.best.get()
    }

    /// Tracked.
    pub fn has_splits(self) -> bool {
        self.is_wanted() && !self.splits.read().is_empty()
    }

    fn look_up_bests(self, archive: Archive) {
        // Again at a race's finish, since a backup or a deletion may have changed its record.
        let occasion = Memo::new(move |_| {
            let now = self.is_wanted().then(|| self.current.get())?;
            Some((now.id, now.has_finished))
        });
        Effect::new(move |last_id: Option<Option<u64>>| {
            let asked = occasion.get();
            let id = asked.map(|(id, _)| id);
            if last_id != Some(id) {
                self.best.set(None);
            }
            if asked.is_some() {
                spawn_local(async move {
                    let best = archive.past().best_splits().await;
                    if occasion.get_untracked() == asked {
                        self.best.set(Some(best));
                    }
                });
            }
            id
        });
    }

    /// Shows the time, and while it runs comes back after the wait that is given for it. Tracked.
    fn keep_time(self, wait: fn(u32) -> u32) {
        let reading = self.read();
        if reading.looks_unlike(self.reading.get_untracked()) {
            self.reading.set(reading);
        }
        let tick = move || untrack(|| self.keep_time(|millis| 1_000 - millis % 1_000));
        let timer = || Timeout::new(wait(reading.millis), tick);
        self.next_tick.set_value(reading.is_running.then(timer));
    }

    /// Also brings the splits up to date. Tracked.
    fn read(self) -> Reading {
        _ = self.screen.snapshot();
        let mut sheet = self.sheet.write_value();
        let is_under_way = self.games.read(|player| {
            let session = player.session();
            sheet.follow(session);
            session.game.cursor() > 0 && session.status() == Status::Playing
        });
        let is_final = sheet.is_finished();
        let is_counting = self.modes.is_playing() && is_under_way && !is_final;
        let mut millis = sheet.millis();
        if is_counting {
            millis =
                millis.saturating_add(self.stopwatch.read_value().millis(clock::steady_millis()));
        }
        if *self.splits.read_untracked() != sheet.splits() {
            self.splits.set(sheet.splits().to_vec());
        }
        Reading {
            millis,
            is_running: !self.current.get().is_page_hidden && is_counting,
            is_final,
        }
    }
}

impl Reading {
    /// A running clock shows whole seconds.
    fn looks_unlike(self, shown: Self) -> bool {
        match self.is_running && shown.is_running {
            true => self.millis / 1_000 != shown.millis / 1_000,
            false => self != shown,
        }
    }
}
