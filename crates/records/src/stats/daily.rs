//! The daily game: one seed for everyone on a UTC date. Days count from 1970-01-01.

pub const MILLIS_PER_DAY: u64 = 24 * 60 * 60 * 1000;

/// The UTC day of a time in milliseconds since 1970.
pub fn day_of(unix_millis: u64) -> u32 {
    u32::try_from(unix_millis / MILLIS_PER_DAY).unwrap_or(u32::MAX)
}

/// When a day begins, in milliseconds since 1970.
pub fn start_of(day: u32) -> u64 {
    u64::from(day) * MILLIS_PER_DAY
}

/// The day's seed, which is its date in digits: 20270131 on 2027-01-31. It must never change.
pub fn seed(day: u32) -> u64 {
    let (year, month, day) = calendar_date(day);
    year * 10_000 + month * 100 + day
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
