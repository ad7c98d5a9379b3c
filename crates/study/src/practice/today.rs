use records::stats::daily::MILLIS_PER_DAY;

const MILLIS_PER_MINUTE: i64 = 60 * 1000;

/// The present moment on the player's own calendar, where a day begins at their midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    pub(super) unix_millis: u64,
    minutes_ahead_of_utc: i32,
}

impl Today {
    /// From milliseconds since 1970, and the player's time zone.
    pub const fn new(unix_millis: u64, minutes_ahead_of_utc: i32) -> Self {
        Self {
            unix_millis,
            minutes_ahead_of_utc,
        }
    }

    /// Whether a time falls on this day.
    pub(super) fn contains(self, unix_millis: u64) -> bool {
        let ahead = i64::from(self.minutes_ahead_of_utc) * MILLIS_PER_MINUTE;
        let day = |millis: u64| millis.saturating_add_signed(ahead) / MILLIS_PER_DAY;
        day(unix_millis) == day(self.unix_millis)
    }
}
