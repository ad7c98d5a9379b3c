//! Games played one move deep, for the model to learn from.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::coach::bitboard::{Bitboard, Bounds};
use crate::coach::shape::Shape;
use crate::coach::slide_table::SlideTable;
use crate::game::Spawn;

/// One move: the board before its spawn, and the points it scored.
pub type Step = (Bitboard, u32);

/// Plays from its own stream of spawns, which no seed of the real game gives.
pub struct SelfPlay {
    bounds: Bounds,
    table: SlideTable,
    random: Xoshiro256PlusPlus,
}

impl SelfPlay {
    /// The same seed gives the same spawns.
    pub fn new(shape: Shape, seed: u64) -> Self {
        Self {
            bounds: shape.bounds(),
            table: SlideTable::new(shape.size()),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// A board with one tile, which its spawn makes an opening position.
    pub fn opening(&mut self) -> Bitboard {
        self.spawn(Bitboard::default())
    }

    /// Plays to the end from a board that waits for its spawn, always to the best `value`.
    pub fn play(&mut self, mut board: Bitboard, value: impl Fn(Bitboard) -> f32) -> Vec<Step> {
        let mut steps = Vec::new();
        loop {
            let spawned = self.spawn(board);
            let moves = self.table.slides(spawned).into_iter().flatten();
            let valued = moves.map(|(after, points)| (points as f32 + value(after), after, points));
            let Some((_, after, points)) = valued.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                return steps;
            };
            steps.push((after, points));
            board = after;
        }
    }

    /// Each move, in the order of `Direction::ALL`.
    #[inline]
    pub fn steps(&self, board: Bitboard) -> [Option<Step>; 4] {
        self.table.slides(board)
    }

    /// The same without the points.
    #[inline]
    pub fn slides(&self, board: Bitboard) -> [Option<Bitboard>; 4] {
        self.steps(board).map(|slide| Some(slide?.0))
    }

    /// A random number from 0 up to, and without, the bound.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.random.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// True with this chance.
    pub fn happens(&mut self, chance: f32) -> bool {
        (self.below(1 << 24) as f32) < chance * (1 << 24) as f32
    }

    pub fn spawn(&mut self, board: Bitboard) -> Bitboard {
        let mut empty = self.bounds.empty_cells(board);
        let (place, four) = Spawn::roll(&mut self.random, empty.len());
        let cell = empty.nth(place).expect("a move leaves an empty cell");
        board.with_tile(cell, if four { 2 } else { 1 })
    }
}
