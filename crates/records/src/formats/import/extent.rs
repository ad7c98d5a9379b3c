//! Finds where a replay ends, though it may be wrapped and have a signature after it.
//!
//! Letters are moves too, so the last line cannot always be told from text by its looks. There are
//! then several ends, and the reader takes the longest that is a legal game.

use super::meter::Meter;
use super::{Refusal, marker, quoting};
use crate::formats::limits::FIRST_BYTES;

/// No program wraps narrower, and few words are as long.
pub(super) const NARROWEST_WRAP: usize = 40;
const WIDEST_WRAP: usize = 133;
/// How many times each byte of a line is looked at.
const WORK_PER_BYTE: usize = 8;
/// The widths at which mail programs and terminals break a long word.
pub(super) const WRAP_WIDTHS: [usize; 9] = [60, 64, 70, 72, 75, 76, 78, 79, 80];
/// After a line that was not wrapped, anything shorter is taken for initials.
const SHORTEST_STRAY_PIECE: usize = 8;

/// What the replay that `text` begins with may be, from the longest. `before` came before it.
pub(super) async fn candidates<'a>(
    before: &str,
    text: &'a str,
    meter: &Meter,
) -> Result<Vec<&'a str>, Refusal> {
    let (sure, doubtful) = ends(before, text, meter).await;
    let after = marker::head(&text[sure..], FIRST_BYTES);
    if after.lines().any(marker::begins_replay) {
        return Err(Refusal::SeveralGames);
    }
    let closer = quoting::closer(before);
    let mut candidates = Vec::new();
    for end in doubtful.into_iter().chain([sure]) {
        let whole = &text[..end];
        for candidate in [whole].into_iter().chain(before_words(whole)) {
            let inner = closer
                .as_ref()
                .and_then(|closer| before_closer(candidate, closer));
            candidates.push(inner.unwrap_or(candidate));
        }
    }
    Ok(candidates)
}

/// Where the lines that are surely the replay's end, and where one more that may be does.
async fn ends(before: &str, text: &str, meter: &Meter) -> (usize, Option<usize>) {
    let is_fenced = before.lines().any(is_fence);
    let mut lines = lines_with_ends(text).peekable();
    let (first, mut sure) = lines.next().unwrap_or_default();
    let indent = before
        .rsplit('\n')
        .next()
        .unwrap_or_default()
        .chars()
        .count();
    let width = first.chars().count();
    let mut last = match width {
        ..NARROWEST_WRAP if indent == 0 => LastLine::Narrow,
        _ if WRAP_WIDTHS.contains(&(indent + width)) => LastLine::Full,
        _ => LastLine::Unwrapped,
    };
    let mut is_double_spaced = false;
    while let Some((line, end)) = lines.next() {
        meter.pass_over(line.len() * WORK_PER_BYTE).await;
        let next = lines.peek().map(|next| next.0);
        let is_signature = line.trim_end() == "--" && next.is_some();
        let closes_fence = is_fenced && is_fence(line) && !next.is_some_and(is_fence);
        if is_signature || closes_fence || is_closing_tag(line) || marker::begins_replay(line) {
            break;
        }
        let is_apart = text[..sure].ends_with("\n\n");
        let is_within = next.is_some_and(|next| is_full_line(next) && !marker::begins_replay(next));
        if is_full_line(line) || is_within && !is_apart {
            (sure, last, is_double_spaced) = (end, LastLine::Full, is_apart);
            continue;
        }
        let is_text = could_be_text(line);
        let is_close = !is_apart || is_double_spaced;
        let may_belong = match last {
            LastLine::Narrow | LastLine::Full if is_close && !is_text => {
                sure = end;
                last = if last == LastLine::Full {
                    LastLine::Final
                } else {
                    last
                };
                continue;
            }
            LastLine::Narrow => is_close,
            LastLine::Full => is_close || !is_text,
            LastLine::Unwrapped if width < WIDEST_WRAP => is_close,
            LastLine::Unwrapped => !is_text && line.len() >= SHORTEST_STRAY_PIECE,
            LastLine::Final => false,
        };
        return (sure, may_belong.then_some(end));
    }
    (sure, None)
}

