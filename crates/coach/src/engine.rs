//! Picks the solver, a network or the heuristic for a question.

use game::{Board, Direction, Size};

use super::advice::{Advice, Effort, Verdict};
use super::assessment::{Assessment, Basis, Budget};
use super::comparison::{self, Values};
use super::exact::Exact;
use super::heuristic::Heuristic;
use super::learned::{Learned, downgrade};
use super::network::Network;
use super::search::{Plan, search};
use super::shape::Shape;
use super::symmetry::Symmetry;
use super::transpositions::Transpositions;
use super::weights::{Output, Weights, WeightsError};

/// The budget of the first look at a move that was played.
const GRADE_NODES: u32 = 1_600;

/// A node of the heuristic is slower the larger the board, and counts once for this many cells.
const CELLS_PER_NODE: u32 = 4;

/// Answers questions about positions. It sees boards only, and no answer depends on earlier ones.
///
/// The default has no network. A clone shares the networks and the solved games, so each thread
/// can cheaply have its own.
///
/// ```
/// use coach::{Basis, Budget, Engine};
/// use game::board_code;
///
/// let board = board_code::read("11/23", None)?;
/// let assessment = Engine::default().assess(&board, Budget::for_comparison(1_000));
/// assert_eq!(assessment.basis, Basis::Exact);
/// assert_eq!(assessment.advice.legal().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Engine {
    networks: Vec<Learned>,
    exact: Exact,
    table: Transpositions,
}

impl Engine {
    /// From the bytes of a weights file.
    pub fn new(weights: &[u8]) -> Result<Self, WeightsError> {
        let mut engine = Self::default();
        engine.load(weights)?;
        Ok(engine)
    }

    /// Takes the network in a weights file for the size that the file is for. A size whose
    /// [network](super::network_file) has not been loaded gets the heuristic.
    pub fn load(&mut self, weights: &[u8]) -> Result<(), WeightsError> {
        let weights = Weights::from_bytes(weights)?;
        if weights.output != Output::Points {
            return Err(WeightsError::NotWeights);
        }
        self.take(&weights);
        Ok(())
    }

    pub(super) fn take(&mut self, weights: &Weights) {
        self.networks.retain(|it| it.shape() != weights.shape);
        self.networks.push(Learned::new(Network::new(weights)));
    }

    /// Whether a network for this size has been loaded.
    pub fn has_network(&self, size: Size) -> bool {
        let mut shapes = self.networks.iter().map(Learned::shape);
        shapes.any(|shape| Some(shape) == Shape::of(size))
    }

    /// Compares the moves of a position.
    pub fn advise(&mut self, board: &Board, effort: Effort) -> Advice {
        self.assess(board, effort.into()).advice
    }

    /// Compares the moves of a position within a budget, and gives the grounds.
    pub fn assess(&mut self, board: &Board, budget: Budget) -> Assessment {
        let (basis, values) = self.values(board, budget.into());
        comparison::assess(board, basis, values)
    }

    /// The best move of [`assess`](Self::assess), found sooner. `None` if the game is over.
    pub fn choose(&mut self, board: &Board, budget: Budget) -> Option<Direction> {
        match self.values(board, budget.into()) {
            (basis @ Basis::Heuristic, values) => {
                comparison::assess(board, basis, values).advice.best()
            }
            (_, values) => comparison::best(values),
        }
    }

    /// Judges the move that was played on a board. `None` if it slides nothing.
    ///
    /// A move is marked only by the search that gives a hint, so a hint's move is never marked.
    pub fn grade(&mut self, board: &Board, played: Direction) -> Option<Verdict> {
        let plan = Plan {
            nodes: GRADE_NODES,
            wanted: Direction::ALL.map(|direction| direction == played),
        };
        let (basis, values) = self.values(board, plan);
        // The heuristic is too rough to blame anyone by, unless it stands in for a missing network.
        let size = board.size();
        let by_risk =
            basis == Basis::Heuristic && (Shape::of(size).is_none() || self.has_network(size));
        let advice = comparison::assess(board, basis, values).advice;
        let first_look = comparison::verdict(&advice, played, by_risk)?;
        if !first_look.band.is_flagged() {
            return Some(first_look);
        }
        comparison::verdict(&self.advise(board, Effort::Hint), played, by_risk)
    }

    fn values(&mut self, board: &Board, plan: Plan) -> (Basis, Values) {
        if let Some(known) = self.values_in_points(board, plan) {
            return known;
        }
        let nodes = plan.nodes.saturating_mul(CELLS_PER_NODE) / board.size().area() as u32;
        let plan = Plan { nodes, ..plan };
        let values = search(&mut Heuristic::new(board), &mut self.table, board, plan);
        (Basis::Heuristic, values.map(|value| value.map(f64::from)))
    }

    /// `None` if only the heuristic knows the board.
    pub(super) fn values_in_points(
        &mut self,
        board: &Board,
        plan: Plan,
    ) -> Option<(Basis, Values)> {
        if board.size().rows() > board.size().cols() {
            let wanted = transposed(plan.wanted);
            let board = Symmetry::TRANSPOSITION.apply(board);
            let (basis, values) = self.values_in_points(&board, Plan { wanted, ..plan })?;
            return Some((basis, transposed(values)));
        }
        if let Some(values) = self.exact.values(board) {
            return Some((Basis::Exact, values));
        }
        let shape = Shape::of(board.size())?;
        let network = self.networks.iter_mut().find(|it| it.shape() == shape)?;
        let values = search(network, &mut self.table, &downgrade(board)?, plan);
        Some((Basis::Network, values.map(|value| value.map(f64::from))))
    }
}

/// Whether a network or the solver knows this size. On any other the coach judges only risks.
pub const fn values_moves_on(size: Size) -> bool {
    Shape::of(size).is_some() || Exact::covers(size)
}

/// Something of each direction, as it is on the transposed board.
fn transposed<T>([up, down, left, right]: [T; 4]) -> [T; 4] {
    [left, right, up, down]
}
