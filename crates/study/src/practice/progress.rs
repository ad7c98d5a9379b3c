use std::collections::{BTreeMap, BTreeSet};

use game::{Moment, Size};
use records::stats::Summary;

use super::{Lesson, Mistake, RatedGame, Trend};

/// All that is kept of a player's practice.
///
/// Two copies [merge](Self::merge) to the same whichever comes first, so backups can be restored in
/// any order and any number of times.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// One for each board, oldest first.
    pub(super) answers: Vec<LastAnswer>,
    /// By the id of the game.
    pub(super) ratings: BTreeMap<u64, RatedGame>,
    pub(super) lessons: BTreeSet<Lesson>,
    pub(super) has_offered_lessons: bool,
}

/// The latest answer that counted, in a position that was once missed.
///
/// A solved one stays, so that an older backup does not bring the position back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LastAnswer {
    pub mistake: Mistake,
    /// In milliseconds since 1970.
    pub at: u64,
    pub is_solved: bool,
}

/// What it takes to undo [`Progress::forget_unsolved`].
#[derive(Clone, Debug)]
pub struct Forgotten(Vec<LastAnswer>);

impl Progress {
    /// The player did not find a good move, so the position is due from the next day.
    pub fn miss(&mut self, mistake: Mistake, today: Moment) {
        self.answers.retain(|it| !it.is_at(&mistake));
        self.add_answer(LastAnswer {
            mistake,
            at: today.unix_millis,
            is_solved: false,
        });
    }

    /// The player found a good move at the first try. That counts only if the position is due: on
    /// the day of a miss, the answer has just been seen.
    pub fn solve(&mut self, mistake: &Mistake, today: Moment) {
        let is_it = |it: &LastAnswer| it.is_at(mistake) && it.is_due(today);
        if let Some(index) = self.answers.iter().position(is_it) {
            let missed = self.answers.remove(index);
            self.add_answer(LastAnswer {
                // Later than the miss, even if that was timed by a clock that ran ahead.
                at: today.unix_millis.max(missed.at),
                is_solved: true,
                ..missed
            });
        }
    }

    /// The unsolved positions that were not missed today, longest waiting first.
    pub fn due(&self, today: Moment) -> Vec<Mistake> {
        let due = self.answers.iter().filter(|it| it.is_due(today));
        due.map(|it| it.mistake).collect()
    }

    /// All the unsolved positions, longest waiting first.
    pub fn unsolved(&self) -> Vec<Mistake> {
        let unsolved = self.answers.iter().filter(|it| !it.is_solved);
        unsolved.map(|it| it.mistake).collect()
    }

    /// Deletes the unsolved positions.
    pub fn forget_unsolved(&mut self) -> Forgotten {
        Forgotten(self.answers.extract_if(.., |it| !it.is_solved).collect())
    }

    /// Brings deleted positions back.
    pub fn remember(&mut self, Forgotten(answers): Forgotten) {
        answers.into_iter().for_each(|it| self.add_answer(it));
    }

    /// Keeps a game's rating. Of two for one game, that of more moves stands, and else the first.
    pub fn rate(&mut self, game: RatedGame) {
        let kept = self.ratings.get(&game.id);
        if kept.is_none_or(|it| it.moves < game.moves) {
            self.add_rating(game);
        }
    }

    pub fn has_rating(&self, game: u64) -> bool {
        self.ratings.contains_key(&game)
    }

    /// For an imported game that the player no longer claims.
    pub fn drop_rating(&mut self, game: u64) {
        self.ratings.remove(&game);
    }

    /// Whether a game could have a rating, and has none for all its moves.
    pub fn lacks_rating(&self, game: &Summary) -> bool {
        let kept = self.ratings.get(&game.details.id);
        RatedGame::is_fair(game) && kept.is_none_or(|it| it.moves < game.moves)
    }

    /// The ratings of those of these games that have this size. A deleted game's rating is left out
    /// this way, and comes back with the game.
    pub fn trend<'a>(&self, size: Size, games: impl IntoIterator<Item = &'a Summary>) -> Trend {
        let of_size = games.into_iter().filter(|game| game.size == size);
        let rated = of_size.filter_map(|game| self.ratings.get(&game.details.id));
        let mut games: Vec<_> = rated.filter(|it| it.rating.is_some()).cloned().collect();
        games.sort_unstable_by_key(|it| (it.played_at, it.id));
        games.dedup_by_key(|it| it.id);
        Trend { games }
    }

    /// Drops the ratings of all games but those with these ids.
    pub(crate) fn keep_ratings_of(&mut self, games: &BTreeSet<u64>) {
        self.ratings.retain(|id, _| games.contains(id));
    }

    /// Notes that a lesson was played to its end.
    pub fn finish(&mut self, lesson: Lesson) {
        self.lessons.insert(lesson);
    }

    /// Whether it was.
    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.lessons.contains(&lesson)
    }

    /// Whether to offer the lessons now. True only once, and never after one was finished.
    pub fn take_offer(&mut self) -> bool {
        self.lessons.is_empty() && !std::mem::replace(&mut self.has_offered_lessons, true)
    }

    /// Takes in another copy, as from a backup. Of two answers in one position the later stands.
    pub fn merge(&mut self, other: Self) {
        for answer in other.answers {
            self.add_answer(answer);
        }
        for rating in other.ratings.into_values() {
            self.add_rating(rating);
        }
        self.lessons.extend(other.lessons);
        self.has_offered_lessons |= other.has_offered_lessons;
    }

    pub(super) fn add_answer(&mut self, new: LastAnswer) {
        if let Some(index) = self.answers.iter().position(|it| it.is_at(&new.mistake)) {
            let old = self.answers[index];
            if (old.at, old.is_solved) >= (new.at, new.is_solved) {
                return;
            }
            self.answers.remove(index);
        }
        let place = self.answers.partition_point(|it| it.at <= new.at);
        self.answers.insert(place, new);
    }

    /// The rating of more moves stands. The rest only breaks ties, so that order does not matter.
    pub(super) fn add_rating(&mut self, new: RatedGame) {
        let rank = |it: &RatedGame| (it.moves, it.played_at, it.rating, it.faults.clone());
        let old = self.ratings.get(&new.id);
        if old.is_none_or(|old| rank(old) < rank(&new)) {
            self.ratings.insert(new.id, new);
        }
    }
}

impl LastAnswer {
    fn is_at(&self, mistake: &Mistake) -> bool {
        self.mistake.position.board == mistake.position.board
    }

    /// Any other day will do, so that a clock that ran ahead holds no position back.
    fn is_due(&self, today: Moment) -> bool {
        !self.is_solved && today.day_of(self.at) != today.day()
    }
}
