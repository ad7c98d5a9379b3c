//! The new tiles that can follow a move, and which is the worst.

use coach::Band;
use game::{Board, Spawn};

use super::exact;
use super::target::Target;

/// Each with the board that it makes: row by row, and the 2 before the 4.
pub fn all(slid: &Board) -> Vec<(Spawn, Board)> {
    let cells = slid.empty_cells();
    let spawns = cells.flat_map(|cell| [false, true].map(|four| Spawn { cell, four }));
    let with = |spawn: Spawn| {
        let mut board = *slid;
        board.set(spawn.cell, spawn.rank());
        (spawn, board)
    };
    spawns.map(with).collect()
}

/// What the figures of a [`SpawnMap`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    ExactChance,
    EstimatedChance,
    /// The risk of the safest reply, for want of a chance.
    Risk,
}

/// A figure for each new tile.
#[derive(Clone, Debug, PartialEq)]
pub struct SpawnMap {
    pub measure: Measure,
    /// In the order of [`all`].
    pub figures: Vec<(Spawn, f64)>,
    pub worst: Spawn,
}

impl SpawnMap {
    /// From the chance of each board of [`all`], or else from the rules alone. Of tiles that are as
    /// bad, the worst is the one that leaves the least room. `None` for a full board.
    pub fn new(slid: &Board, target: Target, chances: Option<(Measure, Vec<f64>)>) -> Option<Self> {
        let spawns = all(slid);
        let (measure, figures) = chances.unwrap_or_else(|| {
            let risks = spawns.iter().map(|(_, board)| risk(board, target));
            (Measure::Risk, risks.collect())
        });
        let sign = if measure == Measure::Risk { -1.0 } else { 1.0 };
        let ranked = (spawns.iter().zip(&figures))
            .map(|((spawn, board), figure)| (*spawn, sign * figure, room(board, target)));
        let (worst, ..) = ranked.min_by(|a, b| a.1.total_cmp(&b.1).then(a.2.cmp(&b.2)))?;
        let figures = spawns.iter().map(|(spawn, _)| *spawn).zip(figures);
        Some(Self {
            measure,
            figures: figures.collect(),
            worst,
        })
    }

    pub fn figure(&self, spawn: Spawn) -> Option<f64> {
        let found = self.figures.iter().find(|(other, _)| *other == spawn);
        found.map(|&(_, figure)| figure)
    }

    /// How a tile compares with the kindest one.
    pub fn band(&self, spawn: Spawn) -> Option<Band> {
        let worth = |figure| match self.measure {
            Measure::Risk => 1.0 - figure,
            _ => figure,
        };
        let most = (self.figures.iter().map(|&(_, it)| worth(it))).fold(0.0, f64::max);
        Some(exact::band(worth(self.figure(spawn)?) / most))
    }
}

/// 1 if no move is left that keeps the lock.
fn risk(board: &Board, target: Target) -> f64 {
    let risks = (target.safe_slides(board)).map(|it| target.rules.risk(&it.board));
    risks.fold(1.0, f32::min).into()
}

/// The empty cells after the reply that leaves most, and then the number of replies.
fn room(board: &Board, target: Target) -> (usize, usize) {
    let empty = (target.safe_slides(board)).map(|it| it.board.empty_cells().count());
    empty.fold((0, 0), |(most, replies), cells| {
        (most.max(cells), replies + 1)
    })
}
