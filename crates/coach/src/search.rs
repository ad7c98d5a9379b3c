//! Expectimax, deepened while another pass is likely to fit a budget of nodes.
//!
//! The evaluator is good enough to tell most poor moves at sight, so only the moves that could
//! still turn out best are searched further.

use game::{Rank, Spawn};

use super::transpositions::Transpositions;

/// Ends the deepening on boards whose whole future is smaller than the budget.
const MAX_DEPTH: u8 = 32;

/// A 4 is nine times rarer than a 2, so what follows it is searched this many turns less.
const FOUR_SHORTENS_BY: u8 = 2;

/// Overlooking a move costs more at the root, so it may trail by this many times as much there.
const ROOT_PATIENCE: f32 = 8.0;

/// A kind of board, and a judge of it. Values are never negative, and a lost game is worth 0.
pub trait Evaluator {
    /// The board as this evaluator holds it.
    type Board: Copy;

    /// The share of later moves that are made at random, and not for the best.
    const SLIPS: f32 = 0.0;

    /// How far a move may trail the best one and still be worth searching.
    fn doubt(&self) -> f32;

    /// The board after each move with the move's reward, in the order of `Direction::ALL`.
    fn slides(&self, board: &Self::Board) -> [Option<(Self::Board, f32)>; 4];

    /// The board with a tile of this rank in each of its empty cells in turn.
    fn spawns(
        &self,
        slid: Self::Board,
        rank: Rank,
    ) -> impl Iterator<Item = Self::Board> + use<Self>;

    /// The value of a board that has slid and waits for its spawn, without looking ahead.
    fn estimate(&mut self, slid: &Self::Board) -> f32;

    /// Tells boards apart in the transposition table.
    fn key(board: &Self::Board) -> u64;
}

/// How much to search. Work is counted in positions, not time, so an answer always repeats.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The most positions to visit.
    pub positions: u32,
    is_thorough: bool,
}

impl Budget {
    pub const AUTOPLAY: Self = Self::for_play(1_200);
    pub const HINT: Self = Self::for_comparison(12_000);

    /// For finding the best move. The moves that are clearly behind get only a rough value.
    pub const fn for_play(positions: u32) -> Self {
        Self {
            positions,
            is_thorough: false,
        }
    }

    /// For comparing the moves. Every legal one is searched equally.
    pub const fn for_comparison(positions: u32) -> Self {
        Self {
            positions,
            is_thorough: true,
        }
    }
}

/// The value of each legal move, from the deepest pass that the budget let finish.
pub fn search<E: Evaluator>(
    evaluator: &mut E,
    table: &mut Transpositions,
    board: &E::Board,
    budget: Budget,
) -> [Option<f32>; 4] {
    table.clear();
    let patience = ROOT_PATIENCE * evaluator.doubt();
    let mut search = Search {
        evaluator,
        table,
        nodes_left: budget.positions,
    };
    let mut moves = search.candidates(board);
    for depth in 1..=MAX_DEPTH {
        let mut deeper = moves;
        // Every move gets the first pass, which catches the estimates that are far out.
        let contends = |lag| depth == 1 || budget.is_thorough || lag <= patience;
        if search.deepen(&mut deeper, depth, contends).is_none() {
            break;
        }
        moves = deeper;
        // A pass costs several times the last, and one that is cut off is wasted.
        if budget.positions - search.nodes_left > budget.positions / 4 {
            break;
        }
    }
    moves.map(|candidate| Some(candidate?.value))
}

/// A legal move, with the latest value found for it.
#[derive(Clone, Copy)]
struct Candidate<B> {
    slid: B,
    reward: f32,
    value: f32,
}

type Moves<B> = [Option<Candidate<B>>; 4];

/// One search. Its methods return `None` once the budget is spent.
struct Search<'a, E> {
    evaluator: &'a mut E,
    table: &'a mut Transpositions,
    nodes_left: u32,
}

