//! The coach's review of the game in the viewer.

mod panel;

use std::fmt::Write;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

pub use self::panel::ReviewPanel;
use super::coach::Coach;
use super::viewer::Viewer;
use super::widgets::{CHART_SIDE, scaled};
use crate::coach::{Band, GradedMove, Review, moves_to_grade, wording};
use crate::game::Game;

/// Moves a request: few enough that Cancel is heard at once.
const BATCH: usize = 64;

#[derive(Clone, PartialEq)]
enum State {
    Idle,
    Working,
    Done(Arc<Review>),
}

#[derive(Clone, Copy)]
pub struct Reviewer {
    viewer: Viewer,
    coach: Coach,
    /// With the [`Viewer::showing`] that it belongs to.
    state: RwSignal<(Option<u32>, State)>,
    /// Counts starts and cancels, so that work that was given up stops.
    run: StoredValue<u32>,
    percent_done: RwSignal<usize>,
}

impl Reviewer {
    pub fn new(viewer: Viewer, coach: Coach) -> Self {
        Self {
            viewer,
            coach,
            state: RwSignal::new((None, State::Idle)),
            run: StoredValue::new(0),
            percent_done: RwSignal::new(0),
        }
    }

    /// Tracked.
    fn state(self) -> State {
        match self.state.get() {
            (showing, state) if showing == self.viewer.showing() => state,
            _ => State::Idle,
        }
    }

    fn enter(self, state: State) {
        self.run.update_value(|run| *run += 1);
        self.state.set((untrack(|| self.viewer.showing()), state));
    }

    pub fn start(self) {
        let Some(session) = self.viewer.session() else {
            return;
        };
        let mut game = session.game;
        game.seek(usize::MAX);
        self.percent_done.set(0);
        self.enter(State::Working);
        spawn_local(async move {
            match self.grade(&game).await {
                Ok(Some(review)) => {
                    self.viewer
                        .controller
                        .announcer
                        .say(wording::summary(&review));
                    self.enter(State::Done(Arc::new(review)));
                }
                Ok(None) => {}
                Err(cause) => {
                    self.enter(State::Idle);
                    self.coach.report(&cause, move || self.start());
                }
            }
        });
    }

    /// `None` if it was cancelled.
    async fn grade(self, game: &Game) -> Result<Option<Review>, String> {
        let run = self.run.get_value();
        let mut questions = moves_to_grade(game);
        let mut verdicts = Vec::new();
        while self.run.get_value() == run && untrack(|| self.state()) == State::Working {
            let batch: Vec<_> = questions.by_ref().take(BATCH).collect();
            if batch.is_empty() {
                return Ok(Review::new(game, &verdicts));
            }
            verdicts.extend(self.coach.grade(batch).await?);
            self.percent_done.set(100 * verdicts.len() / game.cursor());
        }
        Ok(None)
    }

    /// An SVG path with a tick for each move of this band, taller for a worse one. Tracked.
    pub fn marks(self, band: Band, total_moves: usize) -> String {
        let State::Done(review) = self.state() else {
            return String::new();
        };
        let height = match band {
            Band::Blunder => CHART_SIDE,
            Band::Mistake => CHART_SIDE / 2,
            _ => CHART_SIDE / 5,
        };
        let of_band = review.flagged.iter().filter(|it| it.verdict.band == band);
        let mut places: Vec<u64> = of_band
            .map(|it| scaled(it.index as u64, total_moves as u64))
            .collect();
        places.dedup();
        let mut path = String::new();
        for x in places {
            _ = write!(path, "M{x} {CHART_SIDE}v-{height}");
        }
        path
    }

    /// The flagged move that was played on the board now shown. Tracked.
    fn current(self) -> Option<GradedMove> {
        let State::Done(review) = self.state() else {
            return None;
        };
        let shown = self.viewer.controller.stage.snapshot().moves;
        let found = review.flagged.binary_search_by_key(&shown, |it| it.index);
        found.ok().map(|index| review.flagged[index])
    }
}
