//! The game that one tab has on its board, kept in step with a store that all tabs share.

mod bests;
mod leftovers;
mod notes;
mod shelf;
mod tabs;
mod work;

use game::{Session, Status};

pub use self::tabs::Elsewhere;
pub use self::work::Work;
use super::queue::Queue;
use super::stored_game::{GAMES, StoredGame};
use super::{Place, Store};
use crate::formats::game_text::GameTextError;

pub struct Saves {
    queue: Queue,
    stored: StoredGame,
    session: Session,
    best: u64,
    resets_seen: u64,
    /// This tab made the game's latest change, so no other may have seen it.
    wrote_last: bool,
    unreadable: Vec<GameTextError>,
    /// A later version's save stays where it is, and is met again and again.
    has_met_newer: bool,
}

impl Saves {
    /// `stand_in` is the game until one is [resumed](Self::resume) or [started](Self::start).
    pub fn new(store: Box<dyn Store>, stand_in: Session) -> Self {
        Self {
            queue: Queue::new(store),
            stored: StoredGame::new(Place::of(&stand_in)),
            session: stand_in,
            best: 0,
            resets_seen: 0,
            wrote_last: false,
            unreadable: Vec::new(),
            has_met_newer: false,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn place(&self) -> Place {
        self.stored.place
    }

    /// Whether every change has reached the store.
    pub fn is_saved(&self) -> bool {
        self.queue.is_empty()
    }

    /// Tries every write that waits.
    pub fn flush(&mut self) {
        self.queue.flush();
    }

    /// Why saves could not be opened, since this was last asked.
    pub fn take_unreadable(&mut self) -> Vec<GameTextError> {
        std::mem::take(&mut self.unreadable)
    }

    /// Changes the game and saves it, unless `change` says that it did nothing. Only the moves from
    /// the cursor on may be changed.
    pub fn change(&mut self, now: u64, change: &mut dyn FnMut(&mut Session) -> bool) -> bool {
        let cursor = self.session.game.cursor();
        let ahead = |session: &Session| {
            let moves = &session.game.record().moves;
            (moves.len(), moves.get(cursor).copied())
        };
        let before = ahead(&self.session);
        if !change(&mut self.session) {
            return false;
        }
        if ahead(&self.session) != before {
            self.stored.outdate_from(cursor);
        }
        let Session { game, details } = &mut self.session;
        details.revision = details.revision.saturating_add(1);
        details.played_at = now;
        details.raised_best |= details.sets_records() && game.score() > self.best;
        self.stored.write(&mut self.queue, &self.session);
        if self.session.status() == Status::Over {
            self.shelve(self.session.clone());
        }
        self.wrote_last = true;
        self.claim();
        true
    }

    /// Goes to the game saved in a place. If there is none, nothing changes.
    pub fn resume(&mut self, place: Place) -> bool {
        let (stored, Some(session)) = self.open(place) else {
            return false;
        };
        (self.stored, self.session, self.wrote_last) = (stored, session, false);
        self.claim();
        true
    }

    /// Goes to a game and saves it in its place, whose game is safe or worthless.
    pub fn start(&mut self, session: Session) {
        self.stored = self.write(&session);
        (self.session, self.wrote_last) = (session, true);
        self.claim();
    }

    /// Saves a game in its place, and goes to it only if this tab is at that place.
    pub fn put(&mut self, session: Session) {
        if Place::of(&session) == self.place() {
            return self.start(session);
        }
        self.write(&session);
        self.queue.flush();
    }

    /// Empties a place that this tab is not at.
    pub fn erase(&mut self, place: Place) {
        self.open(place).0.erase(&mut self.queue);
        self.queue.flush();
    }

    /// Empties a place at once, however many writes wait. Its game is not wanted.
    pub fn discard_game(&mut self, place: Place) {
        let (stored, _) = self.open(place);
        stored
            .keys(&self.queue)
            .iter()
            .for_each(|key| self.queue.remove(key));
    }

    /// The game saved in a place, without going to it.
    pub fn peek(&mut self, place: Place) -> Option<Session> {
        match place == self.place() && !self.stored.is_stale(&self.queue) {
            true => Some(self.session.clone()),
            false => self.open(place).1,
        }
    }

    /// The game saved in every place.
    pub fn games_in_progress(&mut self) -> Vec<(Place, Session)> {
        let keys = self.queue.keys(GAMES);
        let places = keys
            .iter()
            .filter_map(|key| Place::named(&key[GAMES.len()..]));
        places
            .filter_map(|place| Some((place, self.peek(place)?)))
            .collect()
    }

    fn write(&mut self, session: &Session) -> StoredGame {
        let (mut stored, _) = self.open(Place::of(session));
        stored.overwrite(&mut self.queue, session);
        stored
    }

    /// Reads a place's save. One that cannot be read is set aside, and reported once.
    fn open(&mut self, place: Place) -> (StoredGame, Option<Session>) {
        let mut stored = match place == self.place() {
            true => self.stored.clone(),
            false => StoredGame::new(place),
        };
        let ours = (place == self.place()).then_some(&self.session.game);
        loop {
            match stored.read(&self.queue, ours) {
                Ok(session) => return (stored, session),
                Err(cause) => {
                    stored.set_aside(&mut self.queue, &cause);
                    let is_newer = matches!(cause, GameTextError::Newer(_));
                    if !(is_newer && std::mem::replace(&mut self.has_met_newer, true)) {
                        self.unreadable.push(cause);
                    }
                }
            }
        }
    }

    /// Makes this tab's game the one that the next visit opens, and saves all that waits.
    pub fn claim(&mut self) {
        let Session { game, details } = &self.session;
        let score = if details.sets_records() {
            game.score()
        } else {
            0
        };
        self.raise_best(game.size(), score);
        self.note_current();
        self.queue.flush();
    }
}
