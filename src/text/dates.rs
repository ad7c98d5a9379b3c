//! Days, months and weekdays for the daily game. Days count from 1970.

use js_sys::{Function, Reflect};
use records::stats::daily::start_of;
use wasm_bindgen::prelude::*;

use super::intl::date_with;
use super::language;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type Locale;
    #[wasm_bindgen(constructor, catch)]
    fn new(tag: &str) -> Result<Locale, JsValue>;
}

/// `Dec 25`.
pub fn short_day(day: u32) -> String {
    in_utc(day, r#""month":"short","day":"numeric""#)
}

/// `December 2026`.
pub fn month(day: u32) -> String {
    in_utc(day, r#""year":"numeric","month":"long""#)
}

/// `Friday`.
pub fn weekday(day: u32) -> String {
    in_utc(day, r#""weekday":"long""#)
}

/// `F`.
pub fn weekday_initial(day: u32) -> String {
    in_utc(day, r#""weekday":"narrow""#)
}

/// The day that a week begins with, from 0 for Monday, which it is where the browser does not say.
pub fn first_weekday() -> u32 {
    let asked = || {
        // The browser's own tag has the region, on which this depends more than on the language.
        let tag = leptos::prelude::window().navigator().language();
        let locale = Locale::new(&tag.unwrap_or_else(language::tag)).ok()?;
        let get = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
        let method: Function = get(&locale, "getWeekInfo")?.dyn_into().ok()?;
        get(&method.call0(&locale).ok()?, "firstDay")?.as_f64()
    };
    asked().map_or(0, |from_one| (from_one as u32 + 6) % 7)
}

fn in_utc(day: u32, fields: &str) -> String {
    let json = format!(r#"{{{fields},"timeZone":"UTC"}}"#);
    date_with(start_of(day), &json).unwrap_or_default()
}
