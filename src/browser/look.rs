//! Media queries, theme colours and style sheets.

use super::page::{document, find, window};

/// Whether a media query holds now.
pub fn media_matches(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

/// Whether the system asks for reduced motion.
pub fn prefers_reduced_motion() -> bool {
    media_matches("(prefers-reduced-motion: reduce)")
}

/// Has the browser's own bars follow a theme.
pub fn tint_browser(is_dark: Option<bool>) {
    // Of the page's theme colours, light then dark, the first whose media query holds is used.
    let is_light = match is_dark {
        Some(false) => "all",
        Some(true) => "not all",
        None => "(prefers-color-scheme: light)",
    };
    if let Some(light) = find("meta[name=theme-color]") {
        _ = light.set_attribute("media", is_light);
    }
}

/// Adds a style sheet, in the one way that the content security policy allows.
pub fn adopt_styles(css: &str) {
    if let Ok(sheet) = web_sys::CssStyleSheet::new()
        && sheet.replace_sync(css).is_ok()
    {
        let sheets = js_sys::Array::from(&document().adopted_style_sheets());
        sheets.push(&sheet);
        document().set_adopted_style_sheets(&sheets);
    }
}
