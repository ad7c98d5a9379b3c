//! The games that are not being played: those in other slots, and those on the shelf.

use super::{Keeper, rename};
use crate::formats::game_text;
use crate::game::Session;
use crate::save::queue::Queue;
use crate::save::slot::{Save, Slot};

const SHELF: &str = "2048:shelf:";

impl Keeper {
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

    /// Takes a copy from a backup in place of the same game in progress here, if it is newer.
    /// Moves made here that the copy lacks are kept, as a game of their own.
    pub fn catch_up(&mut self, copy: Session, now: u64) {
        let mut save = Save::new(Slot::of(&copy));
        let is_older = |own: &Session| {
            own.details.id == copy.details.id && own.details.revision < copy.details.revision
        };
        let Some(mut own) = save.load(&mut self.queue, &mut |_| {}).filter(is_older) else {
            return;
        };
        if !copy.game.record().moves.starts_with(own.game.played()) {
            rename(&mut own, now);
            shelve(&mut self.queue, &own);
        }
        self.previous = None;
        if save.slot == self.save.slot {
            return self.take_over(copy);
        }
        save.start_over();
        save.write(&mut self.queue, &copy);
        self.flush();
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
}

pub fn shelve(queue: &mut Queue, session: &Session) {
    let key = format!("{SHELF}{}", session.details.id);
    queue.set(&key, game_text::write(session));
}
