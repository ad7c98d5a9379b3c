//! Changes within one game: moves, undo and redo.

use leptos::prelude::*;

use super::Controller;
use crate::browser::{clock, look};
use crate::game::{Direction, MoveTime, Session, Status, Turn};
use crate::ui::stage::{Step, Way};
use crate::words;

impl Controller {
    pub(super) fn play(self, direction: Direction) {
        let now = clock::steady_millis();
        let elapsed = self.state.read_value().stopwatch.read(now);
        let turn = self.change(&mut |session| {
            // The clock starts with the first move.
            let is_first = session.game.cursor() == 0;
            let time = if is_first {
                MoveTime::from_millis(0)
            } else {
                elapsed
            };
            session.play(direction, time)
        });
        let status = self.with_session(Session::status);
        if let Some(companion) = self.companion() {
            companion.moved(turn.as_ref(), status);
        }
        let Some(turn) = turn else {
            return self.refuse(direction, status);
        };
        self.state.write_value().stopwatch.restart(now);
        self.tell_and_show(turn);
    }

    fn refuse(self, direction: Direction, status: Status) {
        self.announcer.say(match status {
            Status::Playing => format!("Nothing moves {}.", direction.name()),
            Status::Won => "You won. Choose Keep going or a new game.".to_owned(),
            Status::Over => "Game over. No move is left.".to_owned(),
        });
        if status == Status::Playing {
            self.stage.cue(|cues| {
                (cues.nudge, cues.nudges) = (Some(direction), cues.nudges.wrapping_add(1));
            });
        }
    }

    pub(super) fn undo(self) {
        let Some(turn) = self.change(&mut Session::undo) else {
            return self.announcer.say("Nothing to undo.".to_owned());
        };
        self.announcer
            .say(format!("Undid {}.", turn.direction.name()));
        self.show_turn(turn, Way::Back);
    }

    pub(super) fn redo(self) {
        let Some(turn) = self.change(&mut Session::redo) else {
            return self.announcer.say("Nothing to redo.".to_owned());
        };
        self.tell_and_show(turn);
    }

    fn tell_and_show(self, turn: Turn) {
        self.announcer
            .say(self.with_session(|after| words::turn(&turn, after)));
        self.show_turn(turn, Way::Forward);
    }

    /// Changes the game and saves it, before anything is shown.
    pub(in crate::ui) fn change(
        self,
        change: &mut dyn FnMut(&mut Session) -> Option<Turn>,
    ) -> Option<Turn> {
        self.with_keeper(|keeper| keeper.change(clock::unix_millis(), change))
    }

    /// Changes the game's details, and not its position.
    pub(in crate::ui) fn amend(self, change: fn(&mut Session)) {
        self.with_keeper(|keeper| {
            keeper.change(clock::unix_millis(), |session| {
                let before = session.details;
                change(session);
                (session.details != before).then_some(())
            })
        });
        self.stage.amend(self.snapshot());
        self.archive_if_over();
    }

    pub(in crate::ui) fn show_turn(self, turn: Turn, way: Way) {
        self.stage.cue(|cues| cues.can_take_back = false);
        self.stage.play(Step {
            turn,
            way,
            after: self.snapshot(),
            millis: self.slide_millis(),
        });
        self.archive_if_over();
    }

    pub(in crate::ui) fn slide_millis(self) -> u32 {
        let flat = || match look::prefers_reduced_motion() {
            true => 0,
            false => self.settings.get_untracked().speed().slide_millis(),
        };
        let companion = self.companion();
        companion
            .and_then(|it| it.slide_millis())
            .unwrap_or_else(flat)
    }

    fn archive_if_over(self) {
        if self.with_session(Session::status) == Status::Over {
            self.archive_shelved();
        }
    }
}
