use leptos::prelude::*;

/// One of the symbols in `index.html`, named with its `#`.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=name />
        </svg>
    }
}
