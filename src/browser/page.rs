//! The window and its document: events, elements and the focus.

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

/// What a thrown value says.
pub fn error_message(thrown: &JsValue) -> String {
    match thrown.dyn_ref::<js_sys::Error>() {
        Some(error) => error.message().into(),
        None => "the browser gave no reason".to_owned(),
    }
}

/// Many of `navigator`'s members are missing in some browsers, or without HTTPS.
pub fn navigator_has(member: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &member.into()).is_ok_and(|found| found.is_truthy())
}
