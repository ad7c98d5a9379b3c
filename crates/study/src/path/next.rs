//! What a player should do next.

use coach::simulated::Dice;
use game::{Moment, Rank, Size};
use records::stats::Summary;

use super::{Item, Path};
use crate::practice::{Lesson, Progress, Trend};
use crate::puzzle::{self, Puzzle};
use crate::stage::Stage;

const PUZZLES_IN_A_ROW: usize = 3;

/// Puzzles are aimed this far below the player's rating, where about two in three are solved.
const EASIER_BY: u32 = 100;

const WIN: Rank = Size::CLASSIC.goal();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// The missed positions that are due.
    Mistakes,
    Item(Item),
}

/// Where a player stands on 4x4.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub path: Path,
    pub progress: Progress,
    pub trend: Trend,
    /// The largest tile of their own games, and of the imported ones that they have claimed.
    pub largest: Rank,
}

impl Standing {
    pub fn new<'a>(
        path: Path,
        progress: Progress,
        games: impl Iterator<Item = &'a Summary>,
    ) -> Self {
        let is_theirs =
            |it: &&Summary| it.details.sets_records() || progress.has_rating(it.details.id);
        let own = Vec::from_iter(
            games
                .filter(|it| it.size == Size::CLASSIC)
                .filter(is_theirs),
        );
        Self {
            largest: own.iter().map(|it| it.peak_tile()).max().unwrap_or(0),
            trend: progress.trend(Size::CLASSIC, own),
            path,
            progress,
        }
    }

    /// The next tile to make in a whole game.
    pub fn milestone(&self) -> Rank {
        Stage::ALL[0].goal.max(self.largest + 1)
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.progress.has_finished(lesson) || self.path.tally(Item::Lesson(lesson)).passed > 0
    }

    /// Whatever is due, and then in turn a lesson, a few puzzles and a stage.
    pub fn next(&self, today: Moment) -> Activity {
        if !self.progress.due(today).is_empty() {
            return Activity::Mistakes;
        }
        let mut latest = self.path.0.iter().rev().map(|it| it.item).peekable();
        let is_new_round = matches!(latest.peek(), None | Some(Item::Stage(_)));
        let puzzles = latest
            .take_while(|it| matches!(it, Item::Puzzle(_)))
            .count();
        let daily = Item::Puzzle(Puzzle::number_on(today.day()));
        Activity::Item(match self.lesson().filter(|_| is_new_round) {
            Some(lesson) => Item::Lesson(lesson),
            None if puzzles >= PUZZLES_IN_A_ROW => Item::Stage(self.stage()),
            // It may be of any difficulty, so it comes last, and only to a winner.
            None if puzzles + 1 == PUZZLES_IN_A_ROW
                && self.largest >= WIN
                && self.path.tally(daily).tries == 0 =>
            {
                daily
            }
            None => Item::Puzzle(self.puzzle()),
        })
    }

    /// The number of a new puzzle near the player's rating. Every other one is about their commonest fault.
    pub fn puzzle(&self) -> usize {
        let mut tries = vec![0_u32; puzzle::COUNT + 1];
        for entry in &self.path.0 {
            if let Item::Puzzle(number) = entry.item {
                tries[number] += 1;
            }
        }
        let aim = self.path.puzzle_rating().saturating_sub(EASIER_BY);
        let leans = tries.iter().sum::<u32>().is_multiple_of(2);
        let theme = self
            .trend
            .habit()
            .filter(|_| leans)
            .map(|(fault, _)| Lesson::against(fault));
        let mut dice = Dice::new(self.path.0.last().map_or(0, |it| it.at));
        let distance = |it: &Puzzle| {
            let off_theme = if theme.is_some_and(|theme| theme != it.theme) {
                200
            } else {
                0
            };
            (
                tries[it.number],
                it.difficulty.abs_diff(aim) + off_theme + dice.below(100) as u32,
            )
        };
        Puzzle::all().min_by_key(distance).map_or(1, |it| it.number)
    }

    /// A winner is spared the basics, and the other lessons wait for a first 2048, if only in a stage.
    fn lesson(&self) -> Option<Lesson> {
        let is_past_win =
            |it: &Stage| it.goal >= WIN && self.path.tally(Item::Stage(*it)).alone > 0;
        let has_won = self.largest >= WIN;
        let is_for_them = |it: &Lesson| match it.is_basic() {
            true => !has_won,
            false => has_won || Stage::ALL.iter().any(is_past_win),
        };
        Lesson::ALL
            .iter()
            .copied()
            .filter(is_for_them)
            .find(|&it| !self.has_finished(it))
    }

    /// Up to 2048 each stage is passed, and then passed without help. After that, the rest in order.
    fn stage(&self) -> Stage {
        let need = |stage: &Stage| {
            let (tally, is_to_win) = (
                self.path.tally(Item::Stage(*stage)),
                !stage.is_ending() && stage.goal <= WIN,
            );
            match (tally.passed, tally.alone) {
                (0, _) if is_to_win => 0,
                (_, 0) if is_to_win => 1,
                _ => 2 + tally.passed,
            }
        };
        let ahead = Stage::ALL
            .into_iter()
            .filter(|it| it.is_ending() || it.goal >= self.largest);
        ahead.min_by_key(need).unwrap_or(Stage::ALL[0])
    }
}
