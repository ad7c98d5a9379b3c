//! The exact odds of losing soon, by the game's own rules and with no estimate in them.

use game::{Board, Direction, Rank, Spawn};

/// How many turns ahead a risk looks, counting the move itself.
pub const RISK_TURNS: usize = 3;

/// Two risks that are this close differ only by rounding.
pub const SAME_RISK: f32 = 1e-6;

/// The chance that the safest play from a board that has just slid is stuck within [`RISK_TURNS`].
pub fn risk(slid: &Board) -> f32 {
    risk_before(Rank::MAX, slid)
}

/// The same, but play that makes the `goal` first has not failed.
pub fn risk_before(goal: Rank, slid: &Board) -> f32 {
    before_spawn(slid, RISK_TURNS, goal)
}

/// The [`risk`] of each move that slides something, at its direction's index.
pub fn risks(board: &Board) -> [Option<f32>; 4] {
    Direction::ALL.map(|way| board.slide(way).map(|(slid, _)| risk(&slid)))
}

/// The board after each new tile that may come, with the chance of that tile within its cell.
pub fn spawned(slid: &Board) -> impl Iterator<Item = (Board, f32)> {
    slid.empty_cells().flat_map(move |cell| {
        Spawn::ODDS.map(|(rank, chance)| {
            let mut board = *slid;
            board.set(cell, rank);
            (board, chance)
        })
    })
}

fn before_spawn(slid: &Board, turns: usize, goal: Rank) -> f32 {
    let empty = slid.empty_cells().count();
    // A turn fills one cell at most, and only a full board is stuck.
    if empty > turns || slid.highest() >= goal {
        return 0.0;
    }
    let shares = spawned(slid).map(|(board, chance)| chance * before_move(&board, turns - 1, goal));
    shares.fold(0.0, |total, share| total + share) / empty as f32
}

fn before_move(board: &Board, turns: usize, goal: Rank) -> f32 {
    let mut safest = 1.0_f32;
    for (slid, _) in Direction::ALL.iter().filter_map(|&way| board.slide(way)) {
        safest = safest.min(before_spawn(&slid, turns, goal));
        if safest == 0.0 {
            break;
        }
    }
    safest
}
