//! The first time that a player makes a large tile.

use game::{MAX_RANK, Rank, Turn, tile_value};

use super::{Event, Player};

/// From 256 up.
const SMALLEST: Rank = 8;

impl Player {
    /// Notes the tiles that the player's move has made.
    pub(super) fn note_tiles(&mut self, turn: &Turn) {
        let made = turn.merges().max().filter(|&rank| rank >= SMALLEST);
        if let Some(rank) = made.filter(|_| !self.kind().is_side_game())
            && self.saves.raise_largest_tile(rank)
        {
            self.events.push(Event::FirstTile(rank));
        }
    }

    /// Where tiles were not noted, the player may have made any that the best score allows.
    pub(super) fn assume_tiles_within(&mut self, best: u64) {
        // Making a tile scores at least this much, when every new tile is a 4.
        let is_within = |&rank: &Rank| u64::from(rank - 2) * tile_value(rank) <= best;
        if let Some(rank) = (SMALLEST..MAX_RANK).rfind(is_within) {
            self.saves.raise_largest_tile(rank);
        }
    }
}