/// What the last line that is surely the replay's says of the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LastLine {
    /// Too short for any wrapping, so its lines were broken by hand.
    Narrow,
    /// As long as wrapped lines are, so more may follow.
    Full,
    /// The first, and of no width that programs wrap at.
    Unwrapped,
    /// The short piece after full ones.
    Final,
}

/// Each line that is not blank, and where the next such line begins.
fn lines_with_ends(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let line = text[start..].lines().next()?;
        let line_end = start + line.len();
        let rest = text[line_end..].trim_start();
        let blank = &text[line_end..text.len() - rest.len()];
        start = match blank.rfind('\n') {
            Some(last) if !rest.is_empty() => line_end + last + 1,
            _ => text.len(),
        };
        Some((line, start))
    })
}

fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line
        .strip_prefix("```")
        .or_else(|| line.strip_prefix("~~~"));
    language.is_some_and(|name| {
        name.trim_start_matches('`')
            .chars()
            .all(|c| c.is_ascii_lowercase())
    })
}

/// `</pre>` or a forum's `[/code]`.
fn is_closing_tag(line: &str) -> bool {
    let name = line
        .trim()
        .strip_prefix(['<', '['])
        .and_then(|tag| tag.strip_prefix('/'));
    let name = name.and_then(|name| name.strip_suffix(['>', ']']));
    name.is_some_and(|name| name.len() >= 3 && name.bytes().all(|b| b.is_ascii_alphabetic()))
}

fn is_full_line(line: &str) -> bool {
    line.len() >= NARROWEST_WRAP && !could_be_text(line)
}

/// Whether the line looks like words, an address, a rule or markup.
pub(super) fn could_be_text(line: &str) -> bool {
    let line = marker::head(line, 400).trim();
    let count = |is: fn(char) -> bool| line.chars().filter(|&c| is(c)).count();
    let length = count(|_| true);
    let is_rule = count(|c| "-_=*~`#+".contains(c)) == length;
    let is_address = line.is_ascii() && line.contains('.') && {
        let last = line
            .trim_end_matches(['>', '/'])
            .rsplit('.')
            .next()
            .unwrap_or_default();
        line.contains("://") || last.len() >= 2 && last.bytes().all(|b| b.is_ascii_lowercase())
    };
    count(|c| c == ' ') * 14 > length
        || count(|c| c > '\u{24f}' && c != char::REPLACEMENT_CHARACTER) * 2 > length
        || is_rule
        || is_address
        || length < NARROWEST_WRAP && is_word(line)
}

/// Letters in lower case after the first, with any punctuation around them.
fn is_word(word: &str) -> bool {
    let letters = word.trim_matches(|c: char| !c.is_alphanumeric());
    let is_letter = |c: char| c.is_alphabetic() || "'’-".contains(c);
    letters.chars().all(is_letter) && !letters.chars().skip(1).any(char::is_uppercase)
}

/// The text without the words that end its last line, as in `… what a game!`.
fn before_words(text: &str) -> Option<&str> {
    let text = text.trim_end();
    let line_start = text.rfind('\n').map_or(0, |end| end + 1);
    let (_, words) = text[line_start..].split_once(' ')?;
    let is_plain = |word: &str| word.bytes().filter(u8::is_ascii_lowercase).count() >= 3;
    let is_number = |word: &str| {
        word.bytes()
            .all(|b| b.is_ascii_digit() || b.is_ascii_punctuation())
    };
    let are_words = words
        .split(' ')
        .all(|word| is_word(word) || is_number(word));
    (are_words && words.split(' ').any(is_plain)).then(|| &text[..text.len() - words.len() - 1])
}

fn before_closer<'a>(text: &'a str, closer: &str) -> Option<&'a str> {
    let text = text.trim_end().trim_end_matches(['.', ',', ';', '!', '?']);
    text.strip_suffix(closer)
}
