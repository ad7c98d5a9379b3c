//! What each move of a position is worth, by the best means that its size and its player have.

use game::{Board, Direction, Size};

use super::curves::Subject;
use super::faults::{Home, held_corner};
use super::skill::Viewpoint;
use super::survival::Survival;
use super::teacher::Tutor;
use crate::advice::few_points;
use crate::bitboard::Bitboard;
use crate::risk::{risk_before, risks};
use crate::search::search;
use crate::{Basis, Budget, ByMove};

/// The positions searched for a first look, which is one new tile deep.
pub const FIRST_LOOK: u32 = 120;

/// The positions searched for a hint.
pub const HINT: u32 = 8_000;

/// A loss is never taken as a share of a smaller chance than this, where it would be mostly noise.
pub const LEAST_CHANCE: f32 = 0.4;

/// No estimate is a certainty.
const SUREST: f32 = 0.999;

/// The moves of one position.
pub struct Worth {
    pub basis: Basis,
    /// The chance of survival, else the further points, else the chance of lasting a few turns.
    pub values: ByMove,
    /// A loss is never a share of less.
    floor: f32,
}

impl Worth {
    pub fn top(&self) -> f32 {
        self.values.into_iter().flatten().fold(0.0, f32::max)
    }

    /// The share of the best value that each move gives up.
    pub fn losses(&self) -> ByMove {
        let top = self.top();
        self.values
            .map(|value| Some((top - value?) / top.max(self.floor)))
    }

    /// Each move's chance of the goal, by its value alone.
    pub fn rough_chances(&self, board: &Board, viewpoint: Viewpoint) -> ByMove {
        let subject = Subject::of(board, viewpoint);
        let curve = subject.curve().filter(|_| self.basis != Basis::Heuristic);
        let stops = subject.stops(board.sum());
        // Only a tile next below the goal can make it, and most boards have none.
        let may_make = board.highest() + 1 == subject.goal && self.basis != Basis::Heuristic;
        Direction::ALL.map(|way| {
            let value = self.values[way.index()]?;
            if may_make && board.slide(way)?.0.highest() == subject.goal {
                return Some(1.0);
            }
            Some(
                curve?
                    .chance(stops, curve?.terms(viewpoint.skill(), value))
                    .min(SUREST),
            )
        })
    }

    /// The same, and never more than the exact risk leaves.
    pub fn chances(&self, board: &Board, viewpoint: Viewpoint) -> ByMove {
        let (rough, goal) = (self.rough_chances(board, viewpoint), viewpoint.goal(board));
        Direction::ALL.map(|way| {
            Some(
                rough[way.index()]?
                    .min(1.0 - risk_before(goal, &board.slide(way)?.0))
                    .max(0.0),
            )
        })
    }
}

impl Tutor {
    /// The value that the [curves](super::curves) are fitted to. `None` if only risks are known.
    pub fn first_look(&mut self, board: &Board, viewpoint: Viewpoint) -> Option<ByMove> {
        let worth = self.worth(board, viewpoint, FIRST_LOOK);
        (worth.basis != Basis::Heuristic).then_some(worth.values)
    }

    /// Searches at most so many positions, and allows for a person's ways.
    pub(super) fn worth(&mut self, board: &Board, viewpoint: Viewpoint, positions: u32) -> Worth {
        let mut worth = self.plain_worth(board, viewpoint, positions);
        if worth.basis == Basis::Heuristic || positions == 0 {
            return worth;
        }
        charge_for_the_corner(board, viewpoint, &mut worth.values);
        if positions > FIRST_LOOK {
            // A deep search counts on finding more good moves in a row than a person does. So it
            // only compares the moves, unless it finds trouble that the first look missed.
            let first = self.worth(board, viewpoint, FIRST_LOOK).top();
            let hope = (worth.top() / first.max(f32::MIN_POSITIVE)).clamp(0.95, 2.0);
            worth.values = worth.values.map(|value| Some(value? / hope));
        }
        worth
    }

    /// By the search alone. With no positions, it is a glance at each move.
    pub(super) fn plain_worth(
        &mut self,
        board: &Board,
        viewpoint: Viewpoint,
        positions: u32,
    ) -> Worth {
        let budget = Budget::for_comparison(positions);
        let worth = match viewpoint.is_by_survival(board) {
            true => self.by_survival(board, budget),
            false => self.by_points(board, budget),
        };
        // Rules of thumb are too rough to blame anyone by, so only what is exact counts.
        worth.unwrap_or_else(|| Worth {
            basis: Basis::Heuristic,
            values: risks(board).map(|risk| Some(1.0 - risk?)),
            floor: LEAST_CHANCE,
        })
    }

    fn by_survival(&mut self, board: &Board, budget: Budget) -> Option<Worth> {
        let (network, board) = (self.survival.as_mut()?, Bitboard::pack(board, Some)?);
        Some(Worth {
            basis: Basis::Network,
            values: search(
                &mut Survival {
                    network,
                    is_for_hint: budget.positions >= HINT,
                },
                &mut self.engine.table,
                &board,
                budget,
            ),
            floor: LEAST_CHANCE,
        })
    }

    fn by_points(&mut self, board: &Board, budget: Budget) -> Option<Worth> {
        let (basis, points) = self.engine.points(board, budget)?;
        Some(Worth {
            basis,
            values: points.map(|points| Some(points? as f32)),
            floor: few_points(board.size()) as f32,
        })
    }
}

/// A search finds its way back to a corner more easily than a person does. So a move pays once for
/// taking the largest tile from its own corner or edge, and once for leaving it in no corner.
fn charge_for_the_corner(board: &Board, viewpoint: Viewpoint, values: &mut ByMove) {
    let price = match board.size() {
        _ if viewpoint.is_by_survival(board) => 0.015,
        Size::CLASSIC if board.highest() < 11 => 0.005,
        // Such losses add up over a game of many thousand moves.
        Size::CLASSIC => 0.0005,
        // A small board has no room for the habit, which there only settles a tie.
        _ => 1e-6,
    };
    let home = Home::of(board);
    for (way, value) in Direction::ALL.into_iter().zip(values) {
        if let (Some((slid, _)), Some(value)) = (board.slide(way), value) {
            let charges = u8::from(home.is_left_by(&slid)) + u8::from(held_corner(&slid).is_none());
            *value *= 1.0 - price * f32::from(charges);
        }
    }
}
