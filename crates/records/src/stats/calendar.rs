//! The daily games by day, and the streak. Days are UTC, and count from 1970-01-01.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use game::{Contest, Origin};

use super::Summary;
use super::daily::{calendar_date, day_of};

/// The game that counts for a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// What is known of it.
    pub summary: Summary,
    /// Whether its first move was made on its day. Only then does it count toward a streak.
    pub is_on_time: bool,
    begun_at: u64,
}

impl Attempt {
    fn of(summary: &Summary) -> Option<(u32, Self)> {
        let Origin::Daily(day) = summary.details.origin else {
            return None;
        };
        let (begun_at, is_on_time) = match summary.contest() {
            Some(Contest::Daily { begun_at }) => (begun_at, day_of(begun_at) == day),
            // The versions that noted no start offered only the day's own game.
            _ => (summary.details.played_at, true),
        };
        let attempt = Self {
            summary: *summary,
            is_on_time,
            begun_at,
        };
        (summary.details.sets_records() && summary.was_played()).then_some((day, attempt))
    }

    /// Lowest for the first attempt. Copies that went different ways were begun at one moment.
    const fn order(&self) -> (bool, u64, u64, u64) {
        let details = &self.summary.details;
        (
            !self.is_on_time,
            self.begun_at,
            details.played_at,
            details.id,
        )
    }
}

/// The first attempt at each day's game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar(BTreeMap<u32, Attempt>);

impl Calendar {
    /// From summaries of any games, in any order.
    pub fn of<'a>(summaries: impl IntoIterator<Item = &'a Summary>) -> Self {
        let mut days = BTreeMap::new();
        for (day, attempt) in summaries.into_iter().filter_map(Attempt::of) {
            let first = days.entry(day).or_insert(attempt);
            if attempt.order() < first.order() {
                *first = attempt;
            }
        }
        Self(days)
    }

    /// The game that counts for a day, if it was played.
    pub fn attempt(&self, day: u32) -> Option<&Attempt> {
        self.0.get(&day)
    }

    /// The days that were played, on time or not.
    pub fn days_played(&self) -> usize {
        self.0.len()
    }

    /// The days in a row that were played on time. Today breaks no streak until it is over.
    pub fn streak(&self, today: u32) -> usize {
        let counts = |day: &u32| self.attempt(*day).is_some_and(|it| it.is_on_time);
        usize::from(counts(&today)) + (0..today).rev().take_while(counts).count()
    }

    /// The longest streak that there has been.
    pub fn longest_streak(&self) -> usize {
        let on_time = self.0.iter().filter(|(_, it)| it.is_on_time);
        let days: Vec<u32> = on_time.map(|(&day, _)| day).collect();
        let streaks = days.chunk_by(|earlier, later| later - earlier == 1);
        streaks.map(<[u32]>::len).max().unwrap_or(0)
    }
}

/// The day's number in its month, from 1.
pub fn day_of_month(day: u32) -> u32 {
    calendar_date(day).2 as u32
}

/// The days of the month that this one is in.
pub fn month_of(day: u32) -> RangeInclusive<u32> {
    let first = day - (day_of_month(day) - 1);
    // No month is longer than 31 days, nor two together as short.
    let in_next = first.saturating_add(31);
    first..=in_next - day_of_month(in_next)
}

/// From 0 for Monday to 6 for Sunday.
pub const fn weekday(day: u32) -> u32 {
    // 1970 began on a Thursday.
    (day % 7 + 3) % 7
}
