//! Boards from every stage of a game on 3x4, for training games to start from.
//!
//! Play without search seldom gets near 4096 there, so whole games would never teach the way to it.

use crate::self_play::SelfPlay;
use coach::bitboard::Bitboard;

/// The tiles add up to this much more in each stage than in the last.
const STAGE_SUM: u64 = 256;
/// The last one begins at 4096.
const STAGES: usize = 17;
/// A board is kept once it is this far into its stage, by when the merges that began it are done.
const SETTLED_SUM: u64 = 64;
const BOARDS_A_STAGE: usize = 256;

#[derive(Default)]
pub struct Stages([Vec<Bitboard>; STAGES]);

impl Stages {
    /// A board of any stage, or an opening if no game has got there yet.
    pub fn draw(&self, games: &mut SelfPlay) -> Bitboard {
        match &self.0[games.dice.below(STAGES)][..] {
            [] => games.opening(),
            boards => boards[games.dice.below(boards.len())],
        }
    }

    /// Keeps a board from each stage that a game reached after its start, in place of a random one.
    pub fn remember(
        &mut self,
        start: Bitboard,
        played: impl Iterator<Item = Bitboard>,
        games: &mut SelfPlay,
    ) {
        let mut reached = start.highest_and_sum().1 / STAGE_SUM;
        for board in played {
            let (_, sum) = board.highest_and_sum();
            let stage = sum / STAGE_SUM;
            if stage > reached
                && sum % STAGE_SUM >= SETTLED_SUM
                && let Some(boards) = self.0.get_mut(stage as usize)
            {
                reached = stage;
                match boards.len() {
                    ..BOARDS_A_STAGE => boards.push(board),
                    _ => boards[games.dice.below(BOARDS_A_STAGE)] = board,
                }
            }
        }
    }
}
