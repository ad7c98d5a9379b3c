//! Numbers, plurals, lists and dates, from the browser's `Intl`.

use js_sys::{Array, Date, JSON};
use records::stats::daily;
use wasm_bindgen::prelude::*;

use super::language;
use crate::browser::language::regional;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;

    type PluralRules;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, number: f64) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;
}

/// With the digits that the tiles have.
fn locale() -> String {
    regional(&language::tag()) + "-u-nu-latn"
}

fn options(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}

/// `1,285,068`. Tracked.
pub fn number(number: u64) -> String {
    language::tag();
    match number {
        // Every language writes these alike, and the first screen need not wait for `Intl` to start.
        ..1_000 => number.to_string(),
        // Unlike a new `NumberFormat` a move, this reuses the browser's last one.
        _ => js_sys::Number::from(number as f64)
            .to_locale_string(&locale())
            .into(),
    }
}

/// `one`, `few`, `other` and so on.
pub(super) fn plural(number: u64) -> String {
    PluralRules::new(&language::tag()).select(number as f64)
}

/// `4, 8, 16`.
pub fn list(items: &[String]) -> String {
    if let [only] = items {
        return only.clone();
    }
    let items = items.iter().map(|it| JsValue::from_str(it)).collect();
    ListFormat::new(&language::tag(), &options(r#"{"style":"narrow"}"#)).format(&items)
}

/// A share from 0 to 1 as `87%`, or with at most one decimal as `9.5%`.
pub fn percent(share: f64, decimals: u8) -> String {
    let json = format!(r#"{{"style":"percent","maximumFractionDigits":{decimals}}}"#);
    NumberFormat::new(&locale(), &options(&json)).format(share)
}

/// A date in the player's time zone. `None` if it is beyond the calendar.
pub fn date(unix_millis: u64) -> Option<String> {
    date_with(unix_millis, r#"{"dateStyle":"medium"}"#)
}

/// A day, counted from 1970.
pub fn day(day: u32) -> String {
    let date = date_with(
        daily::start_of(day),
        r#"{"dateStyle":"long","timeZone":"UTC"}"#,
    );
    date.unwrap_or_default()
}

pub(super) fn date_with(unix_millis: u64, json: &str) -> Option<String> {
    let date = Date::new(&(unix_millis as f64).into());
    let text = || date.to_locale_date_string(&locale(), &options(json)).into();
    (!date.get_time().is_nan()).then(text)
}
