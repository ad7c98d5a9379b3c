//! Any board as the search sees it, valued by rules of thumb.

use game::fingerprint::fingerprint;
use game::{Board, Cell, Direction, Rank};

use super::search::Evaluator;

/// The clutter of a line that rises and falls, for each unit of [`bulk`] against its trend.
const ZIGZAG: u32 = 4;

/// The clutter of any tile that has no equal beside it in a line, however small.
const UNMATCHED: u32 = 24;

/// The evaluator of boards that no network knows. Values lie between 0 and 1.
pub struct Heuristic {
    /// The clutter that halves a board's value.
    tolerance: f32,
}

impl Heuristic {
    /// For a search from this board. Clutter weighs less where there is more room to clear it up.
    pub fn new(board: &Board) -> Self {
        let area = board.size().area() as u32;
        Self {
            tolerance: (2 * area * (bulk(board.highest()) + 8 * UNMATCHED)) as f32,
        }
    }
}

impl Evaluator for Heuristic {
    type Board = Board;

    fn doubt(&self) -> f32 {
        0.02
    }

    fn slides(&self, board: &Board) -> [Option<(Board, f32)>; 4] {
        Direction::ALL.map(|way| board.slide(way).map(|(slid, _)| (slid, 0.0)))
    }

    fn spawns(&self, slid: Board, rank: Rank) -> impl Iterator<Item = Board> + use<> {
        let empty = slid.size().cells().filter(move |&cell| slid.get(cell) == 0);
        empty.map(move |cell| {
            let mut board = slid;
            board.set(cell, rank);
            board
        })
    }

    fn estimate(&mut self, slid: &Board) -> f32 {
        let (rows, cols) = (0..slid.size().rows(), 0..slid.size().cols());
        let at = |row, col| slid.get(Cell { row, col });
        let across = rows
            .clone()
            .map(|row| clutter(cols.clone().map(|col| at(row, col))));
        let down = cols
            .clone()
            .map(|col| clutter(rows.clone().map(|row| at(row, col))));
        let total = across.sum::<u32>() + down.sum::<u32>();
        self.tolerance / (self.tolerance + total as f32)
    }

    /// Two boards of one search share a key too rarely to matter.
    fn key(board: &Board) -> u64 {
        fingerprint(board.ranks())
    }
}

/// How much a tile is in the way. Past the smallest tiles, a merge lessens the total.
fn bulk(rank: Rank) -> u32 {
    u32::from(rank).pow(3)
}

/// How far one row or column is from being empty, sorted and ready to merge.
fn clutter(line: impl Iterator<Item = Rank>) -> u32 {
    let (mut rise, mut fall, mut tiles) = (0, 0, 0);
    let mut previous_bulk = None;
    let mut last_tile = 0;
    for rank in line {
        let here = bulk(rank);
        let before = previous_bulk.replace(here).unwrap_or(here);
        rise += here.saturating_sub(before);
        fall += before.saturating_sub(here);
        if rank != 0 {
            tiles += here + if rank == last_tile { 0 } else { UNMATCHED };
            last_tile = rank;
        }
    }
    tiles + ZIGZAG * rise.min(fall)
}
