//! Remembering and applying the settings.

use leptos::prelude::*;

use super::Controller;
use crate::browser::{look, page};
use crate::save::Setting;
use crate::ui::lazy::{self, Errand};

impl Controller {
    /// Changes one setting and remembers it.
    pub(in crate::ui) fn choose(self, setting: Setting, choice: &str) {
        let mut settings = self.settings.get_untracked();
        settings.set(setting, choice);
        self.with_keeper(|keeper| keeper.set_settings(settings));
        self.settings.set(settings);
        self.apply_settings();
    }

    pub(super) fn apply_settings(self) {
        let settings = self.settings.get_untracked();
        if let Some(root) = page::find(":root") {
            for setting in Setting::ALL {
                _ = root.set_attribute(&format!("data-{}", setting.name()), settings.get(setting));
            }
        }
        look::tint_browser(settings.get(Setting::Theme));
        let needs_extras = settings.wants_blocks()
            || settings.is_on(Setting::Sound)
            || settings.is_on(Setting::Vibration);
        if needs_extras || self.companion().is_some() {
            lazy::send(self, Errand::FollowSettings);
        }
    }
}
