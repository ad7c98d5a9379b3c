use leptos::prelude::*;

use crate::browser::files;
use crate::save::Setting;
use crate::ui::Controller;
use crate::ui::extras::widgets::Segments;

/// Each setting's legend, and its stored choices in the order shown, with their labels.
const LAYOUT: [(Setting, &str, &[(&str, &str)]); 8] = [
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
const SWITCH: &[(&str, &str)] = &[("off", "Off"), ("on", "On")];

#[component]
pub fn SettingsList(controller: Controller) -> impl IntoView {
    let row =
        move |(setting, legend, choices): (Setting, &'static str, &'static [(&str, &str)])| {
            let labels = choices.iter().map(|(_, label)| label.to_string()).collect();
            let chosen = Signal::derive(move || {
                let stored = controller.settings.get().get(setting);
                choices.iter().position(|(choice, _)| *choice == stored)
            });
            let choose = move |index: usize| controller.choose(setting, choices[index].0);
            view! { <Segments legend labels chosen choose /> }
        };
    let is_possible = |(setting, ..): &(Setting, _, _)| {
        *setting != Setting::Vibration || files::navigator_has("vibrate")
    };
    LAYOUT
        .into_iter()
        .filter(is_possible)
        .map(row)
        .collect_view()
}
