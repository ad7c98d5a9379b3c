//! The window and its document: events, elements and the focus.

pub use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Element, Event, EventTarget, HtmlElement};

/// Where typing and pasting belong to the browser.
pub const FIELDS: &str = "input, textarea, select, [contenteditable]";

/// Listens for as long as the page lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, mut handler: impl FnMut(E) + 'static) {
    listen_boxed(
        target,
        name,
        false,
        Box::new(move |event| handler(event.unchecked_into())),
    );
}

/// Hears an event anywhere on the page, before its target does.
pub fn listen_first<E: JsCast>(name: &str, mut handler: impl FnMut(E) + 'static) {
    listen_boxed(
        &window(),
        name,
        true,
        Box::new(move |event| handler(event.unchecked_into())),
    );
}

// Not generic, so that every listener shares one copy of the closure glue.
fn listen_boxed(target: &EventTarget, name: &str, is_first: bool, handler: Box<dyn FnMut(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    // On the window, touch listeners are passive unless told otherwise.
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    options.set_capture(is_first);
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

/// The nearest element around an event's target that matches the selector.
pub fn source(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

/// Whether an event came from inside an element that matches the selector.
pub fn came_from(event: &Event, selector: &str) -> bool {
    source(event, selector).is_some()
}

/// Whether some of the page is out of view, because it is too tall or zoomed in.
pub fn scrolls() -> bool {
    let in_view = window().visual_viewport().map_or(0.0, |it| it.height());
    find(":root").is_some_and(|root| f64::from(root.scroll_height()) > in_view + 1.0)
}

/// The first element that matches the selector.
pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Moves the focus to the first element that matches the selector. A frame never takes it from its host.
pub fn focus(selector: &str) {
    let may_take_it = !is_framed() || document().has_focus() == Ok(true);
    if let Some(element) = find(selector).filter(|_| may_take_it) {
        _ = element.focus();
    }
}

/// Whether the game is in another page's frame, as `src/web/frame.js` has found.
pub fn is_framed() -> bool {
    find("[data-frame]").is_some()
}

/// Only `true` can be trusted.
pub fn is_offline() -> bool {
    !window().navigator().on_line()
}

/// Many of `navigator`'s members are missing in some browsers, or without HTTPS.
pub fn navigator_has(member: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &member.into()).is_ok_and(|found| found.is_truthy())
}

/// Whether this is a browser on iOS, whose storage an app on the Home Screen does not see.
pub fn is_ios_tab() -> bool {
    js_sys::Reflect::get(&window().navigator(), &"standalone".into()) == Ok(JsValue::FALSE)
}
