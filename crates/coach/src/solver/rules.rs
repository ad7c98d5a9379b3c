//! The game as the solver plays it: with a goal that ends it, and tiles that must not move.

use std::hash::Hash;

use game::{Board, Rank};

use super::question::{Objective, Question};
use crate::symmetry::Symmetry;

/// A way to hold boards, and to move them under one question.
pub trait Rules: Send + Sync + 'static {
    /// A board.
    type Key: Copy + Ord + Hash + Send + Sync;

    /// `None` if it has a tile that a key cannot hold.
    fn key(&self, board: &Board) -> Option<Self::Key>;

    /// The board with a tile of this rank in each of its empty cells in turn.
    fn spawns(&self, slid: Self::Key, rank: Rank) -> impl Iterator<Item = Self::Key>;

    /// Calls `visit` with the index and the outcome of each move that slides something.
    fn moves(&self, board: Self::Key, visit: impl FnMut(usize, Outcome<Self::Key>));
}

/// Where a legal move leads.
#[derive(Clone, Copy)]
pub enum Outcome<K> {
    /// It settles the question, at this value.
    Settles(f64),
    /// It earns this much, and leaves this board, which stands for all its symmetries.
    Continues(f64, K),
    /// It makes a tile that a key cannot hold.
    UnknownTile,
}

/// What some tiles' motions mean for a question.
#[derive(Clone, Copy, Default)]
pub struct Effect {
    pub makes_goal: bool,
    pub shifts_lock: bool,
}

impl Effect {
    /// Takes in the motion of one tile of this rank.
    pub fn note(&mut self, question: &Question, rank: Rank, moved: bool, absorbed: bool) {
        self.makes_goal |= absorbed && question.objective == Objective::Tile(rank + 1);
        self.shifts_lock |= moved && is_locked(question, rank);
    }

    /// The move's value, if it settles the question. A shifted lock undoes a goal made with it.
    pub fn settles(self) -> Option<f64> {
        if self.shifts_lock {
            Some(0.0)
        } else {
            self.makes_goal.then_some(1.0)
        }
    }
}

/// The symmetries that leave the locked tiles where they are. Play never reaches the other images
/// of a board, so looking for them would be wasted.
pub fn useful_symmetries(question: &Question) -> impl Iterator<Item = Symmetry> {
    let mut locked = question.as_meant(&question.board);
    for cell in locked.size().cells() {
        if !is_locked(question, locked.get(cell)) {
            locked.set(cell, 0);
        }
    }
    let all = Symmetry::ALL.into_iter();
    all.filter(move |symmetry| symmetry.apply(&locked) == locked)
}

fn is_locked(question: &Question, rank: Rank) -> bool {
    question.lock.is_some_and(|lock| rank >= lock)
}
