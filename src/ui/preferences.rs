//! The settings, to read and to choose.

use leptos::prelude::*;
use records::save::{Setting, Settings};

use super::games::Games;

#[derive(Clone, Copy)]
pub struct Preferences {
    pub(super) settings: RwSignal<Settings>,
    pub(super) games: Games,
}

impl Preferences {
    /// Tracked.
    pub fn get(self) -> Settings {
        self.settings.get()
    }

    /// Changes one setting and remembers it.
    pub fn choose(self, setting: Setting, choice: &str) {
        self.change(|settings| settings.set(setting, choice));
    }

    /// Turns the clock on or off, and remembers it.
    pub fn show_clock(self, is_shown: bool) {
        self.change(|settings| settings.show_clock(is_shown));
    }

    fn change(self, change: impl FnOnce(&mut Settings)) {
        self.games.act(|player| {
            let mut settings = player.settings();
            change(&mut settings);
            player.set_settings(settings);
        });
    }
}
