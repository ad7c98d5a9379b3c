//! A time on a player's own calendar. Days count from 1970-01-01.

pub const MILLIS_PER_DAY: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub unix_millis: u64,
    /// The player's time zone, in minutes ahead of UTC.
    pub zone: i16,
}

impl Moment {
    pub const fn new(unix_millis: u64, zone: i16) -> Self {
        Self { unix_millis, zone }
    }

    /// The player's date.
    pub fn day(self) -> u32 {
        self.day_of(self.unix_millis)
    }

    /// The date of another time, in this time zone.
    pub fn day_of(self, unix_millis: u64) -> u32 {
        u32::try_from(self.on_the_wall(unix_millis) / MILLIS_PER_DAY).unwrap_or(u32::MAX)
    }

    pub fn millis_to_midnight(self) -> u64 {
        MILLIS_PER_DAY - self.on_the_wall(self.unix_millis) % MILLIS_PER_DAY
    }

    fn on_the_wall(self, unix_millis: u64) -> u64 {
        unix_millis.saturating_add_signed(i64::from(self.zone) * 60_000)
    }
}
