//! Games in keys that no tab reads any more.

use game::Session;
use game::untrusted::number;

use super::Saves;
use crate::formats::game_text;
use crate::save::Place;
use crate::save::stored_game::{DAMAGED, GAMES, StoredGame, sound_part};

/// A game, and the keys that can go once it is safe elsewhere.
pub struct Leftover {
    pub session: Option<Session>,
    pub keys: Vec<String>,
}

impl Saves {
    pub fn leftovers(&self) -> Vec<Leftover> {
        let damaged = self.queue.keys(DAMAGED).into_iter();
        let beside = self.queue.keys(GAMES).into_iter();
        let damaged = damaged.filter_map(|key| self.salvage(&key));
        damaged
            .chain(beside.filter_map(|key| self.saved_by_earlier_version(key)))
            .collect()
    }

    pub fn discard(&mut self, leftover: &Leftover) {
        leftover.keys.iter().for_each(|key| self.queue.remove(key));
        self.queue.flush();
    }

    /// The readable start of a long save that was set aside. Its head stays, as it is small.
    fn salvage(&self, head: &str) -> Option<Leftover> {
        Place::named(head.rsplit_once(GAMES)?.1)?;
        let keys = self.queue.keys(&format!("{head}:"));
        let mut part = |name: &str| sound_part(&self.queue, &format!("{head}:{name}"), name);
        let session = game_text::salvage(&self.queue.get(head)?, &mut part);
        // Parts that lead nowhere are kept too, until the game in progress needs their room.
        let can_go = !keys.is_empty() && (session.is_some() || !self.is_saved());
        can_go.then_some(Leftover { session, keys })
    }

    /// A tab that still ran an earlier version saved its game beside one that it could not read.
    fn saved_by_earlier_version(&self, key: String) -> Option<Leftover> {
        let (name, version) = key[GAMES.len()..].split_once(".v")?;
        let is_earlier = number(version)? < game_text::VERSION;
        let place = Place::named(name).filter(|_| is_earlier)?;
        let mut stored = StoredGame::under(key, place);
        let session = stored
            .read(&self.queue, None)
            .ok()?
            .filter(Session::is_worth_keeping);
        let keys = stored.keys(&self.queue);
        Some(Leftover { session, keys })
    }
}
