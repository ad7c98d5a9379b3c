//! Carries out commands. The only writer of the game, and the only one who stages it.

use std::rc::Rc;

use leptos::prelude::*;

use super::announcer::Announcer;
use super::lazy::{self, Companion, Errand};
use super::notices::{Action, Notices};
use super::stage::{Stage, Step};
use crate::browser::page;
use crate::formats::link::{self, Link, Start};
use crate::frame::Snapshot;
use crate::game::{Direction, Game, MoveTime, Origin, Position, Session, Size, Status, Turn};
use crate::input::Command;
use crate::save::{Keeper, Setting, Settings, Store, Trouble};
use crate::stopwatch::Stopwatch;
use crate::words;

struct State {
    keeper: Keeper,
    stopwatch: Stopwatch,
    companion: Option<Rc<dyn Companion>>,
}

/// A handle to the running game.
#[derive(Clone, Copy)]
pub struct Controller {
    pub(super) stage: Stage,
    pub(super) notices: Notices,
    pub(super) announcer: Announcer,
    pub(super) settings: RwSignal<Settings>,
    state: StoredValue<State, LocalStorage>,
}

impl Controller {
    /// Resumes the game in a store, or starts one.
    pub fn new(store: Box<dyn Store>) -> Self {
        let keeper = Keeper::open(store, &fresh);
        let controller = Self {
            stage: Stage::new(Snapshot::of(keeper.session(), keeper.best())),
            notices: Notices::new(),
            announcer: Announcer::new(),
            settings: RwSignal::new(keeper.settings()),
            state: StoredValue::new_local(State {
                keeper,
                stopwatch: Stopwatch::default(),
                companion: None,
            }),
        };
        controller.sync();
        controller.apply_settings();
        controller.archive_shelved();
        controller
    }

