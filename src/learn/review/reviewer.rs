//! Has the coach grade a game, for as long as its replay stays open.

use std::sync::Arc;

use coach::tutor::{Mark, Report};
use game::frame::Snapshot;
use game::{Move, MoveTime, Spawn};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::work::report_on;
use crate::board::Screen;
use crate::browser::look;
use crate::learn::adviser::Adviser;
use crate::play::actor::{LOOK_MILLIS, Take};
use crate::play::replay::Replay;
use crate::shell::announcer::Announcer;
use crate::shell::context::{Feature, need};
use crate::shell::mode::Stay;
use crate::text::review as wording;

/// So many of the game's moves show what a marked one led to, itself included.
const ACTED_MOVES: usize = 4;

#[derive(Clone, PartialEq)]
pub enum State {
    Idle,
    Working,
    Done(Arc<Report>),
}

#[derive(Clone, Copy)]
pub struct Reviewer {
    pub(super) replay: Replay,
    pub(super) screen: Screen,
    pub(super) announcer: Announcer,
    coach: Adviser,
    /// With the opening of the replay that it belongs to.
    state: RwSignal<(Stay, State)>,
    /// Counts starts and cancels, so that work that was given up stops.
    run: StoredValue<u32>,
    pub(super) percent_done: RwSignal<usize>,
}

impl Feature for Reviewer {
    fn attach() -> Self {
        let replay: Replay = need();
        Self {
            replay,
            screen: need(),
            announcer: need(),
            coach: need(),
            state: RwSignal::new((replay.stay(), State::Idle)),
            run: StoredValue::new(0),
            percent_done: RwSignal::new(0),
        }
    }
}

impl Reviewer {
    /// Tracked.
    pub(super) fn state(self) -> State {
        match self.state.get() {
            (stay, state) if stay == self.replay.stay() => state,
            _ => State::Idle,
        }
    }

    pub(super) fn enter(self, state: State) {
        self.run.update_value(|run| *run += 1);
        self.state.set((self.replay.stay(), state));
    }

    /// Reviews the game of the open replay, or else the one being played.
    pub fn review_current(self) {
        self.replay.open_current();
        self.start();
    }

    pub fn start(self) {
        let Some(mut session) = self.replay.session() else {
            return;
        };
        session.game.seek(usize::MAX);
        self.percent_done.set(0);
        self.enter(State::Working);
        let run = self.run.get_value();
        let is_wanted = move || self.run.get_value() == run && self.state() == State::Working;
        let go_on = move |percent| {
            is_wanted()
                .then(|| self.percent_done.set(percent))
                .is_some()
        };
        spawn_local(async move {
            match report_on(&session, self.coach, go_on).await {
                Ok(Some(report)) => {
                    self.replay.note_advice();
                    if let Some(costliest) = report.costliest() {
                        self.replay.seek(costliest.index);
                        if !look::prefers_reduced_motion() {
                            self.act_out(costliest);
                        }
                    }
                    self.announcer
                        .say(wording::summary(&report, !session.game.board().can_move()));
                    self.enter(State::Done(Arc::new(report)));
                }
                Err(cause) if is_wanted() => {
                    self.enter(State::Idle);
                    self.coach.report(cause, move || self.start());
                }
                _ => {}
            }
        });
    }

    /// The report on the whole game that the replay shows, once it is done. Tracked.
    pub fn report(self) -> Option<Arc<Report>> {
        match self.state() {
            State::Done(report) => Some(report),
            _ => None,
        }
    }

    /// Shows a report again, in a new opening of the replay that it is on.
    pub fn show(self, report: Arc<Report>) {
        self.enter(State::Done(report));
    }

    /// The position that the replay is at, even while moves from it are acted out. Tracked.
    pub(super) fn shown(self) -> Snapshot {
        self.replay.actor.origin().unwrap_or(self.screen.snapshot())
    }

    /// The marked move that was played on the board now shown. Tracked.
    pub(super) fn current(self) -> Option<Mark> {
        let (report, shown) = (self.report()?, self.shown().moves);
        let found = report.marks.binary_search_by_key(&shown, |it| it.index);
        found.ok().map(|index| report.marks[index])
    }

    pub(super) fn go_to(self, mark: &Mark) {
        self.replay.seek(mark.index);
        self.announcer.say(wording::mark(mark));
        self.act_out(mark);
    }

    /// The move and what it led to in this game, and then the better move.
    fn act_out(self, mark: &Mark) {
        let takes = self.replay.with_game(|game| {
            let (record, (slid, _)) = (game.record(), mark.board.slide(mark.better)?);
            let played = record.moves.iter().skip(mark.index).take(ACTED_MOVES);
            let spawn = Spawn::after_move(record.seed, mark.index, &slid)?;
            let better = Move {
                direction: mark.better,
                spawn,
                time: MoveTime::UNKNOWN,
            };
            Some(vec![
                Take {
                    moves: played.copied().collect(),
                    is_better: false,
                },
                Take {
                    moves: vec![better],
                    is_better: true,
                },
            ])
        });
        let (actor, now) = (self.replay.actor, self.screen.snapshot());
        actor.perform(now, LOOK_MILLIS, takes.unwrap_or_default(), Box::new(|| {}));
    }
}
