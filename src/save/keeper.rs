use std::fmt;

use super::queue::Queue;
use super::slot::Save;
use super::{Settings, Slot, Store};
use crate::formats::game_text::{self, GameTextError};
use crate::formats::number;
use crate::game::{Origin, Session, Size, Status};

const CURRENT: &str = "2048:current:v1";
const SETTINGS: &str = "2048:settings:v1";
const BEST: &str = "2048:best:v1:";
const SHELF: &str = "2048:shelf:";

/// Something about saving that the player should hear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Writes have begun to fail.
    Full,
    /// They work again, and nothing is unsaved.
    Recovered,
    /// A save could not be opened.
    Unreadable(GameTextError),
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full => f.write_str(
                "Storage is full, so the game cannot be saved. Play on: saving resumes when there is room.",
            ),
            Self::Recovered => f.write_str("The game is being saved again."),
            Self::Unreadable(GameTextError::Newer(_)) => f.write_str(
                "A saved game is from a newer version and was left untouched. Reload online to update.",
            ),
            Self::Unreadable(cause) => {
                write!(f, "The saved game is damaged and was set aside: {cause}.")
            }
        }
    }
}

/// Owns the game being played, and keeps the store in step with it.
///
/// A finished or displaced game goes on a shelf in the same store, where it stays until the
/// archive has taken it.
pub struct Keeper {
    queue: Queue,
    save: Save,
    session: Session,
    best: u64,
    /// The game that the current one displaced.
    previous: Option<Session>,
    is_saved: bool,
    troubles: Vec<Trouble>,
}

impl Keeper {
    /// Resumes the game last played, or starts with `fresh` if there is none to resume.
    pub fn open(store: Box<dyn Store>, fresh: &dyn Fn(Size) -> Session) -> Self {
        let session = fresh(Size::CLASSIC);
        let mut keeper = Self {
            queue: Queue::new(store),
            save: Save::new(Slot::of(&session)),
            session,
            best: 0,
            previous: None,
            is_saved: true,
            troubles: Vec::new(),
        };
        let classic = Slot::Size(Size::CLASSIC);
        let slot = keeper.stored_slot().unwrap_or(classic);
        if !keeper.resume(slot) {
            match slot {
                Slot::Size(size) => keeper.take_over(fresh(size)),
                Slot::Daily => keeper.switch_to(Size::CLASSIC, fresh),
            }
        }
        keeper
    }

    /// The game being played.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The best score at its size.
    pub fn best(&self) -> u64 {
        self.best
    }

    /// What the player has not been told yet.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// Changes the game and saves it, unless `change` returns `None`. Only the moves from the
    /// cursor on may be changed.
    pub fn change<T>(
        &mut self,
        now: u64,
        change: impl FnOnce(&mut Session) -> Option<T>,
    ) -> Option<T> {
        let cursor = self.session.game.cursor();
        let ahead = |session: &Session| {
            let moves = &session.game.record().moves;
            (moves.len(), moves.get(cursor).copied())
        };
        let before = ahead(&self.session);
        let outcome = change(&mut self.session)?;
        if ahead(&self.session) != before {
            self.save.outdate_from(cursor);
        }
        self.commit(now);
        Some(outcome)
    }

    fn commit(&mut self, now: u64) {
        let Session { game, details } = &mut self.session;
        // An import's id comes from its content. Played on, it is no longer that game.
        if details.origin == Origin::Imported && details.revision == 0 {
            details.id ^= now;
        }
        details.revision = details.revision.saturating_add(1);
        details.played_at = now;
        if details.sets_records() && game.score() > self.best {
            details.raised_best = true;
            let (size, score) = (game.size(), game.score());
            self.raise_best(size, score);
        }
        self.save.write(&mut self.queue, &self.session);
        if self.session.status() == Status::Over {
            shelve(&mut self.queue, &self.session);
        }
        self.flush();
    }

    /// Makes this the game being played. Says whether it displaced one that was unfinished.
    pub fn replace(&mut self, session: Session) -> bool {
        let slot = Slot::of(&session);
        let occupant = if slot == self.save.slot {
            Some(self.session.clone())
        } else {
            self.save = Save::new(slot);
            self.load()
        };
        let displaced = occupant.filter(|old| old.is_worth_keeping() && *old != session);
        let was_unfinished = displaced.as_ref().map(Session::status);
        if let Some(old) = displaced {
            shelve(&mut self.queue, &old);
            self.previous = Some(old);
        }
        self.take_over(session);
        was_unfinished.is_some_and(|status| status != Status::Over)
    }

    /// Whether a displaced game can be returned to.
    pub fn can_take_back(&self) -> bool {
        self.previous.is_some()
    }

    /// Returns to the displaced game. Says whether there was one.
    pub fn take_back(&mut self) -> bool {
        let previous = self.previous.take();
        previous.map(|session| self.replace(session)).is_some()
    }

    /// Goes to the game in progress at a size, or to a `fresh` one.
    pub fn switch_to(&mut self, size: Size, fresh: &dyn Fn(Size) -> Session) {
        self.previous = None;
        if !self.resume(Slot::Size(size)) {
            self.take_over(fresh(size));
        }
    }

    /// Takes in what other tabs have done. Says whether the game or the best score changed.
    pub fn sync(&mut self) -> bool {
        let before = (self.session.details, self.best);
        let size = self.session.game.size();
        self.raise_best(size, self.best);
        let elsewhere = self.stored_slot().filter(|&slot| slot != self.save.slot);
        let is_stale = self.save.is_stale(&self.queue);
        if let Some(slot) = elsewhere {
            self.previous = None;
            if !self.resume(slot) {
                self.save = Save::new(Slot::of(&self.session));
                self.reconcile();
            }
        } else if is_stale {
            self.reconcile();
        }
        self.flush();
        is_stale || before != (self.session.details, self.best)
    }

