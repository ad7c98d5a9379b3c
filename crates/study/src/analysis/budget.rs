//! What the solver can answer on a page, and a goal and a lock that fit that.

use coach::solver::Limits;
use game::{Board, Rank};

use super::rules::{LARGE, Rules};
use super::target::{Aim, LEAST_GOAL, LEAST_LOCK, Target};

/// So many positions take a few tenths of a second, and are solved unasked.
const INSTANT: u64 = 450_000;
/// So many go unnoticed, and settle a board that is all but lost.
const FEW: u64 = 20_000;
/// An offer takes some seconds, and stays within the solver's memory.
const OFFERED: f64 = 1e7;
/// With a lock the estimate can be hundreds of times too high, so up to this a question is worth a try.
const WORTH_A_TRY: f64 = 1e10;
/// No estimate is made for more cells: play on them never runs out of positions.
const MOST_CELLS: usize = 16;

/// The limits for solving unasked, if that is worth a try.
pub fn unasked_limits(board: &Board, target: Target) -> Option<Limits> {
    let positions = match estimate(board, target) {
        ..3e6 => INSTANT,
        _ if board.empty_cells().count() <= 1 => FEW,
        _ => return None,
    };
    Some(Limits::default().with_positions(positions))
}

/// Whether Solve is offered.
pub fn may_fit(board: &Board, target: Target) -> bool {
    estimate(board, target) <= WORTH_A_TRY
}

/// What to solve in place of a target that proved too large. Each is smaller than the last.
pub fn smaller(board: &Board, target: Target) -> Option<Target> {
    let size = |it: &Target| (it.goal, it.lock.unwrap_or(Rank::MAX));
    let offer = offer(board, target.rules).filter(|it| size(it) < size(&target));
    let goal = target.goal - 1;
    offer.or((goal >= LEAST_GOAL).then_some(Target { goal, ..target }))
}

/// Whether the solver can be expected to answer.
pub fn fits(board: &Board, target: Target) -> bool {
    estimate(board, target) <= OFFERED
}

/// The highest goal that fits, with the fewest tiles locked. Some move keeps that lock.
pub fn offer(board: &Board, rules: Rules) -> Option<Target> {
    let locks = (LEAST_LOCK..=board.highest()).filter(|&lock| board.ranks().any(|it| it == lock));
    let best_with = |lock| {
        let goals = (LEAST_LOCK..=next_goal(board, rules, lock)).rev();
        let mut targets = goals.map(|goal| Target { rules, goal, lock });
        let target = targets.find(|&target| fits(board, target))?;
        target.safe_slides(board).next().map(|_| target)
    };
    // Of equal goals the last is taken, which locks least.
    let offers = locks.map(Some).chain([None]).filter_map(best_with);
    offers.max_by_key(|target| target.goal)
}

/// A formation code names no goal, and the coach has no estimate for one, so it gets the offer.
pub fn formation_aim(board: &Board) -> Aim {
    let rules = Rules::Formation;
    let unlocked = || Aim::new(next_goal(board, rules, None), None);
    offer(board, rules).map_or_else(unlocked, |it| Aim::new(it.goal, it.lock))
}

/// The tile that the unlocked cells are working toward.
fn next_goal(board: &Board, rules: Rules, lock: Option<Rank>) -> Rank {
    let Some(bound) = lock.or((rules == Rules::Formation).then_some(LARGE)) else {
        return Aim::default().at(board, rules).goal;
    };
    let free = || board.ranks().filter(|&rank| rank < bound);
    // As on a small board, n cells are good for a tile of rank n - 1.
    let for_cells = (free().count() as Rank).saturating_sub(1).min(9);
    let next = free().max().unwrap_or(0) + 1;
    next.max(for_cells).max(LEAST_LOCK).min(bound)
}

/// Roughly how many positions the solver would list. It is usually too high, often tenfold.
fn estimate(board: &Board, target: Target) -> f64 {
    let free: Vec<_> = board.ranks().filter(|&it| !target.locks(it)).collect();
    if free.len() > MOST_CELLS {
        return f64::INFINITY;
    }
    let cells = free.iter().filter(|&&rank| rank < target.goal).count();
    // Each tile that is too large to matter, and not locked, can be anywhere.
    let placements = (free.len() as f64).powi((free.len() - cells) as i32);
    // Fitted to the solver's counts: play reaches ever less of a larger space.
    let reached = 0.07 * 0.5_f64.powi(cells.saturating_sub(10) as i32);
    fillings(cells, &free, target.goal) * placements * reached
}

/// The ways to fill so many cells with tiles below the goal that these tiles can have grown into.
/// Tiles only merge, so those from any rank up never add up to less than they do now.
fn fillings(cells: usize, tiles: &[Rank], goal: Rank) -> f64 {
    // By the cells filled, and by how far their sum is ahead, counted in tiles of the rank in hand.
    let none = vec![vec![0.0; cells + 1]; cells + 1];
    let mut ways = none.clone();
    ways[0][0] = 1.0;
    for rank in (1..goal).rev() {
        let present = tiles.iter().filter(|&&it| it == rank).count();
        let mut next = none.clone();
        for (filled, by_lead) in ways.iter().enumerate() {
            for (lead, &count) in by_lead.iter().enumerate() {
                let mut choices = 1.0;
                for added in 0..=cells - filled {
                    if let Some(lead) = (2 * lead + added).checked_sub(present) {
                        next[filled + added][lead.min(cells)] += count * choices;
                    }
                    choices *= (cells - filled - added) as f64 / (added + 1) as f64;
                }
            }
        }
        ways = next;
    }
    ways.iter().flatten().sum()
}
