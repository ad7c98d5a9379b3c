//! The 4x4 board as the search sees it for a person: valued by the chance that a corner player
//! lives through the next few hundred moves.

use game::Rank;

use super::curves::chance_of;
use crate::bitboard::Bitboard;
use crate::learned::Learned;
use crate::search::Evaluator;
use crate::weights::Output;

/// In `public/coach`.
pub const FILE: &str = "odds.bin";

/// An open board survives either way, but the habit is worth showing there too.
const OUT_OF_CORNER: f32 = 0.99;

/// The same for a hint before the first 256, when a learner watches and any order survives.
const OUT_OF_CORNER_EARLY: f32 = 0.95;

pub struct Survival<'a> {
    /// Of log odds.
    pub network: &'a mut Learned,
    pub is_for_hint: bool,
}

impl<'a> Evaluator for Survival<'a> {
    type Board = Bitboard;

    /// So that the search shuns a line that needs several exact moves in a row.
    const SLIPS: f32 = 0.05;

    fn doubt(&self) -> f32 {
        0.01
    }

    #[inline]
    fn slides(&self, board: &Bitboard) -> [Option<(Bitboard, f32)>; 4] {
        self.network
            .slides(board)
            .map(|slide| Some((slide?.0, 0.0)))
    }

    fn spawns(&self, slid: Bitboard, rank: Rank) -> impl Iterator<Item = Bitboard> + use<'a> {
        self.network.spawns(slid, rank)
    }

    #[inline]
    fn estimate(&mut self, slid: &Bitboard) -> f32 {
        let chance = chance_of(self.network.value(*slid) / Output::ONE);
        let is_early = slid.0 & 0x8888_8888_8888_8888 == 0;
        match slid.has_largest_in_a_corner() {
            true => chance,
            false if is_early && self.is_for_hint => chance * OUT_OF_CORNER_EARLY,
            false => chance * OUT_OF_CORNER,
        }
    }

    fn key(board: &Bitboard) -> u64 {
        board.0
    }
}
