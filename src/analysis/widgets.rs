//! Controls that several parts of the panel use.

use leptos::prelude::*;

use crate::browser::label::live;
use crate::text::Label;

/// A part of the panel that opens when its title is pressed.
pub fn section(title: impl Fn() -> String + Send + Sync + 'static, content: AnyView) -> AnyView {
    view! {
        <details>
            <summary>{live(title)}</summary>
            <div class="content">{content}</div>
        </details>
    }
    .into_any()
}

/// A labelled drop-down list of small numbers, which follows the one that is chosen.
pub fn choice(
    label: Label,
    options: impl Fn() -> Vec<(u8, String)> + Send + 'static,
    chosen: impl Fn() -> u8 + Copy + Send + 'static,
    choose: impl Fn(u8) + 'static,
) -> AnyView {
    let option = move |(value, text): (u8, String)| {
        view! { <option value=value.to_string() prop:selected=move || chosen() == value>{text}</option> }
    };
    view! {
        <label class="field">
            <span>{label.text()}</span>
            <select aria-label=label.text() on:change=move |event| _ = event_target_value(&event).parse().map(&choose)>
                {move || options().into_iter().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}
