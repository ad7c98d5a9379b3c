//! The setting by which the coach watches ordinary games.

use game::frame::Snapshot;
use game::{Board, Game, Status};
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::player::{Kind, Player};
use study::stage::{Opinion, Warning};

use super::{TOO_LATE, Ward, Watcher, ask_coach, explain};
use crate::board::Screen;
use crate::browser::worker::CoachError;
use crate::input::Command;
use crate::learn::adviser::Adviser;
use crate::play::actor::Actor;
use crate::shell::Controller;
use crate::shell::archive::Archive;
use crate::shell::context::{Feature, need};
use crate::shell::games::Games;
use crate::shell::mode::{Mode, Modes};
use crate::shell::notices::{Action, Notices, Topic};
use crate::shell::preferences::Preferences;
use crate::text::{more, sentences};

#[derive(Clone, Copy)]
pub struct OwnGame {
    games: Games,
    modes: Modes,
    preferences: Preferences,
    actor: Actor,
    /// The game's id, and how many of its moves have been looked at.
    seen: StoredValue<(u64, usize)>,
}

impl Feature for OwnGame {
    fn attach() -> Self {
        let (screen, watcher): (Screen, Watcher) = (need(), need());
        let own = Self {
            games: need(),
            modes: need(),
            preferences: need(),
            actor: need(),
            seen: StoredValue::default(),
        };
        Effect::new(move || {
            screen.snapshot();
            let (id, moves) = own
                .games
                .read(|it| (it.session().details.id, it.session().game.cursor()));
            let (last_id, seen) = std::mem::replace(&mut *own.seen.write_value(), (id, moves));
            // Another tab's moves are not live.
            if id == last_id && screen.marks_now().is_live && untrack(|| own.is_watched()) {
                for index in seen.max(moves.saturating_sub(TOO_LATE))..moves {
                    spawn_local(async move { _ = watcher.check(own, index).await });
                }
            }
        });
        own
    }
}

impl OwnGame {
    /// A contest never is.
    fn is_watched(self) -> bool {
        let is_ordinary = |it: &Player| {
            matches!(it.kind(), Kind::Own | Kind::Practice) && it.session().status() != Status::Won
        };
        self.preferences.get().coach && self.modes.is_playing() && self.games.read(is_ordinary)
    }
}

impl Ward for OwnGame {
    fn read<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        let is_same = |it: &Player| it.session().details.id == self.seen.get_value().0;
        (self.is_watched() && self.games.read(is_same))
            .then(|| self.games.read(|it| read(&it.session().game)))
    }

    /// The coach's silence is advice too.
    async fn opinion(self, coach: Adviser, board: Board) -> Result<Option<Opinion>, CoachError> {
        let opinion = ask_coach(coach, board).await?;
        if self.is_watched()
            && self
                .games
                .read(|it| it.session().has_moves() && !it.session().details.assisted)
        {
            need::<Archive>().note_advice(&self.games.session());
        }
        Ok(Some(opinion))
    }

    fn take_back(self, index: usize, warning: Warning) -> Option<Snapshot> {
        self.games.act(|player| player.rewind_to(index));
        self.seen.write_value().1 = index;
        let now = Some(self.games.read(Player::snapshot)).filter(|it| it.board == warning.board)?;
        let insist = Action::new(more::INSIST, move || {
            if self.games.read(Player::snapshot).board == warning.board {
                need::<Controller>().run(Command::Move(warning.played));
            }
        });
        need::<Notices>().show(
            Topic::News,
            move || sentences(&explain(&warning)),
            Some(insist),
        );
        self.modes.enter(self);
        Some(now)
    }

    fn resume(self) {
        self.modes.leave();
    }
}

/// While the coach acts a move out. To the player it is still play, and any command goes through.
impl Mode for OwnGame {
    fn name(&self) -> &'static str {
        "playing"
    }

    fn hides_game(&self) -> bool {
        false
    }

    fn intercept(&self, _: Command) -> bool {
        self.close();
        false
    }

    fn close(&self) {
        self.modes.leave();
    }

    fn end(&self) {
        self.actor.stop();
    }
}
