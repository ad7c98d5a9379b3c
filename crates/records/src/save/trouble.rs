use std::fmt;

use crate::formats::game_text::GameTextError;

/// Something about saving that the player should hear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Writes have begun to fail.
    Full,
    /// They work again, and nothing is unsaved.
    Recovered,
    /// A save could not be opened.
    Unreadable(GameTextError),
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full => f.write_str(
                "Storage is full, so the game cannot be saved. Play on: saving resumes when there is room.",
            ),
            Self::Recovered => f.write_str("The game is being saved again."),
            Self::Unreadable(GameTextError::Newer(_)) => f.write_str(
                "A saved game is from a newer version and was left untouched. Reload online to update.",
            ),
            Self::Unreadable(cause) => {
                write!(f, "The saved game is damaged and was set aside: {cause}.")
            }
        }
    }
}
