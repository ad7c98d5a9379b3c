//! The 4x4 board as the search sees it: a bitboard, valued in points by the network.

use super::bitboard::{Bitboard, SlideTable};
use super::network::Network;
use super::search::Evaluator;
use super::transpositions::slot;
use crate::game::{Board, MAX_RANK, Rank, Size};

/// The largest tile that the network knows well: 16384.
const FAMILIAR_RANK: Rank = 14;

/// Ranks up to this one spawn, so they never count as missing.
const SPAWNED_RANK: Rank = 2;

const RECENT_BITS: u32 = 14;

/// The evaluator of 4x4 boards.
pub struct Classic {
    table: SlideTable,
    network: Network,
    /// The latest estimates. One search meets most of the boards that the last one did, and the
    /// network's weights lie far apart in memory.
    recent: Box<[(Bitboard, f32)]>,
}

impl Classic {
    /// Builds its tables.
    pub fn new(network: Network) -> Self {
        Self {
            table: SlideTable::new(),
            network,
            // No board that has slid is empty, so these match nothing.
            recent: vec![(Bitboard::default(), 0.0); 1 << RECENT_BITS].into(),
        }
    }
}

impl Evaluator for Classic {
    type Board = Bitboard;

    const DOUBT: f32 = 1000.0;

    #[inline]
    fn slides(&self, board: &Bitboard) -> [Option<(Bitboard, f32)>; 4] {
        let slides = self.table.slides(*board);
        slides.map(|slide| slide.map(|(slid, points)| (slid, points as f32)))
    }

    fn spawns(slid: Bitboard, rank: Rank) -> impl Iterator<Item = Bitboard> {
        slid.empty_cells()
            .map(move |cell| slid.with_tile(cell, rank))
    }

    #[inline]
    fn estimate(&mut self, slid: &Bitboard) -> f32 {
        let recent = &mut self.recent[slot(slid.0, RECENT_BITS)];
        if recent.0 != *slid {
            *recent = (*slid, self.network.value(*slid).max(0.0));
        }
        recent.1
    }

    fn key(board: &Bitboard) -> u64 {
        board.0
    }
}

/// A 4x4 board in the ranks that the network knows. `None` for any other size, for a board with
/// too many different tiles, and for one with the last tile, whose rule the bitboard lacks.
///
/// While the largest tile is too large, all tiles above the highest missing rank are halved. Equal
/// tiles stay equal and unequal ones unequal, so the legal moves are the same.
pub fn downgrade(board: &Board) -> Option<Bitboard> {
    if board.size() != Size::CLASSIC || board.highest() == MAX_RANK {
        return None;
    }
    let mut board = *board;
    while board.highest() > FAMILIAR_RANK {
        let before = board;
        let mut below_highest = (SPAWNED_RANK + 1..before.highest()).rev();
        let missing = below_highest.find(|&rank| before.ranks().all(|other| other != rank))?;
        for (cell, rank) in before.tiles().filter(|&(_, rank)| rank > missing) {
            board.set(cell, rank - 1);
        }
    }
    let ranks = board.ranks().map(u64::from);
    Some(Bitboard(ranks.fold(0, |bits, rank| bits << 4 | rank)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn downgraded(tiles: &[Rank]) -> Option<u64> {
        let mut ranks = [0; 16];
        ranks[16 - tiles.len()..].copy_from_slice(tiles);
        downgrade(&Board::from_ranks(Size::CLASSIC, &ranks).unwrap()).map(|board| board.0)
    }

    #[test]
    fn familiar_tiles_stay_as_they_are() {
        assert_eq!(downgraded(&[14, 9, 0, 1]), Some(0xe901));
    }

    #[test]
    fn large_tiles_close_up_from_the_top() {
        assert_eq!(downgraded(&[15, 14, 12, 5]), Some(0xedc5));
        assert_eq!(downgraded(&[34, 34, 17, 14, 3]), Some(0xeedc3));
    }

    #[test]
    fn a_chain_with_no_gap_does_not_fit() {
        assert_eq!(downgraded(&Vec::from_iter(3..=15)), None);
    }
}
