//! What a game is played against: the clock, a friend's score, or the day.

use std::ops::RangeInclusive;

use super::{Moment, Rank, Session, Size};

/// What a game is played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// The clock, until a tile is made.
    Race {
        /// That tile.
        tile: Rank,
        /// Why it sets no record. Once the tile is made, this no longer changes.
        flaw: Option<Flaw>,
    },
    /// A score that was made with the same tiles.
    Challenge {
        /// The score to beat.
        score: u64,
        /// It was made with an undo or a hint.
        had_help: bool,
    },
    /// Everyone else who plays that day. It is noted at the first move, so a daily game has none
    /// before that, or if it was begun in version 1 or 2 of the game text.
    Daily {
        /// When the first move was made.
        begun: Moment,
    },
}

/// Why a race sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its seed was chosen, so its tiles could be known.
    KnownSeed,
    /// The page was hidden or closed, or the board showed something else.
    Interrupted,
    /// It had an undo or a hint.
    Helped,
}

impl Contest {
    /// The tiles that a race can be to: from 8 up to the largest that the board can hold and
    /// [`MAX_MOVES`](super::MAX_MOVES) can make.
    pub fn race_tiles(size: Size) -> RangeInclusive<Rank> {
        3..=size.area().min(20) as Rank + 1
    }
}

impl Session {
    /// What the game is played against, if anything.
    pub const fn contest(&self) -> Option<Contest> {
        self.game.contest
    }

    /// The tile that wins: that of the race, or else that of the size.
    pub const fn goal(&self) -> Rank {
        match self.game.contest {
            Some(Contest::Race { tile, .. }) => tile,
            _ => self.game.size().goal(),
        }
    }

    /// Whether this is a race that may yet set a record.
    pub fn is_racing_for_record(&self) -> bool {
        // Help before the finish is noted as a flaw. So an assisted race without one has finished,
        // even if an undo has taken its tile back.
        matches!(self.game.contest, Some(Contest::Race { flaw: None, .. }))
            && !self.details.assisted
            && !self.has_goal()
    }

    /// Help costs a race its record, unless it is finished.
    pub(super) fn note_help_in_race(&mut self) {
        if self.is_racing_for_record() {
            let (tile, flaw) = (self.goal(), Some(Flaw::Helped));
            self.game.contest = Some(Contest::Race { tile, flaw });
        }
    }
}
