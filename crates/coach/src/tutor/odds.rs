//! The 4x4 board as the search sees it when it looks for the chance of the goal.

use game::{Rank, Size};

use super::curves::{self, Curve};
use crate::bitboard::Bitboard;
use crate::goal::Goal;
use crate::learned::Learned;
use crate::search::Evaluator;

/// A made goal is worth 1, and this share of the next one's chance, so that it is made in good order.
const NEXT_GOAL: f32 = 0.01;

/// Values a board by the chance of one goal.
pub struct GoalChance<'a> {
    /// Of log odds.
    network: &'a mut Learned,
    goal: Goal,
    curve: &'static Curve,
}

impl<'a> GoalChance<'a> {
    /// `None` for a goal that the network does not know.
    pub fn new(network: &'a mut Learned, goal: Goal) -> Option<Self> {
        let curve = curves::find(goal).filter(|_| goal.has_odds())?;
        Some(Self {
            network,
            goal,
            curve,
        })
    }
}

impl<'a> Evaluator for GoalChance<'a> {
    type Board = Bitboard;

    fn doubt(&self) -> f32 {
        0.01
    }

    fn slip_rate(&self) -> f32 {
        self.goal.slip_rate()
    }

    #[inline]
    fn is_final(&self, slid: &Bitboard) -> bool {
        slid.highest_and_sum().0 >= self.goal.rank
    }

    #[inline]
    fn slides(&self, board: &Bitboard) -> [Option<(Bitboard, f32)>; 4] {
        let slides = self.network.slides(board);
        slides.map(|slide| slide.map(|(slid, _)| (slid, 0.0)))
    }

    fn spawns(&self, slid: Bitboard, rank: Rank) -> impl Iterator<Item = Bitboard> + use<'a> {
        self.network.spawns(slid, rank)
    }

    #[inline]
    fn estimate(&mut self, slid: &Bitboard) -> f32 {
        let (highest, sum) = slid.highest_and_sum();
        if highest < self.goal.rank {
            let terms = curves::terms_of_log_odds(self.network.value(*slid));
            return curves::chance(self.curve, self.goal, sum, terms);
        }
        let next = GoalChance::new(self.network, Goal::after(Size::CLASSIC, highest));
        1.0 + next.map_or(0.0, |mut next| NEXT_GOAL * next.estimate(slid))
    }

    fn key(board: &Bitboard) -> u64 {
        board.0
    }
}
