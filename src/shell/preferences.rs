//! The settings, to read and to choose.

use records::save::Settings;

use super::games::Games;
use crate::browser::lasting::Watched;

#[derive(Clone, Copy)]
pub struct Preferences {
    pub(crate) settings: Watched<Settings>,
    pub(crate) games: Games,
}

impl Preferences {
    /// Tracked.
    pub fn get(self) -> Settings {
        self.settings.get()
    }

    /// Changes the settings and remembers them.
    pub fn change(self, change: impl FnOnce(&mut Settings)) {
        self.games.act(|player| {
            let mut settings = player.settings();
            change(&mut settings);
            player.set_settings(settings);
        });
    }
}
