//! A game's time as the clock shows it: in all, and at each large tile.

use std::ops::RangeInclusive;

use game::{Contest, Game, Move, Rank, Session};

use super::MILESTONE_RANKS;
use super::summary::milestones_of;

/// The time at which a game first made a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// The tile.
    pub tile: Rank,
    /// The sum of the times of the moves that led to it.
    pub millis: u32,
}

impl Split {
    pub(crate) const fn new(tile: Rank, millis: u32) -> Self {
        Self { tile, millis }
    }

    /// The milliseconds by which it is behind the same tile's split among `best`. Negative is ahead.
    pub fn behind(self, best: &[Self]) -> Option<i64> {
        let other = best.iter().find(|it| it.tile == self.tile)?;
        Some(i64::from(self.millis) - i64::from(other.millis))
    }
}

/// The tiles that a game has splits at: the last four of a race, and otherwise those from 512 up.
/// A board that is won at 512 or less has them from a quarter of its goal.
pub fn tiles(session: &Session) -> RangeInclusive<Rank> {
    let (goal, usual) = (session.goal(), MILESTONE_RANKS);
    let (first, last) = match session.contest() {
        Some(Contest::Race { .. }) => (goal.saturating_sub(3), goal),
        _ if goal <= *usual.start() => (goal - 2, *usual.end()),
        _ => usual.into_inner(),
    };
    // A 4 may be there from the start.
    first.max(3)..=last
}

/// The splits of a game up to its cursor, lowest first. An untimed move leaves out all after it.
pub fn of(game: &Game, tiles: RangeInclusive<Rank>) -> Vec<Split> {
    let milestones = milestones_of(game, tiles).into_iter();
    let split = |(tile, it): (Rank, super::Milestone)| Some(Split::new(tile, it.time.exact()?));
    milestones.filter_map(split).collect()
}

/// Keeps up with the stored times of the game on the board, at a cost that does not grow with it.
#[derive(Clone, Debug, Default)]
pub struct Timesheet {
    seen: Option<Seen>,
    millis: u32,
    splits: Vec<Split>,
    finish: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Seen {
    id: u64,
    revision: u64,
    cursor: usize,
    highest: Rank,
}

impl Timesheet {
    /// Takes in whatever has happened to the game, or starts again with another.
    pub fn follow(&mut self, session: &Session) {
        let Session { game, details } = session;
        let now = Seen {
            id: details.id,
            revision: details.revision,
            cursor: game.cursor(),
            highest: game.board().highest(),
        };
        let before = self.seen.replace(now).filter(|it| it.only_moved_to(now));
        self.millis = match before {
            Some(it) => add_up(self.millis, &game.played()[it.cursor..]),
            None => add_up(0, game.played()),
        };
        if before.is_none_or(|it| it.highest != now.highest) {
            self.splits = of(game, tiles(session));
            self.finish = match (session.contest(), self.splits.last()) {
                (Some(Contest::Race { tile, .. }), Some(last)) if last.tile == tile => {
                    Some(last.millis)
                }
                _ => None,
            };
        }
    }

    /// The time of the moves so far. In a race it stops at the tile.
    pub fn millis(&self) -> u32 {
        self.finish.unwrap_or(self.millis)
    }

    /// Whether the game is a race that has made its tile.
    pub const fn is_finished(&self) -> bool {
        self.finish.is_some()
    }

    /// The splits so far, lowest first.
    pub fn splits(&self) -> &[Split] {
        &self.splits
    }
}

impl Seen {
    /// Every change raises the revision by one, so if the cursor kept pace, each was a move forward.
    fn only_moved_to(self, later: Self) -> bool {
        let moves = later.cursor.checked_sub(self.cursor).map(|it| it as u64);
        self.id == later.id && moves.is_some() && moves == later.revision.checked_sub(self.revision)
    }
}

fn add_up(millis: u32, moves: &[Move]) -> u32 {
    let times = moves.iter().filter_map(|it| it.time.millis());
    times.fold(millis, u32::saturating_add)
}
