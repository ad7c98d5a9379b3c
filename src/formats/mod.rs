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

/// The 64-bit FNV-1a hash. It tells texts apart; it does not resist forgery.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    extend_fingerprint(0xcbf2_9ce4_8422_2325, bytes)
}

/// The fingerprint of the bytes that gave `hash`, followed by these.
fn extend_fingerprint(hash: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(hash, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// A whole number of plain digits.
pub(crate) fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}
