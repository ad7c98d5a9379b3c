//! The time.

use game::Moment;

use super::page::window;

/// Milliseconds since 1970.
pub fn unix_millis() -> u64 {
    js_sys::Date::now() as u64
}

/// The player's time zone now, in minutes ahead of UTC.
pub fn zone() -> i16 {
    -js_sys::Date::new_0().get_timezone_offset() as i16
}

/// Now, on the player's own calendar.
pub fn today() -> Moment {
    Moment::new(unix_millis(), zone())
}

/// Milliseconds on a clock that never jumps.
pub fn steady_millis() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
