//! The time.

use super::page::window;

/// Milliseconds since 1970.
pub fn unix_millis() -> u64 {
    js_sys::Date::now() as u64
}

/// The player's time zone now.
pub fn minutes_ahead_of_utc() -> i32 {
    -js_sys::Date::new_0().get_timezone_offset() as i32
}

/// Milliseconds on a clock that never jumps.
pub fn steady_millis() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
