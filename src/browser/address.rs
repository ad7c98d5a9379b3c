//! The page's address.

use wasm_bindgen::JsValue;

use super::page::{is_framed, window};

/// The address's fragment, with `%20` and the like undone. It is then removed so that a reload
/// does not follow it again, except in a frame, which is there to show it.
pub fn take_fragment() -> Option<String> {
    let location = window().location();
    let fragment = location.hash().ok().filter(|hash| !hash.is_empty())?;
    let address = location.href().ok()?;
    let bare = address.split_once('#').map(|(bare, _)| bare);
    if let (Ok(history), false) = (window().history(), is_framed()) {
        _ = history.replace_state_with_url(&JsValue::NULL, "", bare);
    }
    Some(js_sys::decode_uri_component(&fragment).map_or(fragment, String::from))
}

/// A link to this page with a fragment.
pub fn link_to(fragment: &str) -> String {
    let location = window().location();
    let (origin, path) = (location.origin(), location.pathname());
    format!(
        "{}{}#{fragment}",
        origin.unwrap_or_default(),
        path.unwrap_or_default()
    )
}
