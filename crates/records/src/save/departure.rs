//! A note of the game that left the board when another arrived. It is what Take back returns to,
//! and it tells other tabs that the game was not lost.

use std::fmt::Write;

use game::Details;
use game::untrusted::number;

/// Where a game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Among the past games, unfinished.
    PutAway,
    /// Among the past games, and not worth an offer: it is over, or the offer was dismissed.
    Finished,
    /// It is still the daily game.
    Daily,
    /// It is still the side game.
    Side,
    /// It is not there to take back.
    Gone,
}

impl Destination {
    /// Each at the number that is stored for it.
    const ALL: [Self; 5] = [
        Self::PutAway,
        Self::Finished,
        Self::Daily,
        Self::Side,
        Self::Gone,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    /// The id and revision of the game that left.
    pub left: (u64, u64),
    /// Those of the game that arrived.
    pub arrived: (u64, u64),
    pub destination: Destination,
}

impl Departure {
    pub const fn new(left: Details, arrived: Details, destination: Destination) -> Self {
        Self {
            left: (left.id, left.revision),
            arrived: (arrived.id, arrived.revision),
            destination,
        }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let mut numbers = text.split(' ').map(number);
        let mut next = || numbers.next()?;
        Some(Self {
            left: (next()?, next()?),
            arrived: (next()?, next()?),
            destination: *Destination::ALL.get(next()? as usize)?,
        })
    }

    pub(super) fn write(self) -> String {
        let Self {
            left,
            arrived,
            destination,
        } = self;
        let mut text = String::new();
        for number in [left.0, left.1, arrived.0, arrived.1, destination as u64] {
            _ = write!(text, "{number} ");
        }
        text
    }
}
