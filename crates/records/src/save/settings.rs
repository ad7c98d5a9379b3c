//! What the player can choose, stored as `name=choice` words.

use game::frame::{Palette, View};

/// What one setting can be.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each with its stored word.
    const ALL: &[(Self, &str)];

    fn word(self) -> &'static str {
        let found = Self::ALL.iter().find(|(it, _)| *it == self);
        found.map_or("", |(_, word)| word)
    }

    /// Stays as it is if the word names no choice.
    fn take(&mut self, word: &str) {
        if let Some(&(choice, _)) = Self::ALL.iter().find(|(_, it)| *it == word) {
            *self = choice;
        }
    }
}

impl Choice for bool {
    const ALL: &[(Self, &str)] = &[(false, "off"), (true, "on")];
}

impl Choice for View {
    const ALL: &[(Self, &str)] = &[(Self::Flat, "flat"), (Self::Blocks, "3d")];
}

impl Choice for Palette {
    const ALL: &[(Self, &str)] = &[
        (Self::Warm, "warm"),
        (Self::Classic, "classic"),
        (Self::Clear, "clear"),
        (Self::Black, "black"),
    ];
}

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($choice:ident = $word:literal),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($choice),* }

        impl Choice for $name {
            const ALL: &[(Self, &str)] = &[$((Self::$choice, $word)),*];
        }
    )*};
}

choices! {
    Theme { System = "system", Light = "light", Dark = "dark" }
    /// How fast tiles move.
    Speed { Off = "off", Fast = "fast", Normal = "normal" }
    /// Whether the direction buttons show. `Auto` shows them on touch screens.
    Buttons { Auto = "auto", On = "on", Off = "off" }
    /// Where a swipe may start. `Auto` is anywhere on a page that does not scroll.
    SwipeArea { Auto = "auto", Board = "board", Screen = "screen" }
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

macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $choice:ty = $default:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Settings { $($(#[$doc])* pub $name: $choice,)* }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Settings {
            /// Each name with its choice. The style sheets see them as `data-NAME` on the root element.
            pub fn words(self) -> Vec<(&'static str, &'static str)> {
                vec![$((stringify!($name), self.$name.word()),)*]
            }

            fn take(&mut self, name: &str, word: &str) {
                match name {
                    $(stringify!($name) => self.$name.take(word),)*
                    _ => {}
                }
            }
        }
    };
}

// A field's name is its stored name.
settings! {
    theme: Theme = Theme::System,
    palette: Palette = Palette::Warm,
    speed: Speed = Speed::Normal,
    buttons: Buttons = Buttons::Auto,
    swipe: SwipeArea = SwipeArea::Auto,
    /// Whether keys that type a character do anything.
    letters: bool = true,
    sound: bool = false,
    vibration: bool = false,
    board: View = View::Flat,
    /// Whether every game shows its time, moves and splits. A race always does.
    clock: bool = false,
    undo: bool = true,
    /// Whether the coach takes back ruinous moves.
    coach: bool = false,
}

impl Settings {
    /// `None` leaves it to the system.
    pub fn is_dark(self) -> Option<bool> {
        let is_black = self.palette == Palette::Black;
        (is_black || self.theme != Theme::System).then_some(is_black || self.theme == Theme::Dark)
    }

    /// Whatever is not understood keeps its default.
    pub fn read(text: &str) -> Self {
        Self::default().with(text)
    }

    /// These settings, changed by whatever is understood of some words.
    pub(crate) fn with(mut self, text: &str) -> Self {
        for (name, word) in text.split(' ').filter_map(|it| it.split_once('=')) {
            self.take(name, word);
        }
        self
    }

    /// Keeps the stored words that a later release has added.
    pub(super) fn write_over(self, stored: &str) -> String {
        let mut text = self.write();
        for word in stored.split(' ') {
            if word
                .split_once('=')
                .is_some_and(|(name, _)| self.words().iter().all(|it| it.0 != name))
            {
                text = text + word + " ";
            }
        }
        text
    }

    pub fn write(self) -> String {
        let words = self.words().into_iter();
        words
            .map(|(name, word)| format!("{name}={word} "))
            .collect()
    }
}
