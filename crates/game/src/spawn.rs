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
    /// One new tile in this many is a 4.
    const FOUR_ONE_IN: usize = 10;
    /// The ranks that a new tile can have, each with its chance.
    pub const ODDS: [(Rank, f32); 2] = {
        let four = 1.0 / Self::FOUR_ONE_IN as f32;
        [(1, 1.0 - four), (2, four)]
    };

    /// 1 for a 2, and 2 for a 4.
    pub const fn rank(self) -> Rank {
        if self.four { 2 } else { 1 }
    }

    /// A seed's `number`-th new tile; the two starting tiles are 0 and 1. `None` on a full board.
    pub fn draw(seed: u64, number: u64, board: &Board) -> Option<Self> {
        // Scrambled first, so that neighbouring seeds do not give one stream shifted by a move.
        let stream = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        let mut words = Xoshiro256PlusPlus::seed_from_u64(stream.wrapping_add(number));
        let (place, four) = Self::roll(&mut words, board.empty_cells().count());
        let cell = board.empty_cells().nth(place)?;
        Some(Self { cell, four })
    }

    /// The tile that a seed gives after the move at `index`, on the board that has just slid.
    pub fn after_move(seed: u64, index: usize, slid: &Board) -> Option<Self> {
        Self::draw(seed, index as u64 + 2, slid)
    }

    /// Which of so many empty cells gets the tile, and whether it is a 4.
    ///
    /// Seed links promise the same game for ever, so this takes raw words from a named generator
    /// and maps them to ranges itself: `rand`'s own sampling changes between versions.
    pub fn roll(words: &mut Xoshiro256PlusPlus, empty_cells: usize) -> (usize, bool) {
        let mut below = |bound: usize| (((words.next_u64() >> 32) * bound as u64) >> 32) as usize;
        (below(empty_cells), below(Self::FOUR_ONE_IN) == 0)
    }
}
