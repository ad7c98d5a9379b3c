use leptos::prelude::*;

use crate::browser::page;
use crate::save::Setting;
use crate::ui::Controller;
use crate::ui::extras::widgets::Segments;

/// Stored choices with their labels, in the order shown.
type Choices = &'static [(&'static str, &'static str)];

/// Each setting with its legend.
const LAYOUT: [(Setting, &str, Choices); 8] = [
    (Setting::View, "Board", &[("flat", "Flat"), ("3d", "3D")]),
    (
        Setting::Theme,
        "Theme",
        &[("system", "System"), ("light", "Light"), ("dark", "Dark")],
    ),
    (
        Setting::Speed,
        "Animation",
        &[("off", "Off"), ("fast", "Fast"), ("normal", "Normal")],
    ),
    (
        Setting::Buttons,
        "Direction buttons",
        &[("auto", "Auto"), ("on", "On"), ("off", "Off")],
    ),
    (
        Setting::Swipe,
        "Swipe area",
        &[("board", "Board"), ("screen", "Whole screen")],
    ),
    (Setting::Letters, "Letter keys", SWITCH),
    (Setting::Sound, "Sound", SWITCH),
    (Setting::Vibration, "Vibration", SWITCH),
];
const SWITCH: Choices = &[("off", "Off"), ("on", "On")];

#[component]
pub fn SettingsList(controller: Controller) -> impl IntoView {
    let row = move |(setting, legend, choices): (Setting, &'static str, Choices)| {
        let labels = choices.iter().map(|(_, label)| label.to_string()).collect();
        let chosen = Signal::derive(move || {
            let stored = controller.settings.get().get(setting);
            choices.iter().position(|(choice, _)| *choice == stored)
        });
        let choose = move |index: usize| controller.choose(setting, choices[index].0);
        view! { <Segments legend labels chosen choose /> }
    };
    let is_possible = |(setting, ..): &(Setting, _, _)| {
        *setting != Setting::Vibration || page::navigator_has("vibrate")
    };
    LAYOUT
        .into_iter()
        .filter(is_possible)
        .map(row)
        .collect_view()
}
