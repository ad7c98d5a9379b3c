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

/// Over a network of log odds.
pub struct Survival<'a>(pub &'a mut Learned);

impl<'a> Evaluator for Survival<'a> {
    type Board = Bitboard;

    /// So that the search shuns a line that needs several exact moves in a row.
    const SLIPS: f32 = 0.05;

    fn doubt(&self) -> f32 {
        0.01
    }

    #[inline]
    fn slides(&self, board: &Bitboard) -> [Option<(Bitboard, f32)>; 4] {
        self.0.slides(board).map(|slide| Some((slide?.0, 0.0)))
    }

    fn spawns(&self, slid: Bitboard, rank: Rank) -> impl Iterator<Item = Bitboard> + use<'a> {
        self.0.spawns(slid, rank)
    }

    #[inline]
    fn estimate(&mut self, slid: &Bitboard) -> f32 {
        let chance = chance_of(self.0.value(*slid) / Output::ONE);
        if slid.has_largest_in_a_corner() {
            chance
        } else {
            chance * OUT_OF_CORNER
        }
    }

    fn key(board: &Bitboard) -> u64 {
        board.0
    }
}
