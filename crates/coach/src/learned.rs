//! A board that has a network, as the search sees it: a bitboard, valued in points.

use std::sync::Arc;

use game::{Board, MAX_RANK, Rank};

use super::bitboard::{Bitboard, Bounds};
use super::network::Network;
use super::search::Evaluator;
use super::shape::Shape;
use super::slide_table::SlideTable;
use super::transpositions::slot;

/// Ranks up to this one spawn, so they never count as missing.
const SPAWNED_RANK: Rank = 2;

const RECENT_BITS: u32 = 14;

/// The evaluator of one shape. Clones share the network.
#[derive(Clone)]
pub struct Learned {
    bounds: Bounds,
    table: Arc<SlideTable>,
    network: Arc<Network>,
    /// The latest estimates. One search meets most of the boards that the last one did, and the
    /// network's weights lie far apart in memory.
    recent: Box<[(Bitboard, f32)]>,
}

impl Learned {
    /// Builds its tables.
    pub fn new(network: Network) -> Self {
        Self {
            bounds: network.shape().bounds(),
            table: SlideTable::new(network.shape().size()).into(),
            network: network.into(),
            // No board that has slid is empty, so these match nothing.
            recent: vec![(Bitboard::default(), 0.0); 1 << RECENT_BITS].into(),
        }
    }

    pub fn shape(&self) -> Shape {
        self.network.shape()
    }

    /// The network's value of a board that has slid.
    #[inline]
    pub fn value(&mut self, slid: Bitboard) -> f32 {
        let recent = &mut self.recent[slot(slid.0, RECENT_BITS)];
        if recent.0 != slid {
            *recent = (slid, self.network.value(slid));
        }
        recent.1
    }
}

impl Evaluator for Learned {
    type Board = Bitboard;

    fn doubt(&self) -> f32 {
        match self.shape() {
            Shape::ThreeByThree => 100.0,
            Shape::ThreeByFour => 500.0,
            Shape::FourByFour => 1000.0,
        }
    }

    #[inline]
    fn slides(&self, board: &Bitboard) -> [Option<(Bitboard, f32)>; 4] {
        let slides = self.table.slides(*board);
        slides.map(|slide| slide.map(|(slid, points)| (slid, points as f32)))
    }

    fn spawns(&self, slid: Bitboard, rank: Rank) -> impl Iterator<Item = Bitboard> + use<> {
        let empty = self.bounds.empty_cells(slid);
        empty.map(move |cell| slid.with_tile(cell, rank))
    }

    #[inline]
    fn estimate(&mut self, slid: &Bitboard) -> f32 {
        self.value(*slid).max(0.0)
    }

    fn key(board: &Bitboard) -> u64 {
        board.0
    }
}

/// The largest tile that a network knows well.
const fn familiar_rank(shape: Shape) -> Rank {
    match shape {
        Shape::ThreeByThree => 10,
        Shape::ThreeByFour => 13,
        Shape::FourByFour => 14,
    }
}

/// Training seldom gets this far, so from this sum of tiles a board is better known by a lower one.
const fn rare_sum(shape: Shape) -> u64 {
    match shape {
        Shape::ThreeByThree => u64::MAX,
        Shape::ThreeByFour => 4096 + 256,
        Shape::FourByFour => 16384 + 8192,
    }
}

/// A board in the ranks that its network knows. `None` for a size with no network, for a board with
/// too many different tiles, and for one with the last tile, whose rule the bitboard lacks.
///
/// While the largest tile or the sum is too large, all tiles above the highest missing rank are halved. Equal
/// tiles stay equal and unequal ones unequal, so the legal moves are the same.
pub fn downgrade(board: &Board) -> Option<Bitboard> {
    let shape = Shape::of(board.size())?;
    if board.highest() == MAX_RANK {
        return None;
    }
    let mut board = *board;
    while board.highest() > familiar_rank(shape) {
        board = close_gap(&board)?;
    }
    while board.sum() >= rare_sum(shape)
        && let Some(lower) = close_gap(&board)
    {
        board = lower;
    }
    Bitboard::pack(&board, Some)
}

/// With all tiles above the highest missing rank halved. `None` if no rank is missing.
fn close_gap(board: &Board) -> Option<Board> {
    let mut below_highest = (SPAWNED_RANK + 1..board.highest()).rev();
    let missing = below_highest.find(|&rank| board.ranks().all(|other| other != rank))?;
    let mut lower = *board;
    for (cell, rank) in board.tiles().filter(|&(_, rank)| rank > missing) {
        lower.set(cell, rank - 1);
    }
    Some(lower)
}

#[cfg(test)]
mod tests {
    use super::*;
    use game::Size;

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
        assert_eq!(downgraded(&[15, 14, 12, 5]), Some(0xdcb5));
        assert_eq!(downgraded(&[34, 34, 17, 14, 3]), Some(0xddcb3));
    }

    #[test]
    fn a_late_board_of_4x4_is_taken_for_an_earlier_one() {
        assert_eq!(downgraded(&[14, 12, 11, 1]), Some(0xecb1));
        assert_eq!(downgraded(&[14, 13, 11, 1]), Some(0xdcb1));
    }

    #[test]
    fn a_late_board_of_3x4_is_taken_for_an_earlier_one() {
        let top_row = |row: [Rank; 4]| {
            let ranks = [row, [0; 4], [0; 4]];
            let board = Board::from_ranks(Shape::ThreeByFour.size(), ranks.as_flattened());
            downgrade(&board.unwrap()).unwrap().0 >> 48
        };
        assert_eq!(top_row([12, 7, 5, 1]), 0xc751);
        assert_eq!(top_row([12, 8, 5, 1]), 0xb851);
    }

    #[test]
    fn a_chain_with_no_gap_does_not_fit() {
        assert_eq!(downgraded(&Vec::from_iter(3..=15)), None);
    }
}
