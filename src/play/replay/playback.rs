//! The replay mode: which game it shows, where it stands, and how it steps.

use game::frame::Snapshot;
use game::{Direction, Game, Session, Status, Turn};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use records::player::Player;

use crate::board::{Screen, Step, Way};
use crate::input::Command;
use crate::play::actor::Actor;
use crate::shell::announcer::Announcer;
use crate::shell::archive::Archive;
use crate::shell::context::{Feature, need};
use crate::shell::games::Games;
use crate::shell::mode::{Mode, Modes, Stay};
use crate::text::{more, speech, text};

/// Moves a second. `None` takes the times from the record.
pub const SPEEDS: [Option<u32>; 5] = [None, Some(2), Some(5), Some(20), Some(100)];

#[derive(Clone, Copy)]
pub struct Replay {
    games: Games,
    pub(super) screen: Screen,
    modes: Modes,
    announcer: Announcer,
    pub actor: Actor,
    session: StoredValue<Option<Session>>,
    /// It came by a link, so closing it leads back to the player's own game.
    is_friends: StoredValue<bool>,
    pub(super) speed: StoredValue<usize>,
    pub is_playing: RwSignal<bool>,
    next_step: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Feature for Replay {
    fn attach() -> Self {
        let replay = Self {
            games: need(),
            screen: need(),
            modes: need(),
            announcer: need(),
            actor: need(),
            session: StoredValue::new(None),
            is_friends: StoredValue::new(false),
            speed: StoredValue::new(2),
            is_playing: RwSignal::new(false),
            next_step: StoredValue::new_local(None),
        };
        super::stepping::follow_wheel(replay);
        replay
    }
}

impl Replay {
    /// Shows a game at its last position.
    pub fn open(self, mut session: Session) {
        self.modes.enter(self);
        session.game.forget_redo();
        let count = session.game.cursor();
        self.session.set_value(Some(session));
        self.seek(count);
        self.screen.focus();
        self.announcer.say(text!(more::ReplayOpened { count }));
    }

    /// Shows the game being played, unless a replay is open.
    pub fn open_current(self) {
        if !self.is_open() {
            self.open(self.games.session());
        }
    }

    pub fn open_friends(self, session: Session) {
        self.open(session);
        self.is_friends.set_value(true);
    }

    pub fn is_friends(self) -> bool {
        self.is_friends.get_value()
    }

    /// What opens the replay again as it stands, after another mode has had the board.
    pub fn bookmark(self) -> Option<impl Fn() + use<>> {
        let (mut session, is_friends) = (self.session()?, self.is_friends());
        let shown = session.game.cursor();
        session.game.seek(usize::MAX);
        Some(move || {
            self.open(session.clone());
            self.is_friends.set_value(is_friends);
            self.seek(shown);
        })
    }

    /// Advice on any part of its game is help with what is still to be played of it.
    pub fn note_advice(self) {
        if let Some(session) = self.session() {
            need::<Archive>().note_advice(&session);
        }
        if let Some(session) = &mut *self.session.write_value() {
            session.details.assisted |= session
                .game
                .positions()
                .last()
                .is_some_and(|it| it.board.can_move());
        }
    }

    pub fn is_open(self) -> bool {
        self.session.read_value().is_some()
    }

    /// Tells one opening from another. Tracked.
    pub fn stay(self) -> Stay {
        self.modes.stay()
    }

    /// A copy of the game, as far as it has been stepped.
    pub fn session(self) -> Option<Session> {
        self.session.get_value()
    }

    /// The default while no replay is open. Tracks which game it is, and not its cursor.
    pub fn with_game<T: Default>(self, read: impl FnOnce(&Game) -> T) -> T {
        self.stay();
        let session = self.session.read_value();
        session
            .as_ref()
            .map(|it| read(&it.game))
            .unwrap_or_default()
    }

