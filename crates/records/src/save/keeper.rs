use game::{Origin, Session, Size, Status};

use super::{Place, Saves, Settings, Slot, Store, Trouble};
use crate::stats::copies::{self, Relation};
use crate::stats::undo_copies::copy_id;

/// Saves a game that its caller changes directly.
///
/// The page uses a [`Player`](crate::player::Player) instead, which has the rules for changing games.
/// Both keep the same keys, so either opens what the other saved.
pub struct Keeper {
    saves: Saves,
    /// The game that the current one displaced.
    previous: Option<Session>,
    /// Whether saving worked, as far as the caller has been told.
    was_saved: bool,
}

impl Keeper {
    /// Resumes the game last played, or starts with `fresh` if there is none to resume.
    pub fn open(store: Box<dyn Store>, fresh: &dyn Fn(Size) -> Session) -> Self {
        let mut keeper = Self {
            saves: Saves::new(store, fresh(Size::CLASSIC), slot_of),
            previous: None,
            was_saved: true,
        };
        match keeper.saves.last_played() {
            Some(Place::Own(Slot::Size(size))) => keeper.switch_to(size, fresh),
            Some(place) if keeper.saves.resume(place) => {}
            _ => keeper.switch_to(Size::CLASSIC, fresh),
        }
        keeper
    }

    /// The game being played.
    pub fn session(&self) -> &Session {
        self.saves.session()
    }

    /// What the player has not been told yet.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        let unreadable = self.saves.take_unreadable().into_iter();
        let is_saved = self.saves.is_saved();
        let room = match (std::mem::replace(&mut self.was_saved, is_saved), is_saved) {
            (true, false) => Some(Trouble::Full),
            (false, true) => Some(Trouble::Recovered),
            _ => None,
        };
        unreadable.map(Trouble::Unreadable).chain(room).collect()
    }

    /// Changes the game and saves it, unless `change` returns `None`. Only the moves from the
    /// cursor on may be changed.
    ///
    /// An import as it came, and a game that ended unassisted, go on in a copy.
    pub fn change<T>(
        &mut self,
        now: u64,
        change: impl FnOnce(&mut Session) -> Option<T>,
    ) -> Option<T> {
        let details = self.session().details;
        let needs_copy = match details.origin {
            Origin::Imported => details.revision == 0,
            _ => {
                details.sets_records()
                    && !details.assisted
                    && self.session().status() == Status::Over
            }
        };
        let (mut change, mut outcome) = (Some(change), None);
        self.saves.change(now, &mut |session| {
            outcome = change.take().and_then(|change| change(session));
            if outcome.is_some() && needs_copy {
                session.details.id = copy_id(details.id, now);
            }
            outcome.is_some()
        });
        outcome
    }

    /// Makes this the game being played. Says whether it displaced one that was unfinished, from
    /// the screen or from its slot.
    pub fn replace(&mut self, session: Session) -> bool {
        let is_displaced = |old: &Session| old.is_worth_keeping() && *old != session;
        let on_screen = Some(self.session().clone()).filter(is_displaced);
        let occupant = self.saves.peek(slot_of(&session)).filter(is_displaced);
        if let Some(occupant) = &occupant {
            self.saves.shelve(occupant.clone());
        }
        let mut was_unfinished = false;
        for old in occupant.into_iter().chain(on_screen) {
            was_unfinished |= old.status() != Status::Over;
            self.previous = Some(old);
        }
        self.previous
            .take_if(|old| old.details.id == session.details.id);
        self.saves.start(session);
        was_unfinished
    }

    /// Puts the game away as it stands, and goes on with a copy of it.
    pub fn branch(&mut self, now: u64) {
        let mut copy = self.session().clone();
        copy.details.id = copy_id(copy.details.id, now);
        self.replace(copy);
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
        if !self.saves.resume(Place::Own(Slot::Size(size))) {
            self.saves.start(fresh(size));
        }
    }

    /// Takes in what other tabs have done, and goes to the game that was played last. Says whether
    /// the game or the best score changed.
    pub fn sync(&mut self) -> bool {
        let before = (self.session().details, self.best());
        self.saves.refresh();
        if let Some(place) = self
            .saves
            .last_played()
            .filter(|&it| it != self.saves.place())
        {
            self.saves.resume(place);
        }
        self.previous
            .take_if(|_| before.0.id != self.saves.session().details.id);
        before != (self.session().details, self.best())
    }

    /// The game in progress in a slot, without going to it.
    pub fn peek(&mut self, slot: Slot) -> Option<Session> {
        self.saves.peek(Place::Own(slot))
    }

    /// Every game in progress.
    pub fn games_in_progress(&mut self) -> Vec<Session> {
        let games = self.saves.games_in_progress().into_iter();
        games.map(|(_, session)| session).collect()
    }

    /// Takes a copy from a backup in place of the same game in progress here, if it is newer.
    /// Moves made here that the copy lacks are kept, as a game of their own.
    pub fn catch_up(&mut self, copy: Session, now: u64) {
        let is_older = |own: &Session| {
            own.details.id == copy.details.id && own.details.revision < copy.details.revision
        };
        let Some(mut own) = self.saves.peek(slot_of(&copy)).filter(is_older) else {
            return;
        };
        if copies::relation(&own, &copy) != Relation::Known {
            own.details.id = copy_id(own.details.id, now);
            self.saves.shelve(own);
        }
        self.previous = None;
        self.saves.put(copy);
    }

    /// The key and text of each game that waits for the archive.
    pub fn shelf(&self) -> Vec<(String, String)> {
        self.saves.shelf()
    }

    /// Whether any game waits for the archive.
    pub fn has_shelved(&self) -> bool {
        self.saves.has_shelved()
    }

    /// The archive has this text. It leaves the shelf unless a later one has taken its place.
    pub fn unshelve(&mut self, key: &str, text: &str) {
        self.saves.unshelve(key, text);
    }

    /// A game has been deleted, so it is neither shelved nor there to take back.
    pub fn forget(&mut self, id: u64) {
        self.previous.take_if(|session| session.details.id == id);
        self.saves.remove_shelved(id);
    }

    /// The best score at the size of the game being played.
    pub fn best(&self) -> u64 {
        self.saves.best()
    }

    /// The best score at a size.
    pub fn best_at(&self, size: Size) -> u64 {
        self.saves.best_at(size)
    }

    /// The best score of every size that has one.
    pub fn bests(&self) -> Vec<(Size, u64)> {
        self.saves.bests()
    }

    /// Takes in best scores from a backup. None falls.
    pub fn merge_bests(&mut self, bests: &[(Size, u64)]) {
        self.saves.merge_bests(bests);
    }

    /// The stored settings.
    pub fn settings(&self) -> Settings {
        self.saves.settings().unwrap_or_default()
    }

    /// Stores the settings.
    pub fn set_settings(&mut self, settings: Settings) {
        self.saves.set_settings(settings);
    }
}

/// A keeper has no place for side games.
fn slot_of(session: &Session) -> Place {
    Place::Own(Slot::of(session))
}
