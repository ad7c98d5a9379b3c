//! The signals that the page draws from, fed by the pacer and the tile tracker.

use game::frame::{Change, Frame, Snapshot};
use game::{Direction, Motion, Size, Status, Turn};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use web_sys::HtmlElement;

use super::marks::Marks;
use super::tile_list::TileList;
use crate::browser::lasting::{Lasting, Watched};
use crate::browser::{look, page};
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
    /// It is being played now, and not replayed.
    pub is_live: bool,
}

/// Draws the board in another way. It hears every frame: effects skip frames that share a task.
pub trait Painter {
    fn draw(&self, frame: &Frame);
    fn slide_millis(&self) -> u32;
}

#[derive(Default)]
struct Animation {
    pacer: Pacer<Step>,
    tracker: Tracker,
    /// Ends the running slide. Dropping it keeps an old animation out of a new game.
    timer: Option<Timeout>,
    painter: Option<Box<dyn Painter>>,
    flat_slide_millis: u32,
}

/// What is on screen, which is at most one turn behind the game.
#[derive(Clone, Copy)]
pub struct Screen {
    snapshot: RwSignal<Snapshot>,
    pub(super) tiles: TileList,
    pub(super) element: Lasting<Option<HtmlElement>>,
    marks: Watched<Marks>,
    // Memos would do for these two, at two kilobytes of the first load.
    size_changed: Trigger,
    ending_changed: Trigger,
    animation: Lasting<Animation>,
}

impl Screen {
    pub fn new(snapshot: Snapshot) -> Self {
        let screen = Self {
            snapshot: RwSignal::new(snapshot),
            tiles: TileList::default(),
            element: Lasting::new(None),
            marks: Watched::new(Marks::default()),
            size_changed: Trigger::new(),
            ending_changed: Trigger::new(),
            animation: Lasting::new(Animation::default()),
        };
        screen.cut(snapshot);
        screen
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

    /// The result, while a win or the end is shown. Tracked by itself.
    pub fn ending(self) -> Option<Snapshot> {
        self.ending_changed.track();
        let now = self.snapshot.get_untracked();
        (now.status != Status::Playing).then_some(now)
    }

    /// The board's element, for what is drawn over it or in its place.
    pub fn element(self) -> Option<HtmlElement> {
        self.element.read_value().clone()
    }

    /// Moves the focus to the board, where Space and Enter do nothing.
    pub fn focus(self) {
        page::focus("#board");
    }

    pub fn set_slide_millis(self, millis: u32) {
        self.animation.write_value().flat_slide_millis = millis;
    }

    /// Tracked.
    pub fn marks(self) -> Marks {
        self.marks.get()
    }

    /// Not tracked.
    pub fn marks_now(self) -> Marks {
        self.marks.get_untracked()
    }

    pub fn mark(self, change: impl FnOnce(&mut Marks)) {
        let before = self.marks_now();
        let mut marks = before;
        change(&mut marks);
        if marks != before {
            self.marks.set(marks);
        }
    }

    /// Shows that nothing moves this way.
    pub fn nudge(self, way: Direction) {
        self.mark(|marks| (marks.nudge, marks.nudges) = (Some(way), marks.nudges.wrapping_add(1)));
    }

    /// Shows a turn now, or when the running slide ends.
    pub fn play(self, step: Step) {
        let due = self.animation.write_value().pacer.offer(step);
        if let Some(step) = due {
            self.show(step);
        }
    }

    /// Shows a move whose new tile is still to be chosen. Only a [`cut`](Self::cut) can follow it.
    pub fn slide(self, before: Snapshot, motions: &[Motion], after: Snapshot) {
        if self.snapshot.get_untracked() != before {
            self.cut(before);
        }
        let millis = self.slide_millis();
        self.animate(|animation| {
            animation.tracker.slide(motions);
            animation.timer = Some(Timeout::new(millis, move || self.settle()));
        });
        self.publish(after, Change::Move(0));
    }

    /// Shows another position at once, and leaves nothing of the old one.
    pub fn cut(self, snapshot: Snapshot) {
        self.animate(|animation| {
            animation.pacer = Pacer::default();
            animation.timer = None;
            animation.tracker.reset(&snapshot.board);
        });
        self.mark(|marks| {
            (marks.gain, marks.nudge, marks.hint) = (0, None, None);
            (marks.is_live, marks.first_tile) = (false, None);
        });
        self.publish(snapshot, Change::Cut);
    }

    /// Changes the facts of the latest turn, whose tiles stay as they are.
    pub fn amend(self, snapshot: Snapshot) {
        if let Some(held) = self.animation.write_value().pacer.held_mut() {
            held.after = snapshot;
            return;
        }
        self.publish(snapshot, Change::Rest);
    }

    /// Sets or removes the other painter, and has the board drawn afresh.
    pub fn set_painter(self, painter: Option<Box<dyn Painter>>) {
        self.animate(|animation| {
            animation.painter = painter;
            animation.tracker.settle();
        });
        self.publish(self.snapshot.get_untracked(), Change::Cut);
    }

    fn show(self, step: Step) {
        let change = match step.way {
            Way::Forward => Change::Move(step.turn.points),
            Way::Back => Change::Undo,
        };
        let millis = self.slide_millis();
        self.animate(|animation| {
            match step.way {
                Way::Forward => animation.tracker.advance(&step.turn),
                Way::Back => animation.tracker.rewind(&step.turn),
            }
            let end = || Timeout::new(millis, move || self.settle());
            animation.timer = (millis > 0).then(end);
        });
        self.mark(|marks| {
            marks.is_live = step.is_live;
            marks.hint = marks.hint.filter(|(board, _)| *board == step.after.board);
            marks.gain = if let Change::Move(points) = change {
                points
            } else {
                0
            };
            marks.turns = marks.turns.wrapping_add(1);
        });
        self.publish(step.after, change);
        if millis == 0 {
            self.settle();
        }
    }

    fn animate(self, change: impl FnOnce(&mut Animation)) {
        change(&mut self.animation.write_value());
    }

    /// With 0, nothing waits.
    fn slide_millis(self) -> u32 {
        let animation = self.animation.read_value();
        match &animation.painter {
            Some(painter) => painter.slide_millis(),
            None if look::prefers_reduced_motion() => 0,
            None => animation.flat_slide_millis,
        }
    }

    fn settle(self) {
        let due = self.animation.write_value().pacer.finish();
        match due {
            Some(step) => self.show(step),
            None => {
                self.animation.write_value().tracker.settle();
                self.publish(self.snapshot.get_untracked(), Change::Rest);
            }
        }
    }

    fn publish(self, snapshot: Snapshot, change: Change) {
        let animation = self.animation.read_value();
        let tiles = animation.tracker.tiles();
        if let Some(painter) = &animation.painter {
            painter.draw(&Frame {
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
            self.ending_changed.notify();
        }
        self.tiles.follow(tiles, change);
    }
}
