//! Going from one game to another: new games, links and sizes.

use leptos::prelude::*;

use super::Controller;
use crate::browser::clock;
use crate::formats::link::{self, Link, Start};
use crate::game::{Game, Origin, Position, Session, Size, Status};
use crate::input::Command;
use crate::save::{Setting, Slot};
use crate::ui::lazy::{self, Errand};
use crate::ui::notices::Action;
use crate::words;

impl Controller {
    /// Opens what a URL fragment asks for, or says why not.
    pub fn follow_link(self, fragment: &str) {
        let Link { start, view } = match link::read(fragment) {
            Ok(link) => link,
            Err(cause) => return self.refuse_link(&cause),
        };
        self.sync();
        match start {
            None => {}
            Some(Start::Size(size)) => self.switch_to(size),
            Some(Start::Seed(size, seed)) => {
                _ = self.open(begin(Game::new(size, seed), Origin::Fresh))
            }
            Some(Start::Board(board, seed)) => self.practise(Position { board, score: 0 }, seed),
            Some(Start::Replay(code)) => return lazy::send(self, Errand::Replay(code, view)),
        }
        if let Some(view) = view {
            self.choose(Setting::View, view.name());
        }
    }

    pub(in crate::ui) fn refuse_link(self, cause: &dyn std::fmt::Display) {
        let text = format!("That link could not be opened: {cause}.");
        self.notices.alert(text, None);
    }

    /// Makes this the game being played. The one it displaces can be taken back, and if that one
    /// was unfinished this says so, to the player too.
    pub(in crate::ui) fn open(self, session: Session) -> bool {
        self.notices.clear_refusal();
        let lead = if session.game.cursor() == 0 {
            "New game. "
        } else {
            ""
        };
        let displaced_unfinished = self.with_keeper(|keeper| keeper.replace(session));
        self.show_anew(lead);
        if displaced_unfinished {
            self.offer_take_back("Game put away.");
        }
        displaced_unfinished
    }

    pub(in crate::ui) fn offer_take_back(self, remark: &str) {
        let take_back = Action::new("Take back", move || self.run(Command::TakeBack));
        self.notices.inform(remark.to_owned(), Some(take_back));
    }

    pub(super) fn start_over(self) {
        let (size, slot) = self.with_session(|it| (it.game.size(), Slot::of(it)));
        // A day has one daily game, and leaving it is no reason to put the ordinary one away.
        let waiting =
            (slot == Slot::Daily).then(|| self.with_keeper(|it| it.peek(Slot::Size(size))));
        if waiting
            .flatten()
            .is_some_and(|it| it.is_worth_keeping() && it.status() != Status::Over)
        {
            self.switch_to(size);
            self.notices
                .inform(format!("Back to your {size} game."), None);
        } else {
            self.open(fresh(size));
        }
    }

    /// Starts a practice game from a position.
    pub(in crate::ui) fn practise(self, start: Position, seed: Option<u64>) {
        match Game::from_position(start, seed.unwrap_or_else(random)) {
            Ok(game) => _ = self.open(begin(game, Origin::Practice)),
            Err(cause) => self.refuse_link(&cause),
        }
    }

    /// Goes to the game in progress at a size, or starts one.
    pub(in crate::ui) fn switch_to(self, size: Size) {
        self.notices.clear_refusal();
        self.with_keeper(|keeper| keeper.switch_to(size, &fresh));
        self.show_anew("");
    }

    pub(super) fn show_anew(self, lead: &str) {
        self.notices.clear_info();
        self.state
            .write_value()
            .stopwatch
            .restart(clock::steady_millis());
        self.restage();
        self.announcer.say(self.with_session(|session| {
            let board = words::reading(&session.game, None);
            format!("{lead}{board}{}", words::ending(session))
        }));
        self.archive_shelved();
    }

    /// Puts the game on the board afresh, whatever was there.
    pub(in crate::ui) fn restage(self) {
        if let Some(companion) = self.companion() {
            companion.restaging();
        }
        let is_untouched = self.with_session(|session| session.game.record().moves.is_empty());
        let can_take_back = is_untouched && self.state.read_value().keeper.can_take_back();
        self.stage.cue(|cues| cues.can_take_back = can_take_back);
        self.stage.cut(self.snapshot());
    }
}

/// A session for a game that begins now.
pub fn begin(game: Game, origin: Origin) -> Session {
    Session::new(game, origin, random(), clock::unix_millis())
}

/// A number for a seed or an id.
pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| clock::unix_millis())
}

pub fn fresh(size: Size) -> Session {
    begin(Game::new(size, random()), Origin::Fresh)
}
