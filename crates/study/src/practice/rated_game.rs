//! The rating of one game, and what a player's ratings add up to.

use coach::tutor::{Fault, Skill};
use game::{Origin, Size};
use records::player::past::Listed;
use records::stats::Summary;

/// A shorter game says too little about its player.
const FEWEST_MOVES: u32 = 50;

/// What the coach made of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedGame {
    /// Its id.
    pub id: u64,
    /// Its size.
    pub size: Size,
    /// The moves that it had then.
    pub moves: u32,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// Up to [`MAX_RATING`](Self::MAX_RATING). `None` if the coach could not tell.
    pub rating: Option<u8>,
    /// How often each fault was made, by the name that the coach gives it.
    pub faults: Vec<(String, u32)>,
}

impl RatedGame {
    /// The rating of faultless play.
    pub const MAX_RATING: u8 = 100;

    /// Whether a game shows its player's skill: an own or daily one of 50 moves or more, with no
    /// undo or hint.
    pub fn is_fair(game: &Summary) -> bool {
        game.details.sets_records() && !game.details.assisted && game.moves >= FEWEST_MOVES
    }

    /// Whether a game was played elsewhere, and so is rated once the player says that it is theirs.
    pub fn can_be_claimed(game: &Summary) -> bool {
        game.details.origin == Origin::Imported
            && !game.details.autoplayed
            && game.moves >= FEWEST_MOVES
    }

    /// `None` unless the game [is fair](Self::is_fair) to rate.
    pub fn of<'a>(
        game: &Summary,
        rating: Option<u8>,
        faults: impl IntoIterator<Item = (&'a str, u32)>,
    ) -> Option<Self> {
        Self::is_fair(game).then(|| Self::new(game, rating, faults))
    }

    /// `None` unless the game [can be claimed](Self::can_be_claimed).
    pub fn claimed<'a>(
        game: &Summary,
        rating: Option<u8>,
        faults: impl IntoIterator<Item = (&'a str, u32)>,
    ) -> Option<Self> {
        Self::can_be_claimed(game).then(|| Self::new(game, rating, faults))
    }

    fn new<'a>(
        game: &Summary,
        rating: Option<u8>,
        faults: impl IntoIterator<Item = (&'a str, u32)>,
    ) -> Self {
        let made = faults.into_iter().filter(|&(_, count)| count > 0);
        Self {
            id: game.details.id,
            size: game.size,
            moves: game.moves,
            played_at: game.details.played_at,
            rating: rating.min(Some(Self::MAX_RATING)),
            faults: made.map(|(name, count)| (name.to_owned(), count)).collect(),
        }
    }
}

/// The rated games of one size, from [`Progress::trend`](super::Progress::trend).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trend {
    /// Oldest first. Each has a rating.
    pub games: Vec<RatedGame>,
}

impl Trend {
    /// So many games stand for how a player plays now.
    const RECENT: usize = 10;

    /// The latest ten games.
    pub fn recent(&self) -> &[RatedGame] {
        last(&self.games)
    }

    /// Each game's rating.
    pub fn ratings(&self) -> impl Iterator<Item = u8> {
        self.games.iter().filter_map(|game| game.rating)
    }

    /// After each game, the mean rating of the games that were recent then.
    pub fn means(&self) -> impl Iterator<Item = u8> {
        (1..=self.games.len()).map(|count| {
            let recent = last(&self.games[..count]);
            let ratings = recent.iter().filter_map(|game| game.rating);
            let sum: usize = ratings.map(usize::from).sum();
            ((sum + recent.len() / 2) / recent.len()) as u8
        })
    }

    /// The mean rating before the recent games, or else the first game's, and the mean now.
    pub fn then_and_now(&self) -> Option<[u8; 2]> {
        let before = self.games.len().saturating_sub(Self::RECENT + 1);
        Some([self.means().nth(before)?, self.means().last()?])
    }

    /// The fault to work on, chosen from the recent games as a review chooses it from one, and how
    /// often it was made.
    pub fn habit(&self) -> Option<(Fault, u64)> {
        let count = |fault: Fault| {
            let made = self.recent().iter().flat_map(|game| &game.faults);
            made.filter(|it| it.0 == fault.name())
                .map(|it| u64::from(it.1))
                .sum()
        };
        Fault::to_work_on(count).map(|fault| (fault, count(fault)))
    }
}

/// The skill that a player's games of one size show, given the last played first. A game that was
/// given up before its win shows none, and nor does one that is still being played.
pub fn recent_skill<'a>(size: Size, games: impl Iterator<Item = &'a Listed>) -> Option<Skill> {
    let ended = games.filter(|it| it.summary.over || it.summary.won && !it.is_current);
    let own = ended
        .map(|it| &it.summary)
        .filter(|it| it.size == size && it.details.sets_records() && !it.details.assisted);
    Skill::of_recent(size, own.map(|it| (it.score, it.over)))
}

fn last(games: &[RatedGame]) -> &[RatedGame] {
    &games[games.len().saturating_sub(Trend::RECENT)..]
}
