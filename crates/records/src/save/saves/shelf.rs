//! The shelf: finished and displaced games, each in one key until the archive has it.

use game::Session;

use super::Saves;
use crate::formats::game_text;
use crate::stats::copies::{self, Relation};

const SHELF: &str = "2048:shelf:";

impl Saves {
    /// Queues a game for the shelf. A copy there that went another way stays beside it.
    pub fn shelve(&mut self, mut session: Session) {
        loop {
            let key = format!("{SHELF}{}", session.details.id);
            let kept = self.queue.get(&key);
            let kept = kept.and_then(|text| game_text::read(&text).ok());
            match kept.map(|kept| copies::relation(&session, &kept)) {
                None | Some(Relation::Newer) => {
                    return self.queue.set(&key, game_text::write(&session));
                }
                Some(Relation::Known) => return,
                Some(Relation::Apart) => copies::set_apart(&mut session),
            }
        }
    }

    pub fn shelved(&self, id: u64) -> Option<Session> {
        game_text::read(&self.queue.get(&format!("{SHELF}{id}"))?).ok()
    }

    /// The key and text of each game on it.
    pub fn shelf(&self) -> Vec<(String, String)> {
        let keys = self.queue.keys(SHELF).into_iter();
        keys.filter_map(|key| self.queue.get(&key).map(|text| (key, text)))
            .collect()
    }

    pub fn has_shelved(&self) -> bool {
        !self.queue.keys(SHELF).is_empty()
    }

    /// Takes a text off the shelf, unless a later one has taken its place.
    pub fn unshelve(&mut self, key: &str, text: &str) {
        if self.queue.get(key).as_deref() == Some(text) {
            self.queue.remove(key);
        }
        self.queue.flush();
    }

    pub fn remove_shelved(&mut self, id: u64) {
        self.queue.remove(&format!("{SHELF}{id}"));
        self.queue.flush();
    }
}
