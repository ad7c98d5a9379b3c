//! The time.

use study::practice::Today;

use super::page::window;

/// Milliseconds since 1970.
pub fn unix_millis() -> u64 {
    js_sys::Date::now() as u64
}

/// Now, on the player's own calendar.
pub fn today() -> Today {
    let minutes_ahead_of_utc = -js_sys::Date::new_0().get_timezone_offset() as i32;
    Today::new(unix_millis(), minutes_ahead_of_utc)
}

/// Milliseconds on a clock that never jumps.
pub fn steady_millis() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
