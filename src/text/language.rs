//! The language that the page is in, and its catalogue.

use std::cell::RefCell;

#[cfg(target_arch = "wasm32")]
use leptos::prelude::{ArcTrigger, Notify, Track};

pub const ENGLISH: &str = "en";

struct Current {
    tag: String,
    /// Compiled messages, in the order of the English ones. English has none.
    messages: Vec<String>,
    #[cfg(target_arch = "wasm32")]
    changed: ArcTrigger,
}

thread_local! {
    static CURRENT: RefCell<Current> = RefCell::new(Current {
        tag: ENGLISH.to_owned(),
        messages: Vec::new(),
#[cfg(target_arch = "wasm32")]
        changed: ArcTrigger::new(),
    });
}

/// Changes the language. A message that the catalogue lacks stays English.
pub fn set(tag: &str, catalogue: &str) {
    CURRENT.with_borrow_mut(|current| {
        current.tag = tag.to_owned();
        current.messages = catalogue
            .split_terminator('\n')
            .map(str::to_owned)
            .collect();
        #[cfg(target_arch = "wasm32")]
        current.changed.notify();
    });
}

fn read<T>(read: impl FnOnce(&Current) -> T) -> T {
    CURRENT.with_borrow(|current| {
        #[cfg(target_arch = "wasm32")]
        current.changed.track();
        read(current)
    })
}

/// Such as `pt-BR`. Tracked.
pub fn tag() -> String {
    read(|current| current.tag.clone())
}

/// Tracked.
pub(super) fn message(index: usize) -> Option<String> {
    read(|current| current.messages.get(index).cloned())
}

/// A catalogue's first message says so. Tracked.
pub fn is_right_to_left() -> bool {
    message(0).is_some_and(|direction| direction == "rtl")
}