impl<E: Evaluator> Search<'_, E> {
    #[inline]
    fn candidates(&mut self, board: &E::Board) -> Moves<E::Board> {
        self.evaluator.slides(board).map(|slide| {
            slide.map(|(slid, reward)| Candidate {
                slid,
                reward,
                value: reward + self.evaluator.estimate(&slid),
            })
        })
    }

    /// Searches the likeliest move, then each other one that `contends`, given how far it lags
    /// behind the best so far.
    fn deepen(
        &mut self,
        moves: &mut Moves<E::Board>,
        depth: u8,
        contends: impl Fn(f32) -> bool,
    ) -> Option<()> {
        let value = |index: usize| moves[index].map_or(0.0, |candidate| candidate.value);
        let mut order = [0, 1, 2, 3];
        order.sort_by(|&a, &b| value(b).total_cmp(&value(a)));
        let mut best = 0.0_f32;
        for index in order {
            if let Some(candidate) = &mut moves[index]
                && contends(best - candidate.value)
            {
                candidate.value = candidate.reward + self.mean_reply(&candidate.slid, depth)?;
                best = best.max(candidate.value);
            }
        }
        Some(())
    }

    /// The mean, over every spawn, of the best reply, looking `depth` spawns ahead.
    fn mean_reply(&mut self, slid: &E::Board, depth: u8) -> Option<f32> {
        let key = E::key(slid);
        if let Some(value) = self.table.get(key, depth) {
            return Some(value);
        }
        let (mut total, mut weight) = (0.0, 0.0);
        for (rank, chance) in Spawn::ODDS {
            let below = (depth - 1).saturating_sub((rank - 1) * FOUR_SHORTENS_BY);
            for board in self.evaluator.spawns(*slid, rank) {
                total += chance * self.best_reply(&board, below)?;
                weight += chance;
            }
        }
        self.table.insert(key, depth, total / weight);
        Some(total / weight)
    }

    fn best_reply(&mut self, board: &E::Board, depth: u8) -> Option<f32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let mut moves = self.candidates(board);
        if depth > 0 {
            let doubt = self.evaluator.doubt();
            self.deepen(&mut moves, depth, |lag| lag <= doubt)?;
        }
        let values = moves.iter().flatten().map(|candidate| candidate.value);
        let (best, sum, count) = values
            .fold((0.0_f32, 0.0, 0.0_f32), |(best, sum, count), value| {
                (best.max(value), sum + value, count + 1.0)
            });
        Some(match E::SLIPS > 0.0 {
            true => best + E::SLIPS * (sum / count.max(1.0) - best),
            false => best,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heuristic::Heuristic;
    use game::{Board, Direction, Size};

    /// Pays the game's points, and estimates nothing, so only searching finds value.
    struct PointsOnly {
        estimates: u32,
    }

    impl Evaluator for PointsOnly {
        type Board = Board;

        fn doubt(&self) -> f32 {
            f32::INFINITY
        }

        fn slides(&self, board: &Board) -> [Option<(Board, f32)>; 4] {
            Direction::ALL.map(|way| board.slide(way).map(|(slid, points)| (slid, points as f32)))
        }

        fn spawns(&self, slid: Board, rank: Rank) -> impl Iterator<Item = Board> + use<> {
            Heuristic::new(&slid).spawns(slid, rank)
        }

        fn estimate(&mut self, _: &Board) -> f32 {
            self.estimates += 1;
            0.0
        }

        fn key(board: &Board) -> u64 {
            Heuristic::key(board)
        }
    }

    /// The values of the moves, and how many estimates they took.
    fn run(size: &str, ranks: &[Rank], nodes: u32) -> ([Option<f32>; 4], u32) {
        let board = Board::from_ranks(size.parse::<Size>().unwrap(), ranks).unwrap();
        let budget = Budget::for_play(nodes);
        let mut evaluator = PointsOnly { estimates: 0 };
        let values = search(
            &mut evaluator,
            &mut Transpositions::default(),
            &board,
            budget,
        );
        (values, evaluator.estimates)
    }

    #[test]
    fn a_small_future_is_valued_exactly() {
        // Right leaves a 4 beside the empty cell. A new 2 ends the game. A new 4 merges for 8
        // points, and nothing merges after that.
        let ([_, _, _, right], _) = run("2x2", &[9, 8, 2, 0], 1000);
        assert!((right.unwrap() - 0.1 * 8.0).abs() < 1e-6);
    }

    #[test]
    fn the_budget_bounds_the_work() {
        for nodes in [0, 10, 300] {
            let (values, estimates) = run("3x3", &[0, 0, 0, 0, 1, 0, 0, 0, 0], nodes);
            assert!(values.iter().all(Option::is_some));
            assert!((nodes / 4..=4 * (nodes + 1)).contains(&estimates));
        }
    }
}
