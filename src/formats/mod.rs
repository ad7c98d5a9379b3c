//! Text in, validated games out, and back again.

pub mod backup;
pub mod board_code;
pub mod game_text;
pub mod import;
pub mod link;
pub mod moves;
pub mod older_replay;
pub mod original_save;
pub mod replay_link;
pub mod verse;

mod bits;
mod reader;

/// A short piece of outside text, safe to quote in a message of any length.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = chars.by_ref().take(24).collect();
    if chars.next().is_some() {
        short.push('…');
    }
    short
}

/// A character of outside text, as a message can show it.
fn visible(found: char) -> char {
    if found.is_control() {
        char::REPLACEMENT_CHARACTER
    } else {
        found
    }
}

/// A whole number of plain digits.
pub(crate) fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}
