use std::fmt;

use game::{Origin, Session, Size};

/// A place for one of the player's own games in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Each size has one.
    Size(Size),
    /// So has the daily game.
    Daily,
}

impl Slot {
    /// The slot for a game's size or day.
    pub fn of(session: &Session) -> Self {
        match session.details.origin {
            Origin::Daily(_) => Self::Daily,
            _ => Self::Size(session.game.size()),
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => size.fmt(f),
            Self::Daily => f.write_str("daily"),
        }
    }
}

/// Where a game in progress is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Own(Slot),
    /// Practice, races, challenges, imports and autoplayed games share one place, whatever their size.
    Side,
}

impl Place {
    pub const CLASSIC: Self = Self::Own(Slot::Size(Size::CLASSIC));

    pub fn of(session: &Session) -> Self {
        match session.details.sets_records() {
            true => Self::Own(Slot::of(session)),
            false => Self::Side,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "side" => Self::Side,
            "daily" => Self::Own(Slot::Daily),
            _ => Self::Own(Slot::Size(name.parse().ok()?)),
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(slot) => slot.fmt(f),
            Self::Side => f.write_str("side"),
        }
    }
}
