//! Picks the solver, a network or the heuristic for a question.

use game::{Board, Direction, Size};

use crate::advice::{Advice, Basis};
use crate::exact::Exact;
use crate::heuristic::Heuristic;
use crate::learned::{Learned, downgrade};
use crate::network::Network;
use crate::search::{Budget, search};
use crate::shape::{Shape, network_file};
use crate::symmetry::Symmetry;
use crate::transpositions::Transpositions;
use crate::weights::Weights;
use crate::{ByMove, best_of};

/// A node of the heuristic is slower the larger the board, and counts once for this many cells.
const CELLS_PER_NODE: u32 = 4;

/// Plays for points. It sees boards only, and no answer depends on earlier ones.
///
/// A size whose network has not been [loaded](crate::tutor::Tutor::load) gets the heuristic. A clone
/// shares the networks and the solved games, so each thread can cheaply have its own.
///
/// ```
/// use coach::{Basis, Budget, Engine};
///
/// let advice = Engine::default().advise(&game::board_code::read("11/23", None)?, Budget::HINT);
/// assert_eq!((advice.basis, advice.legal().count()), (Basis::Exact, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Engine {
    networks: Vec<Learned>,
    exact: Exact,
    pub(crate) table: Transpositions,
}

impl Engine {
    pub(crate) fn take(&mut self, weights: &Weights) {
        self.networks.retain(|it| it.shape() != weights.shape);
        self.networks.push(Learned::new(Network::new(weights)));
    }

    pub(crate) fn has(&self, file: &str) -> bool {
        let mut networks = self.networks.iter();
        networks.any(|it| network_file(it.shape().size()) == Some(file))
    }

    /// Compares the moves of a position.
    pub fn advise(&mut self, board: &Board, budget: Budget) -> Advice {
        let (basis, values) = self.values(board, budget);
        Advice::new(board, basis, values)
    }

    /// The best move of [`advise`](Self::advise), found sooner. `None` if the game is over.
    pub fn choose(&mut self, board: &Board, budget: Budget) -> Option<Direction> {
        match self.values(board, budget) {
            (basis @ Basis::Heuristic, values) => Advice::new(board, basis, values).best,
            (_, values) => best_of(values),
        }
    }

    fn values(&mut self, board: &Board, mut budget: Budget) -> (Basis, ByMove<f64>) {
        self.points(board, budget).unwrap_or_else(|| {
            budget.positions =
                budget.positions.saturating_mul(CELLS_PER_NODE) / board.size().area() as u32;
            let values = search(&mut Heuristic::new(board), &mut self.table, board, budget);
            (Basis::Heuristic, values.map(|value| value.map(f64::from)))
        })
    }

    /// The further points after each move. `None` if only the heuristic knows the board.
    pub(crate) fn points(&mut self, board: &Board, budget: Budget) -> Option<(Basis, ByMove<f64>)> {
        if board.size().rows() > board.size().cols() {
            let (basis, [up, down, left, right]) =
                self.points(&Symmetry::TRANSPOSITION.apply(board), budget)?;
            return Some((basis, [left, right, up, down]));
        }
        if let Some(values) = self.exact.values(board) {
            return Some((Basis::Exact, values));
        }
        let shape = Shape::of(board.size())?;
        let network = self.networks.iter_mut().find(|it| it.shape() == shape)?;
        let values = search(network, &mut self.table, &downgrade(board)?, budget);
        Some((Basis::Network, values.map(|value| value.map(f64::from))))
    }
}

/// Whether a network or the solver knows this size. On any other the coach judges only risks.
pub const fn values_moves_on(size: Size) -> bool {
    Shape::of(size).is_some() || Exact::covers(size)
}
