//! Picks the evaluator and the budget for a question, and turns values into advice.

use super::advice::{Advice, Band, Effort, MoveAdvice, Scale, Verdict};
use super::classic::{Classic, downgrade};
use super::heuristic::Heuristic;
use super::network::Network;
use super::risk::risk;
use super::search::{Plan, search};
use super::transpositions::Transpositions;
use super::weights::{Weights, WeightsError};
use crate::game::{Board, Direction};

// Budgets on 4x4. `docs/coach.md` gives the time that each takes.
const QUICK_NODES: u32 = 1_200;
const GRADE_NODES: u32 = 1_600;
const HINT_NODES: u32 = 12_000;

/// A node of the heuristic is slower the larger the board, and counts once for this many cells.
const CELLS_PER_NODE: u32 = 4;

/// Answers questions about positions. It sees boards only, and no answer depends on earlier ones.
pub struct Engine {
    classic: Classic,
    table: Transpositions,
}

impl Engine {
    /// From the bytes of a weights file.
    pub fn new(weights: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self {
            classic: Classic::new(Network::new(&Weights::from_bytes(weights)?)),
            table: Transpositions::new(),
        })
    }

    /// Compares the moves of a position.
    pub fn advise(&mut self, board: &Board, effort: Effort) -> Advice {
        let (nodes, wanted) = match effort {
            Effort::Quick => (QUICK_NODES, [false; 4]),
            Effort::Hint => (HINT_NODES, [true; 4]),
        };
        self.compare(board, Plan { nodes, wanted })
    }

    /// Judges the move that was played on a board. `None` if it slides nothing.
    pub fn grade(&mut self, board: &Board, played: Direction) -> Option<Verdict> {
        let plan = Plan {
            nodes: GRADE_NODES,
            wanted: Direction::ALL.map(|direction| direction == played),
        };
        let advice = self.compare(board, plan);
        let best = advice.best()?;
        let value = advice.moves[best.index()]?.value;
        let played = advice.moves[played.index()]?;
        Some(Verdict {
            best,
            band: played.band,
            forced: advice.legal().count() == 1,
            scale: advice.scale,
            value,
            cost: value - played.value,
            risk: played.risk,
            safest_risk: advice.legal().map(|(_, m)| m.risk).fold(1.0, f32::min),
        })
    }

    fn compare(&mut self, board: &Board, plan: Plan) -> Advice {
        let (scale, values) = self.values(board, plan);
        let top = values.into_iter().flatten().fold(0.0, f32::max);
        let best = values.iter().position(|&value| value == Some(top));
        let moves = Direction::ALL.map(|direction| {
            let value = values[direction.index()]?;
            let (slid, _) = board.slide(direction)?;
            let band = if best == Some(direction.index()) {
                Band::Best
            } else {
                Band::of_loss(scale.loss(top, top - value))
            };
            let risk = risk(&slid);
            Some(MoveAdvice { value, band, risk })
        });
        Advice { scale, moves }
    }

    fn values(&mut self, board: &Board, plan: Plan) -> (Scale, [Option<f32>; 4]) {
        if let Some(bitboard) = downgrade(board) {
            let values = search(&mut self.classic, &mut self.table, &bitboard, plan);
            return (Scale::Points, values);
        }
        let nodes = plan.nodes * CELLS_PER_NODE / board.size().area() as u32;
        let plan = Plan { nodes, ..plan };
        let values = search(&mut Heuristic::new(board), &mut self.table, board, plan);
        (Scale::Heuristic, values)
    }
}
