//! Shows a recorded game on the board, while the game being played waits.

mod bar;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

pub use self::bar::ViewerBar;
use crate::browser::page;
use crate::frame::Snapshot;
use crate::game::{Direction, Game, Session, Turn};
use crate::input::Command;
use crate::ui::stage::{Step, Way};
use crate::ui::{Controller, focus_board};
use crate::words;

/// Each with the milliseconds between moves. `None` takes them from the record.
const SPEEDS: [(&str, Option<u32>); 5] = [
    ("As played", None),
    ("2 a second", Some(500)),
    ("5 a second", Some(200)),
    ("20 a second", Some(50)),
    ("100 a second", Some(10)),
];

#[derive(Clone, Copy)]
pub struct Viewer {
    pub(super) controller: Controller,
    session: StoredValue<Option<Session>>,
    /// Counts the games opened. `None` while the viewer is closed.
    showing: RwSignal<Option<u32>>,
    opened: StoredValue<u32>,
    speed: RwSignal<usize>,
    is_playing: RwSignal<bool>,
    next_step: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Viewer {
    pub fn new(controller: Controller) -> Self {
        let viewer = Self {
            controller,
            session: StoredValue::new(None),
            showing: RwSignal::new(None),
            opened: StoredValue::new(0),
            speed: RwSignal::new(2),
            is_playing: RwSignal::new(false),
            next_step: StoredValue::new_local(None),
        };
        page::listen(
            &page::window(),
            "keydown",
            move |event: web_sys::KeyboardEvent| {
                if event.key() == "Escape" && page::find("dialog[open]").is_none() {
                    viewer.close();
                }
            },
        );
        viewer
    }

    /// Shows a game at its last position.
    pub fn open(self, mut session: Session) {
        session.game.forget_redo();
        session.details.keep_going = true;
        let end = session.game.cursor();
        self.session.set_value(Some(session));
        self.opened.update_value(|opened| *opened += 1);
        self.showing.set(Some(self.opened.get_value()));
        self.controller.stage.cue(|cues| cues.is_replay = true);
        self.seek(end);
        focus_board();
        let moves = words::counted(end, "move");
        let text =
            format!("Replay of {moves}. Left and right step through it, and Escape closes it.");
        self.controller.announcer.say(text);
    }

    /// Gives the board back to the game being played.
    pub fn close(self) {
        if self.session.read_value().is_some() {
            self.controller.restage();
            self.controller
                .announcer
                .say("Replay closed. Back to your game.".to_owned());
        }
    }

    /// Lets go of the board, for whoever is about to take it.
    pub fn release(self) {
        if self.session.write_value().take().is_some() {
            focus_board();
            self.pause();
            self.showing.set(None);
            self.controller.stage.cue(|cues| cues.is_replay = false);
        }
    }

    /// Tells one opening from another. Tracked.
    pub fn showing(self) -> Option<u32> {
        self.showing.get()
    }

    /// Tracked.
    pub fn is_open(self) -> bool {
        self.showing().is_some()
    }

    /// A copy of the game, as far as it has been stepped.
    pub fn session(self) -> Option<Session> {
        self.session.get_value()
    }

    /// The default while the viewer is closed.
    pub fn with_game<T: Default>(self, read: impl FnOnce(&Game) -> T) -> T {
        let session = self.session.read_value();
        session
            .as_ref()
            .map(|session| read(&session.game))
            .unwrap_or_default()
    }

    /// While it is open, the keys and swipes for playing step through the game instead.
    pub fn intercept(self, command: Command) -> bool {
        if self.session.read_value().is_none() {
            return false;
        }
        match command {
            Command::Move(Direction::Left) | Command::Undo => self.step_by_hand(Way::Back),
            Command::Move(Direction::Right) | Command::Redo => self.step_by_hand(Way::Forward),
            Command::Move(_) | Command::Hint => {}
            Command::Read(row) => {
                let text = self.with_game(|game| words::reading(game, row));
                self.controller.announcer.say(text);
            }
            _ => return false,
        }
        true
    }

    pub fn seek(self, moves: usize) {
        self.pause();
        let seek = |game: &mut Game| {
            game.seek(moves);
            Some(())
        };
        if let Some(((), snapshot)) = self.shift(seek) {
            self.controller.stage.cut(snapshot);
        }
    }

    fn step_by_hand(self, way: Way) {
        self.pause();
        let turn = self.step(way);
        let text = match (turn, &*self.session.read_value()) {
            (Some(turn), Some(after)) if way == Way::Forward => words::turn(&turn, after),
            (Some(turn), _) => format!("Before {}.", turn.direction.name()),
            (None, _) if way == Way::Back => "That is the start of the game.".to_owned(),
            (None, _) => "That is the end of the game.".to_owned(),
        };
        self.controller.announcer.say(text);
    }

    fn step(self, way: Way) -> Option<Turn> {
        let (turn, after) = self.shift(match way {
            Way::Forward => Game::redo,
            Way::Back => Game::undo,
        })?;
        self.controller.stage.play(Step {
            turn: turn.clone(),
            way,
            after,
            millis: self.controller.slide_millis(),
        });
        Some(turn)
    }

    /// Moves the cursor, and says where that leads.
    fn shift<T>(self, shift: impl FnOnce(&mut Game) -> Option<T>) -> Option<(T, Snapshot)> {
        let mut session = self.session.write_value();
        let session = session.as_mut()?;
        let outcome = shift(&mut session.game)?;
        let best = self
            .controller
            .with_keeper(|keeper| keeper.best_at(session.game.size()));
        Some((outcome, Snapshot::of(session, best)))
    }

    /// Plays on, or from the start if the game is at its end.
    fn play(self) {
        if self.with_game(|game| game.cursor() == game.record().moves.len()) {
            self.seek(0);
        }
        self.is_playing.set(true);
        self.schedule_step();
    }

    fn schedule_step(self) {
        let Some(next) = self.with_game(|game| game.record().moves.get(game.cursor()).copied())
        else {
            return self.pause();
        };
        let (_, fixed) = SPEEDS[self.speed.get_untracked().min(SPEEDS.len() - 1)];
        // Nobody wants to watch a player's coffee break.
        let millis = fixed.or(next.time.millis()).unwrap_or(200).min(2_000);
        let timer = Timeout::new(millis, move || {
            self.step(Way::Forward);
            self.schedule_step();
        });
        self.next_step.set_value(Some(timer));
    }

    fn pause(self) {
        self.next_step.set_value(None);
        self.is_playing.set(false);
    }

    /// Starts a practice game from the position shown.
    pub fn play_from_here(self) {
        if let Some(position) = self.with_game(|game| Some(game.position())) {
            self.controller.practise(position, None);
        }
    }
}
