//! Picks the reader for a file.

use game::untrusted::number;

use super::first_bytes::LONGEST_SEARCHED;
use super::meter::Meter;
use super::text::{self, head};
use super::{Format, Opened, OpenedGame, Refusal};
use super::{andstatus, backup, boards, links, replays, rpl1};
use crate::formats::reader::unseeded;
use crate::formats::{self, game_text, older_replay, original_save, verse};

/// The formats that begin with a mark of their own, and so are found after any other text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Backup,
    GameFile,
    Andstatus,
    ReplayLink,
    Rpl1,
    Verse,
    OlderVerse,
}

/// Whether a text begins with a mark.
type Begins = fn(&str) -> bool;

const MARKS: [(Mark, Begins); 7] = [
    (Mark::Backup, |it| is_header(it, formats::backup::MAGIC)),
    (Mark::GameFile, |it| is_header(it, game_text::MAGIC)),
    (Mark::Andstatus, andstatus::begins),
    (Mark::ReplayLink, |it| it.starts_with("replay=")),
    (Mark::Rpl1, |it| it.starts_with(rpl1::PREFIX)),
    (Mark::Verse, verse::begins),
    (Mark::OlderVerse, older_replay::begins),
];

pub(super) async fn read(bytes: Vec<u8>, meter: &Meter) -> Result<Opened, Refusal> {
    if rpl1::is_binary(&bytes) {
        return Ok(rpl1::read(&bytes, meter).await?.into());
    }
    let mut text = text::normalised(&text::decode(&bytes), meter).await;
    if let Some(symbols) = replays::one_symbol_a_byte(&bytes, &text) {
        text = text::normalised(&symbols, meter).await;
    }
    drop(bytes);
    if text.trim_start().is_empty() {
        return Err(Refusal::Empty);
    }
    if let Some((mark, at)) = find_mark(&text) {
        return marked(mark, &text, at, meter).await;
    }
    match (unmarked(&text, meter).await, older_replay::find(&text)) {
        // What read like a title is a damaged replay, or one with spaces among its first moves.
        (Err(_), Some(at)) => marked(Mark::OlderVerse, &text, at, meter).await,
        (result, _) => result,
    }
}

async fn marked(mark: Mark, whole: &str, at: usize, meter: &Meter) -> Result<Opened, Refusal> {
    let (before, text) = whole.split_at(at);
    let text = text::without_margin(before, text);
    Ok(match mark {
        Mark::GameFile if !backup::has_last_line(&text) => {
            backup::game_file(&text, meter).await?.into()
        }
        Mark::Backup | Mark::GameFile => Opened::Backup(backup::read(&text, meter).await?),
        Mark::Andstatus => andstatus::read(&text, meter).await?.into(),
        Mark::ReplayLink => unmarked(whole, meter).await?,
        _ => replays::read(mark, before, &text, meter).await?.into(),
    })
}

/// From the most certain format to the least.
async fn unmarked(text: &str, meter: &Meter) -> Result<Opened, Refusal> {
    if let Some(opened) = links::read(text, meter).await? {
        return Ok(opened);
    } else if text.len() > LONGEST_SEARCHED {
        return Err(Refusal::TooMuchText);
    }
    let opened = match original_save(text) {
        // Other programs call an array of values a grid too.
        Some(Err(refusal)) if !text.contains("cells") => boards::read(text).or(Err(refusal)),
        Some(result) => result,
        None => boards::read(text),
    };
    opened.map(Opened::from).map_err(|refusal| match refusal {
        Refusal::Unrecognised if text.split_whitespace().any(links::is_address) => {
            Refusal::LinkWithoutGame
        }
        other => other,
    })
}

fn original_save(text: &str) -> Option<Result<OpenedGame, Refusal>> {
    let json = text::as_json(text);
    let best = original_save::best_score(&json);
    let Some(position) = original_save::position(&json) else {
        // The original removes its save when a game ends.
        return best.map(|best| Err(Refusal::BestScoreOnly(best)));
    };
    // The text as it came has the lines that an error should name.
    let position = position.or_else(|refusal| original_save::position(text).ok_or(refusal)?);
    let opened = |game| OpenedGame {
        best,
        ..OpenedGame::new(Format::OriginalSave, game)
    };
    Some(position.and_then(|start| Ok(opened(unseeded(start)?))))
}

/// The first mark that begins a word, and its place.
pub(super) fn find_mark(text: &str) -> Option<(Mark, usize)> {
    let mut previous = ' ';
    head(text, LONGEST_SEARCHED)
        .char_indices()
        .find_map(|(at, next)| {
            let begins_word = !previous.is_alphanumeric() && !"-_/".contains(previous);
            previous = next;
            Some((begins_word.then(|| mark_at(&text[at..]))??, at))
        })
}

pub(super) fn mark_at(text: &str) -> Option<Mark> {
    let (mark, _) = MARKS.into_iter().find(|(_, begins)| begins(text))?;
    let word = head(text, 200).split_whitespace().next()?;
    let is_file_name = [".txt", ".vrs"].iter().any(|ending| word.contains(ending));
    (mark == Mark::Andstatus || !is_file_name).then_some(mark)
}

/// Whether this is the first line of one of our files, even if its version is damaged.
fn is_header(text: &str, magic: &str) -> bool {
    let Some(rest) = text.strip_prefix(magic) else {
        return false;
    };
    // In the first bytes of what a console printed, a line still ends in an escape.
    let mut lines = head(rest, 200).split(['\n', '\r', '\\']).map(str::trim);
    lines.next().and_then(number).is_some() || lines.next().is_some_and(|it| it.starts_with("id "))
}
