//! The rating of one game, and what a player's ratings add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::game::Size;
use crate::library::Summary;

/// An unfinished game says too little about its player before this many moves.
const FEWEST_MOVES: u32 = 50;

/// How well one game was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The game's id.
    pub game: u64,
    /// Its size.
    pub size: Size,
    /// The moves that it had then.
    pub moves: u32,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// From 0 to [`MAX`](Self::MAX).
    pub value: u8,
    /// How often each fault was made, by the name that the coach gives it.
    pub faults: Vec<(String, u32)>,
}

impl Rating {
    /// The rating of faultless play.
    pub const MAX: u8 = 100;

    /// Whether a game shows its player's skill: an own or daily one, with no undo or hint, that is
    /// over or well under way.
    pub fn applies_to(game: &Summary) -> bool {
        game.details.sets_records()
            && !game.details.assisted
            && (game.over || game.moves >= FEWEST_MOVES)
    }

    /// `None` unless it [applies](Self::applies_to) to the game.
    pub fn of<'a>(
        game: &Summary,
        value: u8,
        faults: impl IntoIterator<Item = (&'a str, u32)>,
    ) -> Option<Self> {
        let made = faults.into_iter().filter(|&(_, count)| count > 0);
        Self::applies_to(game).then(|| Self {
            game: game.details.id,
            size: game.size,
            moves: game.moves,
            played_at: game.details.played_at,
            value: value.min(Self::MAX),
            faults: made.map(|(name, count)| (name.to_owned(), count)).collect(),
        })
    }
}

/// The ratings of a player's games at one size, from [`Progress::trend`](super::Progress::trend).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trend {
    /// Oldest first.
    pub ratings: Vec<Rating>,
}

impl Trend {
    /// So many games stand for how a player plays now.
    pub const RECENT: usize = 10;

    /// The latest [`RECENT`](Self::RECENT) ratings.
    pub fn recent(&self) -> &[Rating] {
        last(&self.ratings)
    }

    /// After each game, the mean of the ratings that were recent then.
    pub fn means(&self) -> impl Iterator<Item = u8> {
        (1..=self.ratings.len()).map(|games| {
            let recent = last(&self.ratings[..games]);
            let sum: usize = recent.iter().map(|it| usize::from(it.value)).sum();
            ((sum + recent.len() / 2) / recent.len()) as u8
        })
    }

    /// The fault made most often in the recent games, and how often.
    pub fn commonest_fault(&self) -> Option<(&str, u32)> {
        let mut totals = BTreeMap::<&str, u32>::new();
        for (name, count) in self.recent().iter().flat_map(|it| &it.faults) {
            let total = totals.entry(name).or_default();
            *total = total.saturating_add(*count);
        }
        totals.into_iter().min_by_key(|&(_, total)| Reverse(total))
    }
}

fn last(ratings: &[Rating]) -> &[Rating] {
    &ratings[ratings.len().saturating_sub(Trend::RECENT)..]
}
