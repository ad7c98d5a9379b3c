//! The coach watches a game, and takes a ruinous move back. A move never waits for it.

mod own_game;

use coach::tutor::Skill;
use game::frame::Snapshot;
use game::{Board, Direction, Game};
use leptos::prelude::*;
use study::stage::{Opinion, Warning};

pub use self::own_game::OwnGame;
use super::adviser::Adviser;
use super::highlight::{Highlight, Highlights};
use crate::browser::worker::CoachError;
use crate::play::actor::{Actor, LOOK_MILLIS, Take};
use crate::shell::context::{Feature, need};
use crate::text::{more, reasons, sentences, speech, text};

/// A move stands once this many have been made since, itself included.
const TOO_LATE: usize = 4;

/// A game that is being watched.
pub trait Ward: Copy + 'static {
    /// `None` once nothing can be taken back.
    fn read<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T>;

    async fn opinion(self, coach: Adviser, board: Board) -> Result<Option<Opinion>, CoachError> {
        ask_coach(coach, board).await.map(Some)
    }

    /// Goes back to before the move at `index` and says why. Gives what the board then shows.
    fn take_back(self, index: usize, warning: Warning) -> Option<Snapshot>;

    /// The coach has acted out what could follow.
    fn resume(self) {}
}

/// For a casual player, whose network is the small one that a first visit stores.
pub async fn ask_coach(coach: Adviser, board: Board) -> Result<Opinion, CoachError> {
    coach
        .outlook(board, Skill::default().into())
        .await
        .map(Opinion::Coach)
}

#[derive(Clone, Copy)]
pub struct Watcher {
    coach: Adviser,
    actor: Actor,
    highlights: Highlights,
    /// The moves taken back on the latest board that had any. Made again, they stand.
    warned: StoredValue<Vec<(Board, Direction)>>,
    unanswered: StoredValue<usize>,
    /// The coach has failed and the player has been told, so it is left alone.
    is_away: StoredValue<bool>,
}

impl Feature for Watcher {
    fn attach() -> Self {
        Self {
            coach: need(),
            actor: need(),
            highlights: need(),
            warned: StoredValue::default(),
            unanswered: StoredValue::new(0),
            is_away: StoredValue::new(false),
        }
    }
}

impl Watcher {
    /// Has a coach that failed try again.
    pub fn recall(self) {
        self.is_away.set_value(false);
    }

    pub async fn opinion(self, ward: impl Ward, board: Board) -> Option<Opinion> {
        if self.is_away.get_value() || self.unanswered.get_value() >= TOO_LATE {
            return None;
        }
        *self.unanswered.write_value() += 1;
        let answer = ward.opinion(self.coach, board).await;
        *self.unanswered.write_value() -= 1;
        answer.unwrap_or_else(|cause| {
            self.is_away.set_value(true);
            self.coach.report(cause, move || self.recall());
            None
        })
    }

    /// Judges the move at `index`, which has been made.
    pub async fn check(self, ward: impl Ward, index: usize) -> Option<()> {
        let recent_move = || ward.read(|game| recent_move(game, index))?;
        let made @ (board, played) =
            recent_move().filter(|it| !self.warned.read_value().contains(it))?;
        let warning = self.opinion(ward, board).await?.warning(board, played)?;
        recent_move().filter(|&it| it == made)?;

        self.warned.update_value(|warned| {
            warned.retain(|it| it.0 == board);
            warned.push(made);
        });
        self.actor.stop();
        let now = ward.take_back(index, warning)?;
        let Warning { better, reason, .. } = warning;
        let point = move || {
            self.highlights.show(Some(Highlight {
                board,
                better: Some(better),
                played: Some(played),
                reason,
            }))
        };
        point();
        let then = Box::new(move || {
            ward.resume();
            point();
        });
        let take = Take {
            moves: warning.sequel(),
            is_better: false,
        };
        self.actor.perform(now, LOOK_MILLIS, vec![take], then);
        Some(())
    }
}

fn recent_move(game: &Game, index: usize) -> Option<(Board, Direction)> {
    let played = game
        .played()
        .get(index)
        .filter(|_| game.cursor() < index + TOO_LATE)?;
    let mut before = game.clone();
    before.seek(index);
    Some((*before.board(), played.direction))
}

/// `Up: taken back.`, and why.
pub fn explain(warning: &Warning) -> [String; 2] {
    let named = |way| speech::direction(way).text();
    let fault = warning.reason.map(reasons::plain_fault);
    [
        text!(more::TakenBack {
            direction: named(warning.played)
        }),
        sentences(&[
            fault.unwrap_or_default(),
            text!(more::BetterByRisk {
                direction: named(warning.better)
            }),
        ]),
    ]
}
