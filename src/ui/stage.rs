//! The signals that the page draws from, fed by the pacer and the tile tracker.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::cues::Cues;
use super::tile_list::TileList;
use crate::frame::{Change, Frame, Snapshot};
use crate::game::{Size, Status, Turn};
use crate::pacer::Pacer;
use crate::tracker::Tracker;

/// Which way a turn is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Forward,
    Back,
}

/// A turn to play on screen, and where it leads.
pub struct Step {
    pub turn: Turn,
    pub way: Way,
    pub after: Snapshot,
    /// How long it slides. With 0, nothing waits.
    pub millis: u32,
}

/// Hears every frame. Effects would not do: they skip frames that share a task.
pub type Audience = Box<dyn Fn(&Frame)>;

#[derive(Default)]
struct Backstage {
    pacer: Pacer<Step>,
    tracker: Tracker,
    /// Ends the running slide. Dropping it keeps an old animation out of a new game.
    timer: Option<Timeout>,
    audience: Option<Audience>,
}

/// What is on screen, which is at most one turn behind the game.
#[derive(Clone, Copy)]
pub struct Stage {
    snapshot: RwSignal<Snapshot>,
    pub tiles: TileList,
    cues: RwSignal<Cues>,
    // Memos would do for these two, at two kilobytes of the first load.
    size_changed: Trigger,
    ending_changed: Trigger,
    backstage: StoredValue<Backstage, LocalStorage>,
}

impl Stage {
    pub fn new(snapshot: Snapshot) -> Self {
        let stage = Self {
            snapshot: RwSignal::new(snapshot),
            tiles: TileList::default(),
            cues: RwSignal::default(),
            size_changed: Trigger::new(),
            ending_changed: Trigger::new(),
            backstage: StoredValue::new_local(Backstage::default()),
        };
        stage.cut(snapshot);
        stage
    }

    /// The board and the score. Tracked.
    pub fn snapshot(self) -> Snapshot {
        self.snapshot.get()
    }

    /// The size of the board. Tracked by itself, so that a move does not count as a change.
    pub fn size(self) -> Size {
        self.size_changed.track();
        self.snapshot.get_untracked().board.size()
    }

    /// The result, while a win or the end of the game being played is shown. Tracked by itself.
    pub fn ending(self) -> Option<Snapshot> {
        self.ending_changed.track();
        let now = self.snapshot.get_untracked();
        (now.status != Status::Playing && !self.cues_now().is_replay).then_some(now)
    }

    /// Tracked.
    pub fn cues(self) -> Cues {
        self.cues.get()
    }

    /// Not tracked.
    pub fn cues_now(self) -> Cues {
        self.cues.get_untracked()
    }

    pub fn cue(self, change: impl FnOnce(&mut Cues)) {
        let before = self.cues_now();
        let mut cues = before;
        change(&mut cues);
        if cues != before {
            self.cues.set(cues);
        }
    }

    /// Shows a turn now, or when the running slide ends.
    pub fn play(self, step: Step) {
        let due = self.backstage.write_value().pacer.offer(step);
        if let Some(step) = due {
            self.show(step);
        }
    }

    /// Shows another position at once, and leaves nothing of the old one.
    pub fn cut(self, snapshot: Snapshot) {
        self.backstage.update_value(|backstage| {
            backstage.pacer = Pacer::default();
            backstage.timer = None;
            backstage.tracker.reset(&snapshot.board);
        });
        self.cue(|cues| (cues.gain, cues.nudge, cues.is_live, cues.hint) = (0, None, false, None));
        self.publish(snapshot, Change::Cut);
    }

    /// Changes the facts of the latest turn, whose tiles stay as they are.
    pub fn amend(self, snapshot: Snapshot) {
        if let Some(held) = self.backstage.write_value().pacer.held_mut() {
            held.after = snapshot;
            return;
        }
        self.publish(snapshot, Change::Rest);
    }

    /// Sets or removes the one who hears every frame, and shows a new one the board as it is.
    pub fn seat(self, audience: Option<Audience>) {
        self.backstage.update_value(|backstage| {
            backstage.audience = audience;
            backstage.tracker.settle();
        });
        self.publish(self.snapshot.get_untracked(), Change::Cut);
    }

    fn show(self, step: Step) {
        let change = match step.way {
            Way::Forward => Change::Move(step.turn.points),
            Way::Back => Change::Undo,
        };
        self.backstage.update_value(|backstage| {
            match step.way {
                Way::Forward => backstage.tracker.advance(&step.turn),
                Way::Back => backstage.tracker.rewind(&step.turn),
            }
            let end = || Timeout::new(step.millis, move || self.settle());
            backstage.timer = (step.millis > 0).then(end);
        });
        self.cue(|cues| {
            cues.is_live = step.way == Way::Forward;
            cues.hint = cues.hint.filter(|(board, _)| *board == step.after.board);
            if let Change::Move(points @ 1..) = change {
                (cues.gain, cues.gains) = (points, cues.gains.wrapping_add(1));
            }
        });
        self.publish(step.after, change);
        if step.millis == 0 {
            self.settle();
        }
    }

    fn settle(self) {
        let due = self.backstage.write_value().pacer.finish();
        match due {
            Some(step) => self.show(step),
            None => {
                self.backstage.write_value().tracker.settle();
                self.publish(self.snapshot.get_untracked(), Change::Rest);
            }
        }
    }

    fn publish(self, snapshot: Snapshot, change: Change) {
        let backstage = self.backstage.read_value();
        let tiles = backstage.tracker.tiles();
        if let Some(audience) = &backstage.audience {
            audience(&Frame {
                snapshot,
                tiles: tiles.to_vec(),
                change,
            });
        }
        let before = self.snapshot.get_untracked();
        if snapshot != before {
            self.snapshot.set(snapshot);
        }
        if snapshot.board.size() != before.board.size() {
            self.size_changed.notify();
        }
        let involves_ending =
            snapshot.status != Status::Playing || before.status != Status::Playing;
        if involves_ending && (snapshot != before || change == Change::Cut) {
            self.cue(|cues| cues.is_result_aside = false);
            self.ending_changed.notify();
        }
        self.tiles.follow(tiles);
    }
}
