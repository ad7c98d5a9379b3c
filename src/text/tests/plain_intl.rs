//! Stands in for the browser's `Intl` in native tests, with English rules and no grouping.

pub fn number(number: u64) -> String {
    number.to_string()
}

pub(super) fn plural(number: u64) -> String {
    if number == 1 { "one" } else { "other" }.to_owned()
}

pub fn list(items: &[String]) -> String {
    items.join(", ")
}

pub fn percent(share: f64, decimals: u8) -> String {
    format!("{:.*}%", decimals.into(), 100.0 * share)
}
