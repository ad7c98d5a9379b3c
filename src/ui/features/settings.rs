//! The settings, and the list of languages.

use leptos::prelude::*;
use records::save::Setting;

use super::widgets::Segments;
use crate::browser::page;
use crate::text::more::*;
use crate::text::{self, Label};
use crate::ui::features::language::Language;
use crate::ui::preferences::Preferences;

/// Stored choices with their labels, in the order shown.
type Choices = &'static [(&'static str, Label)];

/// Each setting with its legend.
const LAYOUT: [(Setting, Label, Choices); 8] = [
    (
        Setting::View,
        SETTING_BOARD,
        &[("flat", CHOICE_FLAT), ("3d", CHOICE_BLOCKS)],
    ),
    (
        Setting::Theme,
        SETTING_THEME,
        &[
            ("system", CHOICE_SYSTEM),
            ("light", CHOICE_LIGHT),
            ("dark", CHOICE_DARK),
        ],
    ),
    (
        Setting::Speed,
        SETTING_ANIMATION,
        &[
            ("off", CHOICE_OFF),
            ("fast", CHOICE_FAST),
            ("normal", CHOICE_NORMAL),
        ],
    ),
    (
        Setting::Buttons,
        SETTING_BUTTONS,
        &[
            ("auto", CHOICE_AUTO),
            ("on", CHOICE_ON),
            ("off", CHOICE_OFF),
        ],
    ),
    (
        Setting::Swipe,
        SETTING_SWIPE,
        &[
            ("auto", CHOICE_AUTO),
            ("board", CHOICE_BOARD),
            ("screen", CHOICE_SCREEN),
        ],
    ),
    (Setting::Letters, SETTING_LETTERS, SWITCH),
    (Setting::Sound, SETTING_SOUND, SWITCH),
    (Setting::Vibration, SETTING_VIBRATION, SWITCH),
];
const SWITCH: Choices = &[("off", CHOICE_OFF), ("on", CHOICE_ON)];

#[component]
pub fn SettingsList(preferences: Preferences) -> impl IntoView {
    let row = move |(setting, legend, choices): (Setting, Label, Choices)| {
        let labels = choices.iter().map(|(_, label)| label.text()).collect();
        let chosen = Signal::derive(move || {
            let stored = preferences.get().get(setting);
            choices.iter().position(|(choice, _)| *choice == stored)
        });
        let choose = move |index: usize| preferences.choose(setting, choices[index].0);
        view! { <Segments legend labels chosen choose /> }
    };
    let is_possible = |(setting, ..): &(Setting, _, _)| {
        *setting != Setting::Vibration || page::navigator_has("vibrate")
    };
    view! {
        {LAYOUT.into_iter().filter(is_possible).map(row).collect_view()}
        <ClockSwitch preferences />
    }
}

#[component]
fn ClockSwitch(preferences: Preferences) -> impl IntoView {
    let labels = SWITCH.iter().map(|(_, label)| label.text()).collect();
    let chosen = Signal::derive(move || Some(preferences.get().shows_clock().into()));
    let choose = move |index: usize| preferences.show_clock(index == 1);
    view! { <Segments legend=SETTING_CLOCK labels chosen choose /> }
}

/// Each by its own name, for someone who cannot read the page.
#[component]
pub fn Languages(
    language: Language,
    on_chosen: impl Fn() + Copy + Send + 'static,
) -> impl IntoView {
    let current = text::language::tag();
    let choice = move |&(tag, name): &(&'static str, &'static str)| {
        let choose = move |_| {
            on_chosen();
            language.choose(tag.to_owned());
        };
        view! { <button lang=tag aria-pressed=(tag == current).to_string() on:click=choose>{name}</button> }
    };
    view! {
        <div class="languages">{text::NAMES.iter().map(choice).collect_view()}</div>
        <p class="aside">{TRANSLATED_BY_A_MODEL.text()}</p>
    }
}
