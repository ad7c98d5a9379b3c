//! The expected score of every move on a board that is small enough to solve.

use std::sync::{Arc, OnceLock};

use game::{Board, Size};

use super::solver::{Limits, Objective, Question, Solution, Solver};

/// The largest board that is solved. A whole game of 2x4 has 3.4 million positions.
const MAX_CELLS: usize = 8;

/// Keeps the solutions that it has needed. Clones share those of whole games.
#[derive(Clone, Default)]
pub struct Exact {
    /// For 2x2, 2x3 and 2x4.
    whole_games: Arc<[OnceLock<Option<Solution>>; 3]>,
    /// From the last position that no game reaches.
    set_up: Option<Arc<Solution>>,
    /// The last position that was too large, so that it is not tried again at once.
    too_large: Option<Board>,
}

impl Exact {
    pub const fn covers(size: Size) -> bool {
        size.area() <= MAX_CELLS
    }

    /// For a board with no more rows than columns. `None` if it is too large to solve.
    pub fn values(&mut self, board: &Board) -> Option<[Option<f64>; 4]> {
        if !Self::covers(board.size()) || self.too_large == Some(*board) {
            return None;
        }
        if !board.can_move() {
            return Some([None; 4]);
        }
        let known = self.set_up.as_ref().and_then(|it| it.moves(board));
        known.or_else(|| self.in_whole_game(board)).or_else(|| {
            // Freed first, so that two are never held.
            drop(self.set_up.take());
            self.set_up = solve(&Question::new(*board, Objective::Score)).map(Arc::new);
            self.too_large = self.set_up.is_none().then_some(*board);
            self.set_up.as_ref()?.moves(board)
        })
    }

    fn in_whole_game(&self, board: &Board) -> Option<[Option<f64>; 4]> {
        let size = board.size();
        // A game on n cells makes no tile above 2^(n+1).
        if usize::from(board.highest()) > size.area() + 1 {
            return None;
        }
        let solution = self.whole_games.get(usize::from(size.cols()) - 2)?;
        let solution = solution.get_or_init(|| solve(&Question::opening(size, Objective::Score)));
        solution.as_ref()?.moves(board)
    }
}

fn solve(question: &Question) -> Option<Solution> {
    Solver::new(question, Limits::default()).ok()?.finish().ok()
}
