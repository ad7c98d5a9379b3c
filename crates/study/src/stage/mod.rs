//! The part of a game that decides it: the last hundred moves or so to a tile, or an expert's ending.

mod corner;
mod start;
mod watch;

use game::{Direction, Game, MoveTime, Rank, Turn};

pub use self::corner::Corner;
pub use self::watch::{Opinion, Warning};
use crate::analysis::rules::Rules;
use crate::analysis::target::{Outcome, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stage {
    /// Stored results rely on it.
    pub name: &'static str,
    pub goal: Rank,
    /// Tiles from this rank up must not move.
    pub lock: Option<Rank>,
    /// An ending's rows, between slashes. The solver can answer for all that follows.
    rows: Option<&'static str>,
}

const fn tile(name: &'static str, goal: Rank) -> Stage {
    Stage {
        name,
        goal,
        lock: None,
        rows: None,
    }
}

const fn ending(name: &'static str, rows: &'static str, goal: Rank, lock: Option<Rank>) -> Stage {
    Stage {
        name,
        goal,
        lock,
        rows: Some(rows),
    }
}

impl Stage {
    /// In the order of the path.
    pub const ALL: [Self; 11] = [
        tile("256", 8),
        tile("512", 9),
        tile("1024", 10),
        tile("2048", 11),
        tile("4096", 12),
        tile("8192", 13),
        ending("442", "0010/2101/4378/cba9", 6, Some(7)),
        ending("snake", "1232/0145/87a3/edcb", 7, Some(10)),
        ending("L3", "18de/07cb/159a/1334", 8, Some(8)),
        ending("2x4", "1120/7653", 8, None),
        ending("3x3", "010/321/876", 9, None),
    ];

    pub const fn is_ending(self) -> bool {
        self.rows.is_some()
    }

    pub const fn target(self) -> Target {
        Target {
            rules: Rules::Usual,
            goal: self.goal,
            lock: self.lock,
        }
    }
}

/// How a run was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Made,
    ShiftedLock,
    NoMove,
}

/// A stage as it is being played.
#[derive(Clone, Debug)]
pub struct Run {
    pub stage: Stage,
    pub game: Game,
    pub end: Option<End>,
    /// A move was taken back or shown.
    pub had_help: bool,
}

impl Run {
    /// Each seed gives another start.
    pub fn new(stage: Stage, corner: Corner, seed: u64) -> Option<Self> {
        let game = Game::from_position(stage.start(corner, seed)?, seed).ok()?;
        Some(Self {
            stage,
            game,
            end: None,
            had_help: false,
        })
    }

    /// `None` if nothing moves that way, or the run is decided.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let slide = Rules::Usual
            .slide(self.game.board(), direction)
            .filter(|_| self.end.is_none())?;
        let turn = self.game.play(direction, MoveTime::UNKNOWN)?;
        self.end = match self.stage.target().outcome(&slide) {
            Some(Outcome::MakesGoal) => Some(End::Made),
            Some(Outcome::ShiftsLock) => Some(End::ShiftedLock),
            None => (!self.game.board().can_move()).then_some(End::NoMove),
        };
        Some(turn)
    }

    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.game.undo()?;
        (self.end, self.had_help) = (None, true);
        Some(turn)
    }
}
