//! Icons, and text that changes.

use std::sync::Arc;

use leptos::prelude::*;

use crate::text::Label;

/// One of the symbols in `index.html` or `src/menu/icons.svg`, named with its `#`.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=name />
        </svg>
    }
}

/// Text that follows the signals that it reads.
pub type Live = Arc<dyn Fn() -> String + Send + Sync>;

/// Leptos makes its rendering code anew for each type of closure, and once for this type.
pub fn live(text: impl Fn() -> String + Send + Sync + 'static) -> Live {
    Arc::new(text)
}

/// Text that follows the language.
pub fn label(label: Label) -> Live {
    live(move || label.text())
}
