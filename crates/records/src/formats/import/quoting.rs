//! Undoes what a console or a mail program does to a text that it quotes.

use std::str::Chars;

use super::marker;
use super::meter::Meter;
use crate::formats::limits::FIRST_BYTES;

/// The characters between two chances to pause.
const PIECE: usize = 16 * 1024;
/// What messages and markup put around a link or a code.
const WRAPPING: &str = "\"'`“”‘’„«»<>()[].,;!?*";
const PAIRS: [(char, char); 10] = [
    ('"', '"'),
    ('\'', '\''),
    ('`', '`'),
    ('“', '”'),
    ('‘', '’'),
    ('„', '“'),
    ('«', '»'),
    ('(', ')'),
    ('<', '>'),
    ('[', ']'),
];

pub(super) fn strip_wrapping(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || WRAPPING.contains(c))
}

/// What closes the quote, bracket or markup that `before` ends in.
pub(super) fn closer(before: &str) -> Option<String> {
    let tag = |open, close| {
        let (_, name) = before.strip_suffix(close)?.rsplit_once(open)?;
        Some(format!("{open}/{name}{close}"))
    };
    let run = ["```", "**"].into_iter().find(|run| before.ends_with(run));
    let pair = PAIRS.iter().find(|pair| before.ends_with(pair.0));
    let mark = run.map(String::from).or(pair.map(|pair| pair.1.into()));
    mark.or_else(|| tag('<', '>')).or_else(|| tag('[', ']'))
}

pub(super) fn is_closer(found: char) -> bool {
    PAIRS.iter().any(|pair| pair.1 == found)
}

/// The text from the first line that is one string with escapes, as a console prints it, with
/// that string's content in its place.
pub(super) async fn unescaped(text: &str, meter: &Meter) -> Option<String> {
    let mut start = 0;
    for line in marker::head(text, FIRST_BYTES).split_inclusive('\n') {
        let printed = line.trim_start_matches(['<', '>', '←', ' ']);
        if printed.starts_with(['"', '\'', '`']) && printed.contains('\\') {
            let rest = &text[start + line.len() - printed.len()..];
            // Before it there can be a title, but not the start of a replay or of JSON.
            let is_first =
                !text[..start].contains(['{', '[']) && marker::find(&text[..start]).is_none();
            return if is_first {
                literal(rest, meter).await
            } else {
                None
            };
        }
        start += line.len();
    }
    None
}

async fn literal(text: &str, meter: &Meter) -> Option<String> {
    let mut chars = text.chars();
    let quote = chars.next()?;
    let mut content = String::new();
    for count in 1_usize.. {
        match chars.next() {
            // What is cut short is for the reader to name.
            None => return Some(content),
            Some('\\') => content.extend(Some(escaped(&mut chars, quote)?).filter(|&c| c != '\r')),
            Some('\n') => {}
            Some(next) if next == quote => break,
            Some(next) => content.push(next),
        }
        if count.is_multiple_of(PIECE) {
            meter.pass_over(PIECE).await;
        }
    }
    let after = chars.as_str().trim_start_matches([' ', ';', ',']);
    (after.is_empty() || after.starts_with('\n')).then(|| content + after)
}

fn escaped(chars: &mut Chars<'_>, quote: char) -> Option<char> {
    let mut next = || chars.find(|&c| c != '\n');
    let digits = match next()? {
        'n' => return Some('\n'),
        'r' => return Some('\r'),
        't' => return Some('\t'),
        same if same == quote || same == '\\' => return Some(same),
        '/' if quote == '"' => return Some('/'),
        '$' if quote == '`' => return Some('$'),
        'x' => 2,
        'u' => 4,
        _ => return None,
    };
    let code = (0..digits).try_fold(0, |code, _| Some(code * 16 + next()?.to_digit(16)?))?;
    Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
}

/// The text from `at`, without the indent or `> ` that its first line has. `None` if it has none.
pub(super) async fn without_margin(text: &str, at: usize, meter: &Meter) -> Option<String> {
    let margin = text[..at].rsplit('\n').next()?;
    if margin.is_empty() || !margin.chars().all(|c| "> \t".contains(c)) {
        return None;
    }
    let mut content = String::new();
    for line in text[at..].split_inclusive('\n') {
        let inner = line
            .strip_prefix(margin)
            .or_else(|| line.strip_prefix(margin.trim_end()));
        content.push_str(inner.unwrap_or(line));
        meter.pass_over(line.len()).await;
    }
    Some(content)
}
