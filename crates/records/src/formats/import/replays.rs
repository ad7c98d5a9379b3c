//! Reads the replays that are one run of symbols, which may be wrapped and have words after it.

use game::untrusted::excerpt;

use super::meter::{Meter, Stretch};
use super::readers::{Mark, find_mark, mark_at};
use super::text::{is_number, is_prose, is_word};
use super::{Format, OpenedGame, Refusal, is_utf16, rpl1};
use crate::formats::{older_replay, verse};

/// No program wraps a line narrower or wider.
const WRAPPED: std::ops::RangeInclusive<usize> = 40..=132;
/// So many symbols that are no word are not legal moves by chance.
const BEYOND_CHANCE: usize = 8;

/// 2048verse writes one byte a symbol, as in Latin-1. `None` unless `text` is such a file misread.
pub(super) fn one_symbol_a_byte(bytes: &[u8], text: &str) -> Option<String> {
    let misread = text.matches(char::REPLACEMENT_CHARACTER).count();
    let is_replay = || match find_mark(text) {
        Some((mark, _)) => matches!(mark, Mark::Verse | Mark::OlderVerse),
        None => older_replay::find(text).is_some(),
    };
    let is_bytes = misread > 0
        && !is_utf16(bytes)
        && is_replay()
        && misread * 2 >= text.chars().filter(|c| !c.is_ascii()).count();
    // Windows keeps the older replay's one symbol beyond Latin-1 at this byte.
    let symbol = |&byte: &u8| if byte == 0x83 { 'ƒ' } else { byte.into() };
    is_bytes.then(|| bytes.iter().map(symbol).collect())
}

/// `text` begins with the replay, and `before` came before it.
///
/// Letters are moves too, so words after it are told from its last piece by playing them.
pub(super) async fn read(
    mark: Mark,
    before: &str,
    text: &str,
    meter: &Meter,
) -> Result<OpenedGame, Refusal> {
    let (sure, doubtful) = extent(before, text, meter).await?;
    let without = play(mark, before, &text[..sure], meter).await;
    let Some(end) = doubtful else {
        return without;
    };
    let piece = text[sure..end].trim();
    // In the older replay a space is a move, so it sets no word apart.
    let is_moves = mark == Mark::OlderVerse && text[sure..].starts_with(' ')
        || piece.len() >= BEYOND_CHANCE && !is_prose(piece);
    match (play(mark, before, &text[..end], meter).await, without) {
        (Ok(with), Ok(without)) if with != without && !is_moves => {
            Err(Refusal::WordOrMoves(excerpt(piece)))
        }
        (with, without) => with.or(without),
    }
}

/// Where what is surely the replay ends, and where a piece after that ends which may belong to it.
async fn extent(
    before: &str,
    text: &str,
    meter: &Meter,
) -> Result<(usize, Option<usize>), Refusal> {
    let is_fenced = before.contains("```") || before.contains("~~~");
    let (mut end, mut sure, mut doubtful) = (0, 0, None);
    // Whether the last line may have been broken off, and whether a fence or signature has begun.
    let (mut is_open, mut is_closed) = (false, false);
    let mut is_narrow = false;
    for line in text.split_inclusive('\n') {
        let (is_first, width) = (end == 0, line.trim_end().chars().count());
        end += line.len();
        meter.pass_over(line.len()).await;
        is_narrow |= is_first && width < *WRAPPED.start();
        is_closed |= line == "-- \n"
            || is_fenced && width < 6 && (line.starts_with("```") || line.starts_with("~~~"));
        let (is_long, is_figure) = (width >= *WRAPPED.start(), is_number(line.trim()));
        if is_first {
            (sure, is_open) = (end, width <= *WRAPPED.end());
        } else if let Some(Mark::Verse | Mark::OlderVerse | Mark::Rpl1) = mark_at(line) {
            return Err(Refusal::SeveralGames);
        } else if is_closed {
        } else if width == 0 {
            (sure, is_open) = (if doubtful.is_none() { end } else { sure }, false);
        } else if (is_long || is_open && !is_figure) && !is_prose(line) {
            (sure, doubtful, is_open) = (end, None, is_narrow || is_long);
        } else {
            (doubtful, is_open) = (doubtful.or(Some(end)), is_open && is_narrow && is_figure);
        }
    }
    // Words on the replay's own last line, as in `… what a game!`.
    let replay = text[..sure].trim_end();
    let words = replay.split_once(' ').unwrap_or_default().1.rsplit(' ');
    let words = Vec::from_iter(words.take_while(|it| it.len() < 2 || is_word(it) || is_number(it)));
    if words.iter().any(|it| is_word(it)) {
        let length: usize = words.iter().map(|it| it.len() + 1).sum();
        return Ok((replay.len() - length, Some(sure)));
    }
    // A blank line sets words apart, unless one follows every line.
    let is_apart = text[..sure].ends_with("\n\n") && !replay.contains("\n\n");
    Ok((
        sure,
        doubtful.filter(|&end| !is_apart || !is_prose(&text[sure..end])),
    ))
}

async fn play(mark: Mark, before: &str, text: &str, meter: &Meter) -> Result<OpenedGame, Refusal> {
    let sentence = text.trim_end().trim_end_matches(['.', ',', ';', '!']);
    let quoted = closer(before).and_then(|closer| sentence.strip_suffix(&closer));
    let bare = quoted.unwrap_or(sentence.trim_end_matches(')'));
    let (format, game) = match mark {
        Mark::Verse => {
            let (start, mut reader) = verse::open(bare)?;
            (
                Format::Verse,
                meter.replay(start, &mut reader, Stretch::READING).await,
            )
        }
        // Its symbols include all punctuation.
        Mark::OlderVerse => {
            let (start, mut reader) = older_replay::open(quoted.unwrap_or(text))?;
            (
                Format::OlderVerse,
                meter.replay(start, &mut reader, Stretch::READING).await,
            )
        }
        _ => return rpl1::read_text(bare, meter).await,
    };
    Ok(OpenedGame::new(format, game?))
}

/// What closes the quote, bracket or markup that `before` ends in.
fn closer(before: &str) -> Option<String> {
    let tag = |open, close| {
        let (_, name) = before.strip_suffix(close)?.rsplit_once(open)?;
        Some(format!("{open}/{name}{close}"))
    };
    let closing = |opener| {
        let mut pairs = "\"'`*“‘„«(<[".chars().zip("\"'`*”’“»)>]".chars());
        Some(pairs.find(|pair| pair.0 == opener)?.1)
    };
    let marks: String = before.chars().rev().take(3).map_while(closing).collect();
    let marks = Some(marks).filter(|it| !it.is_empty());
    marks.or_else(|| tag('<', '>')).or_else(|| tag('[', ']'))
}
