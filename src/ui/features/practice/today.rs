//! The day by the device's clock, which decides when a missed position is due.

use study::practice::Today;

use crate::browser::clock;

pub fn today() -> Today {
    Today::new(clock::unix_millis(), clock::minutes_ahead_of_utc())
}
