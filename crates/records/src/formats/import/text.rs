//! Bytes to plain text, however they were saved or quoted.

use std::borrow::Cow;

use game::untrusted::is_invisible;

use super::meter::{BYTES_PER_MOVE, Meter, Stretch};

/// The bytes that are normalised between two chances to pause.
const PIECE: usize = 32 * 1024;
/// What a console may print before a string.
const LINES_BEFORE_STRING: usize = 20;

/// Whether the bytes begin with a byte order mark of UTF-16.
pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// UTF-8, or UTF-16 by its mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return String::from_utf8_lossy(rest),
    };
    let units = rest.chunks(2).map(|it| it.try_into().map_or(0xfffd, unit));
    String::from_utf16_lossy(&Vec::from_iter(units)).into()
}

/// The text with plain spaces, digits and line ends, and without invisible characters. Of a string
/// that a console has printed with escapes, its content.
pub(super) async fn normalised(text: &str, meter: &Meter) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    let mut last = ' ';
    while !rest.is_empty() {
        let piece;
        (piece, rest) = rest.split_at(rest.floor_char_boundary(PIECE));
        for next in piece.chars().filter(|&c| c != '\0') {
            match next {
                '\n' if last == '\r' => {}
                '\r' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
                '\u{a0}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
                // Full-width forms, as East Asian keyboards type digits and commas.
                '！'..='～' => plain.push(char::from((next as u32 - 0xfee0) as u8)),
                _ if !next.is_ascii() && is_invisible(next) => {}
                _ => plain.push(next),
            }
            last = next;
        }
        let progress = Stretch::DECODING.at(text.len() - rest.len(), text.len());
        meter.spend(PIECE / BYTES_PER_MOVE, progress).await;
    }
    let content = plain.lines().take(LINES_BEFORE_STRING).find_map(unescaped);
    content.unwrap_or(plain)
}

fn unescaped(line: &str) -> Option<String> {
    let line = line.trim_matches(['<', '>', '←', ' ', ';']);
    let quote = line.chars().next().filter(|&c| "\"'`".contains(c))?;
    let inner = line[1..]
        .strip_suffix(quote)
        .filter(|it| it.contains('\\'))?;
    let json = match quote {
        '"' => line.to_owned(),
        _ => {
            let inner = inner.replace(&format!("\\{quote}"), &line[..1]);
            format!("\"{}\"", inner.replace('"', "\\\""))
        }
    };
    Some(
        serde_json::from_str::<String>(&json)
            .ok()?
            .replace('\r', ""),
    )
}

/// `text` without the indent or `> ` on each line that `before` ends in.
pub(super) fn without_margin<'a>(before: &str, text: &'a str) -> Cow<'a, str> {
    let margin = before.rsplit('\n').next().unwrap_or_default();
    if margin.is_empty() || !margin.chars().all(|c| "> \t".contains(c)) {
        return text.into();
    }
    let inner = |line: &'a str| {
        let bare = line.strip_prefix(margin);
        bare.or_else(|| line.strip_prefix(margin.trim_end()))
            .unwrap_or(line)
    };
    text.split_inclusive('\n').map(inner).collect()
}

/// JSON needs no line end, so one may be from wrapping, as a `>` after it is from a reply.
/// Curly quotes are an editor's.
pub(super) fn as_json(text: &str) -> String {
    let lines = text.lines().map(|line| line.trim_start_matches(['>', ' ']));
    lines.collect::<String>().replace(['“', '”'], "\"")
}

/// Without what sentences and markup put around a link or a number.
pub(super) fn bare(word: &str) -> &str {
    word.trim_matches(|c: char| c.is_whitespace() || "\"'`“”‘’„«»<>()[]{}.,;!?*".contains(c))
}

/// Whether most of a line is words, as opposed to the symbols of a replay or a link.
pub(super) fn is_prose(line: &str) -> bool {
    let line = head(line, 400).trim();
    let is_phrase = line.contains(' ');
    let words = line.split(' ');
    let words = words.filter(|word| is_word(word) || is_phrase && is_number(word));
    words.map(|word| word.len() + 1).sum::<usize>() * 2 > line.len() + 1
}

/// An address, a rule, or letters whose case is that of a word, with any punctuation around them.
pub(super) fn is_word(word: &str) -> bool {
    let letters = word.trim_matches(|c: char| c.is_ascii_punctuation());
    let is_letter = |c: char| c.is_alphabetic() || c > 'ɏ' && c != '\u{fffd}' || "'-.@".contains(c);
    let mut rest = letters.chars().skip(1).peekable();
    word.contains("://")
        || word.len() > 2 && word.bytes().all(|it| b"-_=*~`#".contains(&it))
        || (rest.peek().is_some() || letters.len() > 2)
            && (!rest.any(char::is_uppercase) || letters.bytes().all(|it| it.is_ascii_uppercase()))
            && letters.chars().all(is_letter)
}

pub(super) fn is_number(word: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    word.contains(is_digit) && word.chars().all(|c| is_digit(c) || ".,:+-()!".contains(c))
}

pub(super) fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
