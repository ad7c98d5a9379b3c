//! Returning to the game that the one on the board displaced.

use game::Session;

use super::{Arrival, Event, Player};
use crate::save::{Departure, Destination, Place, Slot};

/// A swipe may follow an accidental New game, so the offer outlasts this many changes.
const CHANGES_OFFERED: u64 = 4;

/// Where the game is that the player may want back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// It was unfinished, and is among the past games.
    PutAway,
    /// It is the daily game.
    Daily,
    /// It is the side game.
    SideGame,
}

impl Player {
    /// Whether Take back is worth offering. It is stored, so all tabs and visits agree.
    pub fn take_back_offer(&self) -> Option<Offer> {
        let departure = self.departure()?;
        let changes = self
            .session()
            .details
            .revision
            .saturating_sub(departure.arrived.1);
        match departure.destination {
            Destination::PutAway if is_fresh(&departure, self.session()) => Some(Offer::PutAway),
            Destination::Daily if changes == 0 => Some(Offer::Daily),
            Destination::Side if changes == 0 && self.session().has_moves() => {
                Some(Offer::SideGame)
            }
            _ => None,
        }
    }

    /// Whether [`undo`](Self::undo) would return to another game.
    pub fn undo_takes_game_back(&self) -> bool {
        let session = self.session();
        self.departure().is_some_and(|it| match it.destination {
            Destination::Daily | Destination::Side => it.arrived.1 == session.details.revision,
            _ => !session.has_moves(),
        })
    }

    /// Returns to the game that this one displaced.
    pub fn take_back(&mut self) {
        self.catch_up();
        let Some(departure) = self.departure() else {
            return;
        };
        let place = match departure.destination {
            Destination::Daily => Place::Own(Slot::Daily),
            Destination::Side => Place::Side,
            _ => {
                let is_it = |it: &Session| (it.details.id, it.details.revision) == departure.left;
                let known = self.put_away.take().filter(is_it);
                // The shelf may have another branch of the game under this id.
                let shelved = || self.saves.shelved(departure.left.0).filter(is_it);
                return match known.or_else(shelved) {
                    Some(session) => self.begin(session),
                    None => self.events.push(Event::TakeBackIsArchived),
                };
            }
        };
        self.forget_departure();
        self.go_to(place, Arrival::Resumed);
    }

    /// What the game on the board displaced, if that can be taken back.
    pub(super) fn departure(&self) -> Option<Departure> {
        let id = self.session().details.id;
        let departure = self.saves.departure(self.saves.place())?;
        let applies = match departure.destination {
            Destination::PutAway | Destination::Finished => true,
            Destination::Daily | Destination::Side => self.departure_seen == Some(departure),
            Destination::Gone => false,
        };
        (applies && departure.arrived.0 == id && departure.left.0 != id).then_some(departure)
    }

    /// The player has waved the offer away. Undo still does what it did.
    pub fn dismiss_take_back(&mut self) {
        match self.departure() {
            Some(it) if it.destination == Destination::PutAway => {
                self.note_departure(Departure {
                    destination: Destination::Finished,
                    ..it
                });
            }
            _ => self.forget_daily_or_side_departure(),
        }
    }

    /// Shelves a game for the one that is about to take its place, and notes the game that the player
    /// would miss: this one or, if it has hardly begun, the longer one that it displaced in its turn.
    pub(super) fn put_away(&mut self, old: Session, next: &Session) {
        let place = Place::of(next);
        let destination = match old.game.board().can_move() {
            true => Destination::PutAway,
            false => Destination::Finished,
        };
        let mut departure = Departure::new(old.details, next.details, destination);
        let is_missed_more = |it: &Departure| {
            // An import has had no change, however long it is.
            let is_longer = it.destination == Destination::PutAway
                && (it.left.1 >= old.details.revision || it.left.1 == 0);
            !old.is_worth_keeping()
                || is_longer && is_fresh(it, &old) && it.left.0 != next.details.id
        };
        let earlier = self
            .saves
            .departure(place)
            .filter(|it| it.arrived.0 == old.details.id);
        let earlier = earlier.filter(is_missed_more);
        if old.is_worth_keeping() {
            self.saves.shelve(old.clone());
        }
        match earlier {
            Some(it) => (departure.left, departure.destination) = (it.left, it.destination),
            None if old.is_worth_keeping() => self.put_away = Some(old),
            None => return,
        }
        self.saves.note_departure(place, departure);
    }

    pub(super) fn note_departure(&mut self, departure: Departure) {
        self.departure_seen = Some(departure);
        self.saves.note_departure(self.saves.place(), departure);
        self.saves.flush();
    }

    pub(super) fn forget_departure(&mut self) {
        if let Some(departure) = self.departure() {
            let destination = Destination::Gone;
            self.note_departure(Departure {
                destination,
                ..departure
            });
        }
    }

    /// Once the player has chosen this game, Undo is about its moves again.
    pub(super) fn forget_daily_or_side_departure(&mut self) {
        let destination = self.departure().map(|it| it.destination);
        if matches!(destination, Some(Destination::Daily | Destination::Side)) {
            self.forget_departure();
        }
    }
}

/// Whether the game that arrived has hardly been played since.
fn is_fresh(departure: &Departure, arrived: &Session) -> bool {
    arrived.details.revision.saturating_sub(departure.arrived.1) <= CHANGES_OFFERED
}
