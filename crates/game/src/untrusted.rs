//! Text from a link, a file or storage: reading its numbers, and quoting it in a message.

/// A short piece of outside text, safe to quote in a message of any length.
pub fn excerpt(text: &str) -> String {
    let mut chars = text
        .chars()
        .map(|c| if c.is_control() { ' ' } else { visible(c) });
    let mut short: String = chars.by_ref().take(24).collect();
    if chars.next().is_some() {
        short.push('…');
    }
    short
}

/// A character of outside text, as a message can show it.
pub fn visible(found: char) -> char {
    if found.is_control() || is_invisible(found) {
        char::REPLACEMENT_CHARACTER
    } else {
        found
    }
}

/// Format characters, separators and fillers. They show nothing, and some reorder the text after them.
pub const fn is_invisible(found: char) -> bool {
    matches!(
        found as u32,
        0xad | 0x34f | 0x600..=0x605 | 0x61c | 0x6dd | 0x70f | 0x890 | 0x891 | 0x8e2
            | 0x115f | 0x1160 | 0x180b..=0x180f | 0x200b..=0x200f | 0x2028..=0x202e
            | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffb
            | 0x110bd | 0x110cd | 0x13430..=0x1343f | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a
            | 0xe0000..=0xe0fff
    )
}

/// A whole number of plain digits.
pub fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

pub fn yes_or_no(word: &str) -> Option<bool> {
    (word == "yes" || word == "no").then_some(word == "yes")
}
