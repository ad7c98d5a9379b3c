//! The time.

use super::page::window;

/// Milliseconds since 1970.
pub fn unix_millis() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds on a clock that never jumps.
pub fn steady_millis() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// A date in the player's own time zone and manner.
pub fn local_date(unix_millis: u64) -> String {
    let date = js_sys::Date::new(&(unix_millis as f64).into());
    date.to_locale_date_string("default", &wasm_bindgen::JsValue::UNDEFINED)
        .into()
}
