//! The best score of each size, which falls only when the player resets it.

use game::Size;
use game::untrusted::number;

use super::Saves;

const BEST: &str = "2048:best:v1:";
/// Changes with each reset, which tells one from a write of another tab that raced.
const RESETS: &str = "2048:best-resets:v1";

impl Saves {
    /// At the size of the game on the board.
    pub fn best(&self) -> u64 {
        self.best
    }

    pub fn best_at(&self, size: Size) -> u64 {
        let stored = self.queue.get(&format!("{BEST}{size}"));
        stored.as_deref().and_then(number).unwrap_or(0)
    }

    pub(super) fn raise_best(&mut self, size: Size, score: u64) {
        let stored = self.best_at(size);
        if score > stored {
            self.queue.note(&format!("{BEST}{size}"), score.to_string());
        }
        if size == self.session.game.size() {
            self.best = score.max(stored);
        }
    }

    /// Puts back the best score that this tab knows, unless it has been reset.
    pub(super) fn defend_best(&mut self) {
        let size = self.session.game.size();
        let resets = self.resets();
        let was_reset = std::mem::replace(&mut self.resets_seen, resets) != resets;
        self.raise_best(size, if was_reset { 0 } else { self.best });
    }

    fn resets(&self) -> u64 {
        self.queue
            .get(RESETS)
            .as_deref()
            .and_then(number)
            .unwrap_or(0)
    }

    pub fn reset_best(&mut self, size: Size) {
        self.queue
            .note(RESETS, self.resets().wrapping_add(1).to_string());
        self.queue.remove(&format!("{BEST}{size}"));
        self.defend_best();
        self.claim();
    }

    /// Of every size that has one.
    pub fn bests(&self) -> Vec<(Size, u64)> {
        let keys = self.queue.keys(BEST);
        let sizes = keys.iter().filter_map(|key| key[BEST.len()..].parse().ok());
        sizes.map(|size| (size, self.best_at(size))).collect()
    }

    /// Takes in best scores from elsewhere.
    pub fn merge_bests(&mut self, bests: &[(Size, u64)]) {
        for &(size, score) in bests {
            self.raise_best(size, score);
        }
        self.queue.flush();
    }
}
