//! The 4x4 board as the search sees it when it looks for the chance of the goal.

use std::sync::Arc;

use super::curves::{self, Curve, Terms};
use crate::coach::bitboard::Bitboard;
use crate::coach::goal::Goal;
use crate::coach::network::Network;
use crate::coach::search::Evaluator;
use crate::coach::shape::Shape;
use crate::coach::slide_table::SlideTable;
use crate::game::{Rank, Size};

/// A made goal is worth 1, and this share of the next one's chance, so that it is made in good order.
const NEXT_GOAL: f32 = 0.01;

/// The network of log odds. Clones share it.
#[derive(Clone)]
pub struct Odds(Arc<(SlideTable, Network)>);

impl Odds {
    pub fn new(network: Network) -> Self {
        Self(Arc::new((SlideTable::new(Size::CLASSIC), network)))
    }

    /// Of a board that has slid and waits for its spawn.
    #[inline]
    pub fn terms(&self, slid: Bitboard) -> Terms {
        curves::terms_of_log_odds(self.0.1.value(slid))
    }

    pub fn toward(&self, goal: Goal) -> Option<Toward<'_>> {
        Some(Toward {
            odds: self,
            goal,
            curve: curves::find(goal)?,
        })
    }
}

/// Values a board by the chance of one goal.
pub struct Toward<'a> {
    odds: &'a Odds,
    goal: Goal,
    curve: &'static Curve,
}

impl<'a> Evaluator for Toward<'a> {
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
        let slides = self.odds.0.0.slides(*board);
        slides.map(|slide| slide.map(|(slid, _)| (slid, 0.0)))
    }

    fn spawns(&self, slid: Bitboard, rank: Rank) -> impl Iterator<Item = Bitboard> + use<'a> {
        let empty = Shape::FourByFour.bounds().empty_cells(slid);
        empty.map(move |cell| slid.with_tile(cell, rank))
    }

    #[inline]
    fn estimate(&mut self, slid: &Bitboard) -> f32 {
        let (highest, sum) = slid.highest_and_sum();
        if highest < self.goal.rank {
            return curves::chance(self.curve, self.goal, sum, self.odds.terms(*slid));
        }
        let next = Some(Goal::after(Size::CLASSIC, highest)).filter(|it| it.has_odds());
        let next = next.and_then(|goal| self.odds.toward(goal));
        1.0 + next.map_or(0.0, |mut next| NEXT_GOAL * next.estimate(slid))
    }

    fn key(board: &Bitboard) -> u64 {
        board.0
    }
}
