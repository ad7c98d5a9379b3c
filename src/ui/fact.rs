//! A labelled figure in a description list.

use leptos::prelude::*;

#[component]
pub fn Fact(label: &'static str, value: String) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
        </div>
    }
}