    /// Of this tab's game and the stored one, keeps the one that went further.
    fn reconcile(&mut self) {
        let ours = self.session.details;
        match self.load() {
            Some(theirs) if theirs.details.id != ours.id => {
                if !self.is_saved && self.session.is_worth_keeping() {
                    shelve(&mut self.queue, &self.session);
                }
                self.previous = None;
                self.session = theirs;
            }
            Some(theirs) if theirs.details.revision >= ours.revision => self.session = theirs,
            _ => self.take_over(self.session.clone()),
        }
    }

    /// Points at a slot, and plays its game if it has one.
    fn resume(&mut self, slot: Slot) -> bool {
        self.save = Save::new(slot);
        let stored = self.load();
        stored.map(|session| self.enter(session)).is_some()
    }

    /// Plays and stores a game in the slot pointed at, whose old contents are safe or worthless.
    fn take_over(&mut self, session: Session) {
        self.save.start_over();
        self.save.write(&mut self.queue, &session);
        self.enter(session);
    }

    fn enter(&mut self, session: Session) {
        let Session { game, details } = &session;
        let (size, score) = (game.size(), game.score());
        let counted = if details.sets_records() { score } else { 0 };
        self.session = session;
        self.raise_best(size, counted);
        if self.stored_slot() != Some(self.save.slot) {
            self.queue.set(CURRENT, self.save.slot.to_string());
        }
        self.flush();
    }

    fn load(&mut self) -> Option<Session> {
        let mut refused = |error| self.troubles.push(Trouble::Unreadable(error));
        self.save.load(&mut self.queue, &mut refused)
    }

    fn stored_slot(&self) -> Option<Slot> {
        Slot::named(&self.queue.get(CURRENT)?)
    }

    fn flush(&mut self) {
        let is_saved = self.queue.flush();
        if is_saved {
            self.save.tidy(&mut self.queue);
        }
        match (std::mem::replace(&mut self.is_saved, is_saved), is_saved) {
            (true, false) => self.troubles.push(Trouble::Full),
            (false, true) => self.troubles.push(Trouble::Recovered),
            _ => {}
        }
    }

    /// The best score at a size.
    pub fn best_at(&self, size: Size) -> u64 {
        let stored = self.queue.get(&format!("{BEST}{size}"));
        stored.as_deref().and_then(number).unwrap_or(0)
    }

    fn raise_best(&mut self, size: Size, score: u64) {
        let stored = self.best_at(size);
        if score > stored {
            self.queue.set(&format!("{BEST}{size}"), score.to_string());
        }
        if size == self.session.game.size() {
            self.best = score.max(stored);
        }
    }

    /// The best score of every size that has one.
    pub fn bests(&self) -> Vec<(Size, u64)> {
        let keys = self.queue.keys(BEST);
        let sizes = keys.iter().filter_map(|key| key[BEST.len()..].parse().ok());
        sizes.map(|size| (size, self.best_at(size))).collect()
    }

    /// Takes in best scores from a backup. None falls.
    pub fn merge_bests(&mut self, bests: &[(Size, u64)]) {
        for &(size, score) in bests {
            self.raise_best(size, score);
        }
        self.flush();
    }

    /// The game in progress in a slot, without going to it.
    pub fn peek(&mut self, slot: Slot) -> Option<Session> {
        if slot == self.save.slot {
            return Some(self.session.clone());
        }
        // Damage is reported when the player goes there.
        Save::new(slot).load(&mut self.queue, &mut |_| {})
    }

    /// The game in progress in every slot.
    pub fn games_in_progress(&mut self) -> Vec<Session> {
        let keys = self.queue.keys(Save::PREFIX);
        let names = keys.iter().map(|key| &key[Save::PREFIX.len()..]);
        let slots = names.filter_map(Slot::named);
        slots.filter_map(|slot| self.peek(slot)).collect()
    }

    /// The key and text of each game that waits for the archive.
    pub fn shelf(&self) -> Vec<(String, String)> {
        let keys = self.queue.keys(SHELF).into_iter();
        keys.filter_map(|key| self.queue.get(&key).map(|text| (key, text)))
            .collect()
    }

    /// Whether any game waits for the archive.
    pub fn has_shelved(&self) -> bool {
        !self.queue.keys(SHELF).is_empty()
    }

    /// The archive has this text. It leaves the shelf unless a later one has taken its place.
    pub fn unshelve(&mut self, key: &str, text: &str) {
        if self.queue.get(key).as_deref() == Some(text) {
            self.queue.remove(key);
        }
        self.flush();
    }

    /// A game has been deleted, so it is neither shelved nor there to take back.
    pub fn forget(&mut self, id: u64) {
        self.previous.take_if(|session| session.details.id == id);
        self.queue.remove(&format!("{SHELF}{id}"));
    }

    /// The stored settings.
    pub fn settings(&self) -> Settings {
        Settings::read(&self.queue.get(SETTINGS).unwrap_or_default())
    }

    /// Stores the settings.
    pub fn set_settings(&mut self, settings: Settings) {
        self.queue.set(SETTINGS, settings.write());
        self.flush();
    }
}

fn shelve(queue: &mut Queue, session: &Session) {
    let key = format!("{SHELF}{}", session.details.id);
    queue.set(&key, game_text::write(session));
}
