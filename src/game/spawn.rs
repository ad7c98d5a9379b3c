use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Board, Cell, Rank};

/// A new tile: a 2 or a 4, and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spawn {
    /// Where it appears.
    pub cell: Cell,
    /// Whether it is a 4.
    pub four: bool,
}

impl Spawn {
    /// 1 for a 2, and 2 for a 4.
    pub const fn rank(self) -> Rank {
        if self.four { 2 } else { 1 }
    }

    /// A seed's `number`-th new tile; the two starting tiles are 0 and 1. `None` on a full board.
    ///
    /// Seed links promise the same game for ever, so this takes raw words from a named generator
    /// and maps them to ranges itself: `rand`'s own sampling changes between versions.
    pub fn draw(seed: u64, number: u64, board: &Board) -> Option<Self> {
        // Scrambled first, so that neighbouring seeds do not give one stream shifted by a move.
        let stream = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        let mut words = Xoshiro256PlusPlus::seed_from_u64(stream.wrapping_add(number));
        let mut below = |bound: usize| (((words.next_u64() >> 32) * bound as u64) >> 32) as usize;
        let cell = board
            .empty_cells()
            .nth(below(board.empty_cells().count()))?;
        let four = below(10) == 0;
        Some(Self { cell, four })
    }
}
