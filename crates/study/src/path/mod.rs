//! The lessons, puzzles and stages that a player has done. Their rating and what comes next follow from that.

mod next;
mod text;

pub use self::next::{Activity, Standing};
use crate::practice::Lesson;
use crate::puzzle::{self, Puzzle};
use crate::stage::Stage;

/// A new player's puzzle rating, at which the easiest puzzles come.
const FIRST_RATING: f32 = 800.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Lesson(Lesson),
    /// By its number.
    Puzzle(usize),
    Stage(Stage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Failed,
    Helped,
    Alone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// In milliseconds since 1970.
    at: u64,
    item: Item,
    grade: Grade,
}

/// Entries are only ever added, oldest first, so two copies merge to the same in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(Vec<Entry>);

/// The tries at a stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub tries: usize,
    pub passed: usize,
    /// Passed without help.
    pub alone: usize,
}

impl Path {
    /// Adds a result as the latest, even if the clock has gone back.
    pub fn note(&mut self, item: Item, grade: Grade, now: u64) {
        let at = self
            .0
            .last()
            .map_or(now, |last| now.max(last.at.saturating_add(1)));
        self.add(Entry { at, item, grade });
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|entry| self.add(entry));
    }

    fn add(&mut self, entry: Entry) {
        if let Err(place) = self.0.binary_search(&entry) {
            self.0.insert(place, entry);
        }
    }

    pub fn tally(&self, item: Item) -> Tally {
        let count = |least| {
            self.0
                .iter()
                .filter(|it| it.item == item && it.grade >= least)
                .count()
        };
        Tally {
            tries: count(Grade::Failed),
            passed: count(Grade::Helped),
            alone: count(Grade::Alone),
        }
    }

    /// An Elo rating, from the first try at each puzzle.
    pub fn puzzle_rating(&self) -> u32 {
        let all = Vec::from_iter(Puzzle::all());
        let (mut rating, mut count) = (FIRST_RATING, 0.0_f32);
        for (number, grade) in self.first_tries() {
            let lead = all[number - 1].difficulty as f32 - rating;
            let expected = 1.0 / (1.0 + 10_f32.powf(lead / 400.0));
            // It finds its level quickly, and then settles.
            let step = (120.0 - 6.0 * count).max(32.0);
            rating += step * (f32::from(grade == Grade::Alone) - expected);
            count += 1.0;
        }
        rating as u32
    }

    fn first_tries(&self) -> impl Iterator<Item = (usize, Grade)> {
        let mut is_tried = vec![false; puzzle::COUNT + 1];
        self.0.iter().filter_map(move |entry| match entry.item {
            Item::Puzzle(number) if !std::mem::replace(&mut is_tried[number], true) => {
                Some((number, entry.grade))
            }
            _ => None,
        })
    }
}