    /// The one path that every key, swipe and button takes.
    pub fn run(self, command: Command) {
        if self.companion().is_some_and(|it| it.intercept(command)) {
            return;
        }
        self.sync();
        match command {
            Command::Move(direction) => self.play(direction),
            Command::Undo if self.stage.cues_now().can_take_back => self.run(Command::TakeBack),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::NewGame => _ = self.open(fresh(self.with_session(|it| it.game.size()))),
            Command::TakeBack => {
                if self.with_keeper(Keeper::take_back) {
                    self.show_anew("Back to the previous game. ");
                }
            }
            Command::KeepGoing => self.amend(|session| {
                session.details.keep_going |= session.status() == Status::Won;
            }),
            Command::ReadRow(row) => self.say_of(&|game| words::row(game.board(), row)),
            Command::ReadBoard => self.say_of(&|game| words::board(game.board(), game.score())),
            Command::Hint | Command::Review | Command::Share | Command::Menu | Command::Help => {
                lazy::send(self, Errand::Command(command));
            }
        }
    }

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
            Some(Start::Board(board, seed)) => {
                self.practise(
                    Position { board, score: 0 },
                    seed.unwrap_or_else(page::random),
                );
            }
            Some(Start::Replay(code)) => lazy::send(self, Errand::Replay(code)),
        }
        if let Some(view) = view {
            self.choose(Setting::View, view.name());
        }
    }

    pub(super) fn refuse_link(self, cause: &dyn std::fmt::Display) {
        let text = format!("That link could not be opened: {cause}.");
        self.notices.alert(text, None);
    }

    fn play(self, direction: Direction) {
        let now = page::steady_millis();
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
        self.announcer
            .say(self.with_session(|after| words::turn(&turn, after)));
        self.show_turn(turn, false);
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

    fn undo(self) {
        let Some(turn) = self.change(&mut Session::undo) else {
            return self.announcer.say("Nothing to undo.".to_owned());
        };
        self.announcer
            .say(format!("Undid {}.", turn.direction.name()));
        self.show_turn(turn, true);
    }

    fn redo(self) {
        let Some(turn) = self.change(&mut Session::redo) else {
            return self.announcer.say("Nothing to redo.".to_owned());
        };
        self.announcer
            .say(self.with_session(|after| words::turn(&turn, after)));
        self.show_turn(turn, false);
    }

    /// Changes the game and saves it, before anything is shown.
    pub(super) fn change(
        self,
        change: &mut dyn FnMut(&mut Session) -> Option<Turn>,
    ) -> Option<Turn> {
        self.with_keeper(|keeper| keeper.change(page::unix_millis(), change))
    }

    /// Changes the game's details, and not its position.
    pub(super) fn amend(self, change: fn(&mut Session)) {
        self.with_keeper(|keeper| {
            keeper.change(page::unix_millis(), |session| {
                let before = session.details;
                change(session);
                (session.details != before).then_some(())
            })
        });
        self.stage.amend(self.snapshot());
        self.archive_if_over();
    }

    pub(super) fn show_turn(self, turn: Turn, is_undo: bool) {
        self.stage.cue(|cues| cues.can_take_back = false);
        self.stage.play(Step {
            turn,
            is_undo,
            after: self.snapshot(),
            millis: self.slide_millis(),
        });
        self.archive_if_over();
    }

    pub(super) fn slide_millis(self) -> u32 {
        let flat = || match page::prefers_reduced_motion() {
            true => 0,
            false => self.settings.get_untracked().speed().slide_millis(),
        };
        let companion = self.companion();
        companion
            .and_then(|it| it.slide_millis())
            .unwrap_or_else(flat)
    }

    /// Makes this the game being played. The one it displaces can be taken back, and if that one
    /// was unfinished this says so, to the player too.
    pub(super) fn open(self, session: Session) -> bool {
        self.notices.clear_refusal();
        let lead = if session.game.cursor() == 0 {
            "New game. "
        } else {
            ""
        };
        let displaced_unfinished = self.with_keeper(|keeper| keeper.replace(session));
        self.show_anew(lead);
        if displaced_unfinished {
            let take_back = Action::new("Take back", move || self.run(Command::TakeBack));
            self.notices
                .inform("Your game was put away.".to_owned(), Some(take_back));
        }
        displaced_unfinished
    }

    /// Starts a practice game from a position.
    pub(super) fn practise(self, start: Position, seed: u64) {
        match Game::from_position(start, seed) {
            Ok(game) => _ = self.open(begin(game, Origin::Practice)),
            Err(cause) => self.refuse_link(&cause),
        }
    }

    /// Goes to the game in progress at a size, or starts one.
    pub(super) fn switch_to(self, size: Size) {
        self.notices.clear_refusal();
        self.with_keeper(|keeper| keeper.switch_to(size, &fresh));
        self.show_anew("");
    }

    fn show_anew(self, lead: &str) {
        self.notices.clear_info();
        self.state
            .write_value()
            .stopwatch
            .restart(page::steady_millis());
        self.restage();
        self.announcer.say(self.with_session(|session| {
            let board = words::board(session.game.board(), session.game.score());
            format!("{lead}{board}{}", words::ending(session))
        }));
        self.archive_shelved();
    }

    /// Puts the game on the board afresh, whatever was there.
    pub(super) fn restage(self) {
        if let Some(companion) = self.companion() {
            companion.restaging();
        }
        let is_untouched = self.with_session(|session| session.game.record().moves.is_empty());
        let can_take_back = is_untouched && self.state.read_value().keeper.can_take_back();
        self.stage.cue(|cues| cues.can_take_back = can_take_back);
        self.stage.cut(self.snapshot());
    }

    /// Catches up with other tabs, and with whether this one is hidden.
    pub(super) fn sync(self) {
        let is_visible = !document().hidden();
        self.state
            .write_value()
            .stopwatch
            .set_running(is_visible, page::steady_millis());
        let (has_changed, settings) = self.with_keeper(|it| (it.sync(), it.settings()));
        if has_changed && !self.stage.cues_now().is_replay {
            self.restage();
        }
        if settings != self.settings.get_untracked() {
            self.settings.set(settings);
            self.apply_settings();
        }
    }

    /// Changes one setting and remembers it.
    pub(super) fn choose(self, setting: Setting, choice: &str) {
        let mut settings = self.settings.get_untracked();
        settings.set(setting, choice);
        self.with_keeper(|keeper| keeper.set_settings(settings));
        self.settings.set(settings);
        self.apply_settings();
    }

    fn apply_settings(self) {
        let settings = self.settings.get_untracked();
        if let Some(root) = page::find(":root") {
            for setting in Setting::ALL {
                _ = root.set_attribute(&format!("data-{}", setting.name()), settings.get(setting));
            }
        }
        page::tint_browser(settings.get(Setting::Theme));
        let needs_extras = settings.wants_blocks()
            || settings.is_on(Setting::Sound)
            || settings.is_on(Setting::Vibration);
        if needs_extras || self.companion().is_some() {
            lazy::send(self, Errand::FollowSettings);
        }
    }

    fn archive_if_over(self) {
        if self.with_session(Session::status) == Status::Over {
            self.archive_shelved();
        }
    }

    fn archive_shelved(self) {
        if self.state.read_value().keeper.has_shelved() {
            lazy::send(self, Errand::Archive);
        }
    }

    fn say_of(self, describe: &dyn Fn(&Game) -> String) {
        self.announcer
            .say(self.with_session(|session| describe(&session.game)));
    }

    fn snapshot(self) -> Snapshot {
        let keeper = &self.state.read_value().keeper;
        Snapshot::of(keeper.session(), keeper.best())
    }

    pub(super) fn with_session<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(self.state.read_value().keeper.session())
    }

    /// Uses the keeper, then passes on whatever it has to tell the player.
    pub(super) fn with_keeper<T>(self, act: impl FnOnce(&mut Keeper) -> T) -> T {
        let outcome = act(&mut self.state.write_value().keeper);
        self.report_troubles();
        outcome
    }

    fn report_troubles(self) {
        let troubles = self.state.write_value().keeper.take_troubles();
        for trouble in troubles {
            match trouble {
                Trouble::Recovered => self.notices.resolve(trouble.to_string()),
                _ => self.notices.warn(trouble.to_string()),
            }
        }
    }

    pub(super) fn companion(self) -> Option<Rc<dyn Companion>> {
        self.state.read_value().companion.clone()
    }

    pub(super) fn set_companion(self, companion: Rc<dyn Companion>) {
        self.state.write_value().companion = Some(companion);
    }
}

/// A session for a game that begins now.
pub(super) fn begin(game: Game, origin: Origin) -> Session {
    Session::new(game, origin, page::random(), page::unix_millis())
}

fn fresh(size: Size) -> Session {
    begin(Game::new(size, page::random()), Origin::Fresh)
}
