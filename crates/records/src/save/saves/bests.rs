//! The best score of each size, which never falls.

use game::Size;
use game::untrusted::number;

use super::Saves;

const BEST: &str = "2048:best:v1:";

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
