//! Media queries, theme colours and classes of the whole page.

use leptos::prelude::on_cleanup;

use super::page::{find, window};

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

/// Gives the root element a class for as long as the calling view is shown. Firefox 115 has no `:has()`.
pub fn mark_root(class: &'static str) {
    let mark =
        move |is_on| _ = find(":root").map(|it| it.class_list().toggle_with_force(class, is_on));
    mark(true);
    on_cleanup(move || mark(false));
}
