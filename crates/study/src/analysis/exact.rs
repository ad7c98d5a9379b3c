//! Moves held against perfect play.

use coach::Band;
use game::Direction;

/// Chances that differ by less are equal: the solver adds them up in another order for each move.
const ROUNDING: f64 = 1e-10;

/// The exact chance after each move, at its direction's index. `None` if it slides nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exact(pub [Option<f64>; 4]);

/// One move beside the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Check {
    pub played: Direction,
    pub chance: f64,
    pub best: Direction,
    pub best_chance: f64,
}

/// How some moves went, all in all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub moves: usize,
    pub perfect: usize,
    /// The product of the shares of the chance that each move kept. Luck has no part in it.
    pub kept: f64,
}

impl Exact {
    /// The position's own chance.
    pub fn best_chance(self) -> f64 {
        self.0.into_iter().flatten().fold(0.0, f64::max)
    }

    /// `None` if the move slides nothing.
    pub fn check(self, played: Direction) -> Option<Check> {
        let best_chance = self.best_chance();
        let is_best = |way: &Direction| self.0[way.index()] == Some(best_chance);
        Some(Check {
            played,
            chance: self.0[played.index()]?,
            best: Direction::ALL.into_iter().find(is_best)?,
            best_chance,
        })
    }
}

impl Check {
    pub fn is_perfect(self) -> bool {
        self.kept() > 1.0 - ROUNDING
    }

    /// The share of the chance that the move keeps.
    pub fn kept(self) -> f64 {
        match self.best_chance > 0.0 {
            true => self.chance / self.best_chance,
            false => 1.0,
        }
    }

    pub fn band(self) -> Band {
        match self.is_perfect() {
            true => Band::Best,
            false => band(self.kept()),
        }
    }
}

/// For keeping this share of the best chance. Stricter than the coach, which can only estimate.
pub fn band(kept: f64) -> Band {
    match kept {
        0.98.. => Band::Good,
        0.94.. => Band::Inaccuracy,
        0.80.. => Band::Mistake,
        _ => Band::Blunder,
    }
}

impl Tally {
    pub fn of(checks: &[Check]) -> Self {
        Self {
            moves: checks.len(),
            perfect: checks.iter().filter(|it| it.is_perfect()).count(),
            kept: checks.iter().map(|it| it.kept()).product(),
        }
    }
}
