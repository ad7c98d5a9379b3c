//! The signals that the page draws from, fed by the pacer and the tile tracker.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::frame::{Change, Frame, Snapshot};
use crate::game::{Board, Direction, Size, Status, Turn};
use crate::pacer::Pacer;
use crate::tracker::{Tile, TileId, Tracker};

/// A turn to play on screen, forward or backward, and where it leads.
pub struct Step {
    pub turn: Turn,
    pub is_undo: bool,
    pub after: Snapshot,
    /// How long it slides. With 0, nothing waits.
    pub millis: u32,
}

/// What the board shows besides its tiles.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cues {
    /// The points of the latest move that scored.
    pub gain: u64,
    /// Counts such moves: its parity restarts the animation.
    pub gains: u32,
    /// The direction of a refused move.
    pub nudge: Option<Direction>,
    /// Counts refused moves: its parity restarts the animation.
    pub nudges: u32,
    /// The position came from a move just now, not from a save, so an ending is staged.
    pub is_live: bool,
    /// The coach's move, and the board that it is for.
    pub hint: Option<(Board, Direction)>,
    /// The player has put the result away to see the board.
    pub is_result_aside: bool,
    /// A replay has the board, so no panel covers it.
    pub is_replay: bool,
    /// The 3D board stands in for the flat one.
    pub is_blocks: bool,
    /// Undo would return to the displaced game.
    pub can_take_back: bool,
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
    tiles: RwSignal<Vec<Tile>>,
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
            tiles: RwSignal::default(),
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

    /// The tiles, newest first. Tracked.
    pub fn tiles(self) -> Vec<Tile> {
        self.tiles.get()
    }

    /// The tile with this id, if it is still there. Tracked.
    pub fn tile(self, id: TileId) -> Option<Tile> {
        self.tiles.read().iter().find(|tile| tile.id == id).copied()
    }

    /// Has the tiles rendered again.
    pub fn redraw(self) {
        self.tiles.notify();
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
        let points = step.turn.points;
        self.backstage.update_value(|backstage| {
            if step.is_undo {
                backstage.tracker.rewind(&step.turn);
            } else {
                backstage.tracker.advance(&step.turn);
            }
            let end = || Timeout::new(step.millis, move || self.settle());
            backstage.timer = (step.millis > 0).then(end);
        });
        self.cue(|cues| {
            cues.is_live = !step.is_undo;
            cues.hint = cues.hint.filter(|(board, _)| *board == step.after.board);
            if points > 0 && !step.is_undo {
                (cues.gain, cues.gains) = (points, cues.gains.wrapping_add(1));
            }
        });
        let change = match step.is_undo {
            true => Change::Undo,
            false => Change::Move(points),
        };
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
        let frame = Frame {
            snapshot,
            tiles: backstage.tracker.tiles().to_vec(),
            change,
        };
        if let Some(audience) = &backstage.audience {
            audience(&frame);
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
        self.tiles.set(frame.tiles);
    }
}