    /// The moves of the whole game. Tracked.
    pub fn length(self) -> usize {
        self.with_game(|game| game.record().moves.len())
    }

    pub fn seek(self, moves: usize) {
        self.pause();
        let seek = |game: &mut Game| {
            game.seek(moves);
            Some(())
        };
        if let Some(((), snapshot)) = self.shift(seek) {
            self.screen.cut(snapshot);
        }
    }

    pub(super) fn step_by_hand(self, way: Way) {
        self.pause();
        self.announcer.say(match (self.step(way), way) {
            (Some((turn, after)), Way::Forward) => speech::turn(&turn, &after),
            (Some((turn, _)), Way::Back) => text!(more::BeforeMove {
                direction: turn.direction.name()
            }),
            (None, Way::Back) => more::REPLAY_START.text(),
            (None, Way::Forward) => more::REPLAY_END.text(),
        });
    }

    fn step(self, way: Way) -> Option<(Turn, Snapshot)> {
        let (turn, after) = self.shift(match way {
            Way::Forward => Game::redo,
            Way::Back => Game::undo,
        })?;
        self.screen.play(Step {
            turn: turn.clone(),
            way,
            after,
            is_live: false,
        });
        Some((turn, after))
    }

    /// Moves the cursor, and says where that leads.
    fn shift<T>(self, shift: impl FnOnce(&mut Game) -> Option<T>) -> Option<(T, Snapshot)> {
        let mut session = self.session.write_value();
        let session = session.as_mut()?;
        let outcome = shift(&mut session.game)?;
        let best = self
            .games
            .read(|player| player.best_at(session.game.size()));
        // A replay never waits at the win.
        let status = if session.game.board().can_move() {
            Status::Playing
        } else {
            Status::Over
        };
        Some((
            outcome,
            Snapshot {
                status,
                ..Snapshot::of(session, best)
            },
        ))
    }

    /// Plays on, or from the start if the game is at its end.
    pub(super) fn play(self) {
        self.actor.stop();
        if self.with_game(Game::cursor) == self.length() {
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
        let fixed = SPEEDS[self.speed.get_value()].map(|rate| 1_000 / rate);
        // Nobody wants to watch a player's coffee break.
        let millis = fixed.or(next.time.millis()).unwrap_or(200).min(2_000);
        let timer = Timeout::new(millis, move || {
            self.step(Way::Forward);
            self.schedule_step();
        });
        self.next_step.set_value(Some(timer));
    }

    pub(super) fn pause(self) {
        self.actor.stop();
        self.next_step.set_value(None);
        self.is_playing.set(false);
    }

    /// Starts a practice game from the position shown.
    pub fn play_from_here(self) {
        if let Some(position) = self.with_game(|game| Some(game.position())) {
            self.games.act(|player| player.practise(position, None));
        }
    }
}

impl Mode for Replay {
    fn name(&self) -> &'static str {
        "replay"
    }

    /// The keys and swipes for playing step through the game instead.
    fn intercept(&self, command: Command) -> bool {
        self.actor.stop();
        match command {
            Command::Move(Direction::Left) | Command::Undo => self.step_by_hand(Way::Back),
            Command::Move(Direction::Right) | Command::Redo => self.step_by_hand(Way::Forward),
            Command::Move(_) | Command::KeepGoing => {}
            Command::Read(row) => {
                if let Some(((), now)) = self.shift(|_| Some(())) {
                    self.announcer.say(speech::reading(&now, row));
                }
            }
            _ => return false,
        }
        true
    }

    fn close(&self) {
        if self.is_friends() {
            self.games.act(Player::back_to_own_game);
        }
        self.modes.leave();
        self.announcer.say(more::REPLAY_CLOSED.text());
    }

    fn end(&self) {
        self.pause();
        self.session.set_value(None);
        self.is_friends.set_value(false);
        self.screen.focus();
        self.screen.cut(self.games.read(Player::snapshot));
    }
}
