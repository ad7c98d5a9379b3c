//! The text of the player's practice, which all tabs share.

use super::Saves;
use crate::save::damaged_key;

/// A later version of the text gets a key of its own, so neither overwrites the other.
const PRACTICE: &str = "2048:practice:v1";

impl Saves {
    pub fn practice(&self) -> String {
        self.queue.get(PRACTICE).unwrap_or_default()
    }

    pub fn set_practice(&mut self, text: String) {
        self.queue.note(PRACTICE, text);
        self.queue.flush();
    }

    /// Keeps a copy of the text, before its damaged lines are left out.
    pub fn set_practice_aside(&mut self) {
        let text = self.practice();
        self.queue.note(&damaged_key(&text, PRACTICE), text);
    }
}
