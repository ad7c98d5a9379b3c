//! Keeping in step with other tabs.

use super::Keeper;
use super::shelf::shelve;
use crate::save::slot::{Save, Slot};

impl Keeper {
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
}
