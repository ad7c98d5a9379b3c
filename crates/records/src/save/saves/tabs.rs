//! Keeping in step with other tabs.

use game::Session;

use super::Saves;
use crate::formats::game_text::{self, GameTextError};
use crate::save::Place;
use crate::save::stored_game::GAMES;
use crate::stats::copies::{self, Relation};

/// What another tab did to the game on this one's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Elsewhere {
    /// It played on in it.
    Played,
    /// It put another game in its place.
    Replaced,
}

impl Saves {
    /// Takes in what other tabs have done to this tab's game and best score.
    pub fn refresh(&mut self) -> Option<Elsewhere> {
        self.defend_best();
        let mut news = None;
        if self.stored.is_stale(&self.queue) {
            news = self.reconcile();
        } else if self.stored.has_lost_parts(&self.queue) {
            self.stored.rewrite(&mut self.queue, &self.session);
        }
        self.queue.flush();
        self.shelve_overruled();
        news
    }

    /// Rescues the games that this tab left while the store was full, and another has since played.
    fn shelve_overruled(&mut self) {
        for (key, head) in self.queue.take_overruled() {
            let place = key.strip_prefix(GAMES).and_then(Place::named);
            let mut part = |name: &str| self.queue.get(&format!("{key}:{name}"));
            if place.is_some_and(|it| it != self.place())
                && let Ok(session) = game_text::read_in_parts(&head, &mut part)
                && session.is_worth_keeping()
            {
                self.shelve(session);
                self.queue.flush();
            }
        }
    }

    fn reconcile(&mut self) -> Option<Elsewhere> {
        let theirs = match self.stored.read(&self.queue, Some(&self.session.game)) {
            Ok(Some(theirs)) => theirs,
            // Another tab is between two writes. If none follows, the next change saves ours whole.
            Ok(None) => return None,
            Err(GameTextError::MissingPart(_)) => {
                self.stored.forget();
                return None;
            }
            Err(_) => {
                let (stored, theirs) = self.open(self.place());
                self.stored = stored;
                theirs.unwrap_or_else(|| {
                    self.stored.rewrite(&mut self.queue, &self.session);
                    self.session.clone()
                })
            }
        };
        let ours = self.session.details;
        if theirs.details.id != ours.id {
            let departure = self.departure(self.place());
            let was_seen =
                departure.is_some_and(|it| it.left.0 == ours.id && it.left.1 >= ours.revision);
            let is_unseen = self.wrote_last && !(was_seen && self.is_saved());
            let ours = self.adopt(theirs);
            if is_unseen && ours.is_worth_keeping() {
                self.shelve(ours);
            }
            return Some(Elsewhere::Replaced);
        }
        match copies::relation(&self.session, &theirs) {
            Relation::Known => (self.adopt(theirs) != self.session).then_some(Elsewhere::Played),
            Relation::Apart if ours.revision <= theirs.details.revision => {
                let ours = self.adopt(theirs);
                self.shelve_apart(ours);
                Some(Elsewhere::Played)
            }
            relation => {
                if relation == Relation::Apart {
                    self.shelve_apart(theirs);
                }
                self.stored.rewrite(&mut self.queue, &self.session);
                None
            }
        }
    }

    /// Takes the stored game, and returns the one that this tab had.
    fn adopt(&mut self, theirs: Session) -> Session {
        self.wrote_last = false;
        let ours = std::mem::replace(&mut self.session, theirs);
        self.raise_best(self.session.game.size(), 0);
        ours
    }

    fn shelve_apart(&mut self, mut copy: Session) {
        copies::set_apart(&mut copy);
        self.shelve(copy);
    }
}
