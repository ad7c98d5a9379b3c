//! What the solver is asked, and what it may spend.

use game::{Board, MAX_RANK, Rank, Size, tile_value};
use serde::{Deserialize, Serialize};

use super::status::SolveError;
use crate::wire;

/// The ranks that spawn, with their chances. `Spawn::ODDS` has them in single precision only.
pub(super) const SPAWNS: [(Rank, f64); 2] = [(1, 0.9), (2, 0.1)];

/// The `f` of a formation code.
const FORMATION_RANK: Rank = 15;

/// What perfect play is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objective {
    /// To merge into a tile of this rank, whatever is on the board already.
    Tile(Rank),
    /// The most further points, on average.
    Score,
}

/// A position and an objective.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// Empty for an opening.
    #[serde(with = "wire::board")]
    pub(super) board: Board,
    is_opening: bool,
    pub(super) objective: Objective,
    pub(super) lock: Option<Rank>,
    is_formation: bool,
}

impl Question {
    /// About a board on which it is the player's move.
    pub const fn new(board: Board, objective: Objective) -> Self {
        Self {
            board,
            is_opening: false,
            objective,
            lock: None,
            is_formation: false,
        }
    }

    /// About a new game, whose two tiles are still to be drawn.
    pub const fn opening(size: Size, objective: Objective) -> Self {
        Self {
            is_opening: true,
            ..Self::new(Board::empty(size), objective)
        }
    }

    /// Locks every tile of this rank or more: a move that shifts one ends the game, and is worth 0.
    #[must_use]
    pub const fn with_lock(self, rank: Rank) -> Self {
        let lock = Some(rank);
        Self { lock, ..self }
    }

    /// Takes each 32768, the `f` of a formation code, for a large tile that never merges.
    #[must_use]
    pub const fn as_formation(self) -> Self {
        Self {
            is_formation: true,
            ..self
        }
    }

    pub(super) fn check(&self) -> Result<(), SolveError> {
        let is_empty = self.board.highest() == 0;
        match (self.objective, self.lock) {
            _ if is_empty && !self.is_opening => Err(SolveError::NoTiles),
            (Objective::Tile(goal), _) if !(2..=MAX_RANK).contains(&goal) => Err(SolveError::Goal),
            (_, Some(lock)) if !(3..=MAX_RANK).contains(&lock) => Err(SolveError::Lock),
            (Objective::Tile(goal), Some(lock)) if goal > lock => Err(SolveError::GoalAboveLock),
            _ => Ok(()),
        }
    }

    /// With a formation's large tiles as the last tile, which never merges.
    pub(super) fn as_meant(&self, board: &Board) -> Board {
        let mut meant = *board;
        for (cell, rank) in board.tiles() {
            if self.is_formation && rank == FORMATION_RANK {
                meant.set(cell, MAX_RANK);
            }
        }
        meant
    }

    /// How much the spawns can be expected to add to the tiles, in every line that is played well.
    /// It is what the goal lacks, or what the free cells hold with ease if that is less.
    pub(super) fn room_to_grow(&self) -> u64 {
        let goal = match self.objective {
            Objective::Tile(goal) => goal,
            Objective::Score => MAX_RANK,
        };
        let bound = goal.min(self.lock.unwrap_or(MAX_RANK));
        let board = self.as_meant(&self.board);
        let free = || board.ranks().filter(|&rank| rank < bound);
        let reach = bound.min((free().count() as Rank).saturating_sub(1));
        tile_value(reach).saturating_sub(free().map(tile_value).sum())
    }

    /// The boards that play starts from, each with its chance.
    pub(super) fn starts(&self) -> Vec<(Board, f64)> {
        if !self.is_opening {
            return vec![(self.as_meant(&self.board), 1.0)];
        }
        let spawn = |(board, chance): (Board, f64)| {
            let empty: Vec<_> = board.empty_cells().collect();
            let share = chance / empty.len() as f64;
            empty.into_iter().flat_map(move |cell| {
                SPAWNS.map(|(rank, odds)| {
                    let mut spawned = board;
                    spawned.set(cell, rank);
                    (spawned, share * odds)
                })
            })
        };
        let empty = Board::empty(self.board.size());
        spawn((empty, 1.0)).flat_map(spawn).collect()
    }
}

/// What a question may take before it is refused as too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// The most positions. By default there is no limit but `bytes`.
    pub positions: u64,
    /// The most memory for positions and their indexes. By default 200 MB.
    pub bytes: u64,
    /// How many threads share the work, if the `parallel` feature is on. By default one.
    pub threads: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            positions: u64::MAX,
            bytes: 200_000_000,
            threads: 1,
        }
    }
}

impl Limits {
    /// With this limit on positions.
    #[must_use]
    pub const fn with_positions(self, positions: u64) -> Self {
        Self { positions, ..self }
    }

    /// With this limit on memory.
    #[must_use]
    pub const fn with_bytes(self, bytes: u64) -> Self {
        Self { bytes, ..self }
    }

    /// With so many threads. The values do not depend on it.
    #[must_use]
    pub const fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }
}
