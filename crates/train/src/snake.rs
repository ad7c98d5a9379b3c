//! A nudge toward keeping the large tiles in order, for the first games on 3x4.
//!
//! Left alone, self-play there settles on loose arrangements that seldom make 2048.

use coach::bitboard::Bitboard;
use coach::shape::Shape;

/// Down the first column, up the second, and so on. A short side is easier to keep full than a long one.
const PATH: [u32; 12] = [0, 4, 8, 9, 5, 1, 2, 6, 10, 11, 7, 3];

/// A tile counts for this share of what it would one cell earlier on the path.
const DECAY: f32 = 0.7;

/// The tiles' values weighted by their place on the path, from whichever corner gives most.
pub fn order(board: Bitboard) -> f32 {
    let along_path = |view: Bitboard| {
        let values = PATH.map(|cell| (1_u32 << (view.0 >> (60 - 4 * cell) & 15)) as f32);
        values
            .into_iter()
            .rfold(0.0, |rest, value| rest * DECAY + value)
    };
    let views = Shape::ThreeByFour.bounds().reflections(board);
    views.map(along_path).into_iter().fold(0.0, f32::max)
}
