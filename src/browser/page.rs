//! The window: its events, clocks, address and focus.

pub use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Event, EventTarget, HtmlElement};

/// Listens for as long as the page lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, mut handler: impl FnMut(E) + 'static) {
    listen_boxed(
        target,
        name,
        Box::new(move |event| handler(event.unchecked_into())),
    );
}

// Not generic, so that every listener shares one copy of the closure glue.
fn listen_boxed(target: &EventTarget, name: &str, handler: Box<dyn FnMut(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    // On the window, touch listeners are passive unless told otherwise.
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        handler.unchecked_ref(),
        &options,
    );
}

/// Tells the page's own scripts, in `src/web`, that something has happened.
pub fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        _ = window().dispatch_event(&event);
    }
}

/// Whether an event came from inside an element that matches the selector.
pub fn came_from(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into().ok());
    element
        .is_some_and(|element: web_sys::Element| matches!(element.closest(selector), Ok(Some(_))))
}

/// The first element that matches the selector.
pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Moves the focus to the first element that matches the selector.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.focus();
    }
}

/// Whether a media query holds now.
pub fn media_matches(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

/// Whether the system asks for reduced motion.
pub fn prefers_reduced_motion() -> bool {
    media_matches("(prefers-reduced-motion: reduce)")
}

/// Milliseconds since 1970.
pub fn unix_millis() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds on a clock that never jumps.
pub fn steady_millis() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// A number for a seed or an id.
pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| unix_millis())
}

/// The address's fragment, which is then removed so that a reload does not follow it again.
pub fn take_fragment() -> Option<String> {
    let location = window().location();
    let fragment = location.hash().ok().filter(|hash| !hash.is_empty())?;
    let address = location.href().ok()?;
    let bare = address.split_once('#').map(|(bare, _)| bare);
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", bare);
    }
    Some(fragment)
}

/// Has the browser's own bars follow a theme: `light`, `dark`, or else the system's.
pub fn tint_browser(theme: &str) {
    // Of the page's theme colours, light then dark, the first whose media query holds is used.
    let is_light = match theme {
        "light" => "all",
        "dark" => "not all",
        _ => "(prefers-color-scheme: light)",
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
        document().set_adopted_style_sheets(&js_sys::Array::of1(&sheet));
    }
}

/// The address of one of this build's files.
pub fn asset(name: &str) -> String {
    let folder = find("meta[name=assets]").and_then(|meta| meta.get_attribute("content"));
    let path = folder.unwrap_or_default() + name;
    let base = document().base_uri().ok().flatten().unwrap_or_default();
    web_sys::Url::new_with_base(&path, &base).map_or(path, |url| url.href())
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

/// What a thrown value says.
pub fn error_message(thrown: &JsValue) -> String {
    match thrown.dyn_ref::<js_sys::Error>() {
        Some(error) => error.message().into(),
        None => "the browser gave no reason".to_owned(),
    }
}
