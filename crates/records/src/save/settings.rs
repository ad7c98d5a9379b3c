use game::frame::View;

/// One thing that the player can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Light, dark or the system's.
    Theme,
    /// How fast tiles move.
    Speed,
    /// Whether the direction buttons show. `auto` shows them on touch screens.
    Buttons,
    /// Where a swipe may start. `auto` is anywhere on a page that does not scroll.
    Swipe,
    /// Whether keys that type a character do anything.
    Letters,
    /// Whether moves make a sound.
    Sound,
    /// Whether moves vibrate.
    Vibration,
    /// The flat or the 3D board.
    View,
}

impl Setting {
    /// Every setting.
    pub const ALL: [Self; 8] = [
        Self::Theme,
        Self::Speed,
        Self::Buttons,
        Self::Swipe,
        Self::Letters,
        Self::Sound,
        Self::Vibration,
        Self::View,
    ];

    /// Its stored name. The style sheets see the choice as `data-NAME` on the root element.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Theme => "theme",
            Self::Speed => "speed",
            Self::Buttons => "buttons",
            Self::Swipe => "swipe",
            Self::Letters => "letters",
            Self::Sound => "sound",
            Self::Vibration => "vibration",
            Self::View => "board",
        }
    }

    /// What it can be, the default first.
    pub const fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Theme => &["system", "light", "dark"],
            Self::Speed => &["normal", "fast", "off"],
            Self::Buttons => &["auto", "on", "off"],
            Self::Swipe => &["auto", "board", "screen"],
            Self::Letters => &["on", "off"],
            Self::Sound | Self::Vibration => &["off", "on"],
            Self::View => const { &[View::Flat.name(), View::Blocks.name()] },
        }
    }
}

/// How fast tiles move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// As designed.
    Normal,
    /// For fast play.
    Fast,
    /// They are in place at once.
    Off,
}

impl Speed {
    /// The length of a slide on the flat board: `--slide` in the style sheet.
    pub const fn slide_millis(self) -> u32 {
        match self {
            Self::Normal => 100,
            Self::Fast => 60,
            Self::Off => 0,
        }
    }
}

/// A choice for every [`Setting`], and whether the clock shows.
///
/// ```
/// use records::save::{Setting, Settings};
///
/// let mut settings = Settings::read("theme=dark from-a-later-version=on");
/// settings.set(Setting::Sound, "on");
/// assert_eq!(settings.get(Setting::Theme), "dark");
/// assert_eq!(Settings::read(&settings.write()), settings);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    choices: [u8; Setting::ALL.len()],
    /// Not a `Setting`: callers may match on that enum and rely on the length of `Setting::ALL`.
    shows_clock: bool,
}

impl Settings {
    /// From `name=choice` words. Whatever is not understood keeps its default.
    pub fn read(text: &str) -> Self {
        Self::default().with(text)
    }

    /// These settings, changed by whatever is understood of such words.
    pub(crate) fn with(mut self, text: &str) -> Self {
        for (name, choice) in text.split(' ').filter_map(|word| word.split_once('=')) {
            if let Some(&setting) = Setting::ALL.iter().find(|known| known.name() == name) {
                self.set(setting, choice);
            } else if name == "clock" {
                self.shows_clock = choice == "on";
            }
        }
        self
    }

    /// As `name=choice` words.
    pub fn write(self) -> String {
        let word = |&setting: &Setting| format!("{}={} ", setting.name(), self.get(setting));
        let words: String = Setting::ALL.iter().map(word).collect();
        words + if self.shows_clock { "clock=on " } else { "" }
    }

    /// One of the setting's [`choices`](Setting::choices).
    pub fn get(self, setting: Setting) -> &'static str {
        setting.choices()[usize::from(self.choices[setting as usize])]
    }

    /// Does nothing if `choice` is not one of the setting's.
    pub fn set(&mut self, setting: Setting, choice: &str) {
        if let Some(index) = setting.choices().iter().position(|&known| known == choice) {
            self.choices[setting as usize] = index as u8;
        }
    }

    /// Whether a switch is on.
    pub fn is_on(self, switch: Setting) -> bool {
        self.get(switch) == "on"
    }

    /// Whether every game shows its time, moves and splits. A race always does.
    pub const fn shows_clock(self) -> bool {
        self.shows_clock
    }

    /// Turns the clock on or off.
    pub const fn show_clock(&mut self, is_shown: bool) {
        self.shows_clock = is_shown;
    }

    /// How fast tiles move.
    pub fn speed(self) -> Speed {
        match self.get(Setting::Speed) {
            "off" => Speed::Off,
            "fast" => Speed::Fast,
            _ => Speed::Normal,
        }
    }

    /// Whether a swipe may start anywhere on the screen, even on a page that scrolls.
    pub fn swipes_anywhere(self) -> bool {
        self.get(Setting::Swipe) == "screen"
    }

    /// Whether the 3D board is chosen.
    pub fn wants_blocks(self) -> bool {
        self.get(Setting::View) == View::Blocks.name()
    }
}
