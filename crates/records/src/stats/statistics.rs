use std::ops::RangeBounds;

use game::{Rank, Size};

use super::Summary;
use super::undo_copies::join_undo_copies;

/// The records for making one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRecords {
    /// The tile.
    pub rank: Rank,
    /// The fewest moves.
    pub fewest_moves: u32,
    /// The shortest time in milliseconds. `None` if no game that made it was timed all the way.
    pub fastest: Option<u32>,
}

/// The records of the assisted games, or of the unassisted ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The highest score. `None` without a game.
    pub score: Option<u64>,
    /// For each tile from 512 up that was made, lowest first.
    pub tiles: Vec<TileRecords>,
}

impl Records {
    fn add(&mut self, summary: &Summary, score: u64, tiles: impl RangeBounds<Rank>) {
        self.score = self.score.max(Some(score));
        for (rank, milestone) in summary.milestones().filter(|(it, _)| tiles.contains(it)) {
            let new = TileRecords {
                rank,
                fewest_moves: milestone.moves,
                fastest: milestone.time.exact(),
            };
            match self.tiles.binary_search_by_key(&rank, |tile| tile.rank) {
                Ok(index) => self.tiles[index].improve(new),
                Err(index) => self.tiles.insert(index, new),
            }
        }
    }
}

impl TileRecords {
    fn improve(&mut self, new: Self) {
        self.fewest_moves = self.fewest_moves.min(new.fewest_moves);
        self.fastest = self.fastest.into_iter().chain(new.fastest).min();
    }
}

/// One game on the chart of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreAt {
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// Its highest score.
    pub score: u64,
    /// Whether it was assisted.
    pub assisted: bool,
}

/// What the games of one size add up to.
///
/// Practice, imported and autoplayed games count for nothing, and nor do games without a move.
///
/// ```
/// use game::{Direction, Game, MoveTime, Origin, Session, Size};
/// use records::stats::{Statistics, Summary};
///
/// let summaries = [Origin::Fresh, Origin::Practice].map(|origin| {
///     let mut session = Session::new(Game::new(Size::CLASSIC, 42), origin, 1, 0);
///     session.play(Direction::Left, MoveTime::UNKNOWN);
///     Summary::of(&session)
/// });
/// assert_eq!(Statistics::of(Size::CLASSIC, &summaries).games, 1);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The games, finished or not.
    pub games: usize,
    /// Those that reached the goal tile.
    pub wins: usize,
    /// Those that ran out of moves before it.
    pub losses: usize,
    /// How many games had each rank as their largest tile, lowest first.
    pub highest_tiles: Vec<(Rank, usize)>,
    /// Every game's score, oldest first.
    pub scores: Vec<ScoreAt>,
    /// The records set before a game's first undo or hint.
    pub unassisted: Records,
    /// The records set after it.
    pub assisted: Records,
}

impl Statistics {
    /// From summaries of any sizes, in any order.
    pub fn of<'a>(size: Size, summaries: impl IntoIterator<Item = &'a Summary>) -> Self {
        let counts = |s: &&Summary| s.size == size && s.was_played() && s.details.sets_records();
        let mut counted: Vec<Summary> = summaries.into_iter().filter(counts).copied().collect();
        join_undo_copies(&mut counted);
        counted.sort_unstable_by_key(|summary| (summary.details.played_at, summary.details.id));
        let mut statistics = Self::default();
        for summary in &counted {
            statistics.add(summary);
        }
        statistics
    }

    fn add(&mut self, summary: &Summary) {
        self.games += 1;
        self.wins += usize::from(summary.has_won());
        self.losses += usize::from(summary.has_lost());
        let (score, highest) = (summary.peak_score(), summary.peak_tile());
        let tiles = &mut self.highest_tiles;
        match tiles.binary_search_by_key(&highest, |&(rank, _)| rank) {
            Ok(index) => tiles[index].1 += 1,
            Err(index) => tiles.insert(index, (highest, 1)),
        }
        let assisted = summary.details.assisted;
        self.scores.push(ScoreAt {
            played_at: summary.details.played_at,
            score,
            assisted,
        });
        match summary.reached.filter(|it| it.unaided_tile > 0) {
            Some(it) => {
                self.unassisted
                    .add(summary, it.unaided_score, ..=it.unaided_tile);
                let with_help = if score > it.unaided_score {
                    score
                } else {
                    summary.score
                };
                self.assisted.add(summary, with_help, it.unaided_tile + 1..);
            }
            None if assisted => self.assisted.add(summary, score, ..),
            None => self.unassisted.add(summary, score, ..),
        }
    }

    /// The wins as a share, from 0 to 1, of the games that were won or lost. `None` before the first.
    ///
    /// A game left before either is neither: it can still be resumed and won.
    pub fn win_rate(&self) -> Option<f64> {
        let decided = self.wins + self.losses;
        (decided > 0).then(|| self.wins as f64 / decided as f64)
    }

    /// The highest score, assisted or not. `None` without a game.
    pub fn best_score(&self) -> Option<u64> {
        self.unassisted.score.max(self.assisted.score)
    }
}
