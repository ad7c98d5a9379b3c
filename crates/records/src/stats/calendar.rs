//! The daily games by day, and the streak. Days count from 1970-01-01.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use game::{Contest, MILLIS_PER_DAY, Moment, Origin};

use super::Summary;
use super::daily::{calendar_date, start_of};

/// The game that counts for a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// What is known of it.
    pub summary: Summary,
    /// Whether its first move was made by the end of its day. Only then does it count toward a streak.
    pub is_on_time: bool,
    begun: Moment,
}

impl Attempt {
    fn of(summary: &Summary) -> Option<(u32, Self)> {
        let Origin::Daily(day) = summary.details.origin else {
            return None;
        };
        let begun = match summary.contest() {
            Some(Contest::Daily { begun }) => begun,
            // The versions that noted no start offered only the day's own game.
            _ => Moment::new(
                summary
                    .details
                    .played_at
                    .min(start_of(day) + MILLIS_PER_DAY - 1),
                0,
            ),
        };
        let attempt = Self {
            summary: *summary,
            is_on_time: begun.day() <= day,
            begun,
        };
        (summary.details.sets_records() && summary.was_played()).then_some((day, attempt))
    }

    /// Lowest for the first attempt. Copies that went different ways were begun at one moment.
    const fn order(&self) -> (bool, u64, u64, u64) {
        let details = &self.summary.details;
        (
            !self.is_on_time,
            self.begun.unix_millis,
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
    pub fn streak(&self, now: Moment) -> usize {
        // After a journey west, the last game may be tomorrow's.
        let last = self.streaks(now.day().saturating_add(1)).pop();
        last.filter(|(end, _)| end.leads_to(now.day(), now))
            .map_or(0, |(_, length)| length)
    }

    /// The longest streak that there has been.
    pub fn longest_streak(&self) -> usize {
        let streaks = self.streaks(u32::MAX).into_iter();
        streaks.map(|(_, length)| length).max().unwrap_or(0)
    }

    /// The last day and the length of each, up to a day.
    fn streaks(&self, until: u32) -> Vec<(Link, usize)> {
        let on_time = self.0.range(..=until).filter(|(_, it)| it.is_on_time);
        let links: Vec<Link> = on_time
            .map(|(&day, it)| Link {
                day,
                begun: it.begun,
            })
            .collect();
        let streaks = links.chunk_by(|earlier, later| earlier.leads_to(later.day, later.begun));
        streaks
            .filter_map(|it| Some((*it.last()?, it.len())))
            .collect()
    }
}

/// One day of a streak.
#[derive(Clone, Copy)]
struct Link {
    day: u32,
    begun: Moment,
}

impl Link {
    /// Whether no day is missed before a later one. A journey east can skip a date, so the time zone
    /// that the player came from counts too.
    fn leads_to(self, day: u32, then: Moment) -> bool {
        let has_travelled = then.zone > self.begun.zone;
        let at_home = has_travelled.then(|| self.begun.day_of(then.unix_millis));
        day.min(at_home.unwrap_or(day)) <= self.day.saturating_add(1)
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
