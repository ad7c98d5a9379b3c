mod bests;
mod shelf;
mod tabs;

use self::shelf::shelve;
use super::queue::Queue;
use super::slot::Save;
use super::{Settings, Slot, Store, Trouble};
use crate::game::{Origin, Session, Size, Status};

const CURRENT: &str = "2048:current:v1";
const SETTINGS: &str = "2048:settings:v1";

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
        let (before, must_stand) = (ahead(&self.session), must_stand(&self.session));
        let outcome = change(&mut self.session)?;
        if must_stand {
            rename(&mut self.session, now);
        }
        if ahead(&self.session) != before {
            self.save.outdate_from(cursor);
        }
        self.commit(now);
        Some(outcome)
    }

    fn commit(&mut self, now: u64) {
        let Session { game, details } = &mut self.session;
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

    /// Makes this the game being played. Says whether it displaced one that was unfinished, from
    /// the screen or from its slot.
    pub fn replace(&mut self, session: Session) -> bool {
        let slot = Slot::of(&session);
        let is_displaced = |old: &Session| old.is_worth_keeping() && *old != session;
        let on_screen = Some(self.session.clone()).filter(is_displaced);
        let mut occupant = None;
        if slot != self.save.slot {
            self.save = Save::new(slot);
            occupant = self.load().filter(is_displaced);
        }
        let mut was_unfinished = false;
        for old in occupant.into_iter().chain(on_screen) {
            if Slot::of(&old) == slot {
                shelve(&mut self.queue, &old);
            }
            was_unfinished |= old.status() != Status::Over;
            self.previous = Some(old);
        }
        self.take_over(session);
        was_unfinished
    }

    /// Puts the game away as it stands, and goes on with a copy of it.
    pub fn branch(&mut self, now: u64) {
        shelve(&mut self.queue, &self.session);
        self.previous = Some(self.session.clone());
        rename(&mut self.session, now);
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
        // Once it is played again, that copy of it is out of date.
        self.previous.take_if(|old| old.details.id == details.id);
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

/// Whether the archive's copy of a game must stay as it is, whatever is done to it next: an import
/// as it came, or a finished game whose records an undo would take away.
fn must_stand(session: &Session) -> bool {
    let details = session.details;
    match details.origin {
        Origin::Imported => details.revision == 0,
        _ => details.sets_records() && !details.assisted && session.status() == Status::Over,
    }
}

/// Makes it another game than the one that it was.
fn rename(session: &mut Session, now: u64) {
    session.details.id = session.details.id.rotate_left(29) ^ now;
}
