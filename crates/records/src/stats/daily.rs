//! The daily game: one seed for everyone on the same date. Days count from 1970-01-01.

use game::{MILLIS_PER_DAY, Size};

/// When a day begins in UTC, in milliseconds since 1970.
pub fn start_of(day: u32) -> u64 {
    u64::from(day) * MILLIS_PER_DAY
}

/// The day's seed, which is its date in digits: 20270131 on 2027-01-31. It must never change.
pub fn seed(day: u32) -> u64 {
    let (year, month, day) = calendar_date(day);
    year * 10_000 + month * 100 + day
}

/// The day whose game a seed deals, if that day has begun anywhere: its link may come from a time zone ahead.
pub fn day_of_seed(size: Size, wanted: u64, today: u32) -> Option<u32> {
    let (mut first, mut last) = (0, today.saturating_add(1));
    // Seeds grow with their days.
    while first < last {
        let middle = first.midpoint(last);
        if seed(middle) < wanted {
            first = middle + 1
        } else {
            last = middle
        }
    }
    (size == Size::CLASSIC && seed(first) == wanted).then_some(first)
}

/// The day as `YYYY-MM-DD`.
pub fn date_text(day: u32) -> String {
    let (year, month, day) = calendar_date(day);
    format!("{year}-{month:02}-{day:02}")
}

/// The Gregorian year, month and day, by Howard Hinnant's `civil_from_days`. It counts in eras of
/// 400 years, and in years that begin in March so that a leap day is a year's last.
pub(super) fn calendar_date(day: u32) -> (u64, u64, u64) {
    const DAYS_PER_ERA: u64 = 146_097;
    const DAYS_BEFORE_1970: u64 = 719_468;
    let days = u64::from(day) + DAYS_BEFORE_1970;
    let (era, of_era) = (days / DAYS_PER_ERA, days % DAYS_PER_ERA);
    let year = (of_era - of_era / 1_460 + of_era / 36_524 - of_era / 146_096) / 365;
    let of_year = of_era - (365 * year + year / 4 - year / 100);
    let from_march = (5 * of_year + 2) / 153;
    let month = (from_march + 2) % 12 + 1;
    let day = of_year - (153 * from_march + 2) / 5 + 1;
    (era * 400 + year + u64::from(month <= 2), month, day)
}
