//! Finds where a recorded game or a backup begins, after a title or other text.

use game::untrusted::number;

use super::{andstatus, json, rpl1};
use crate::formats::limits::FIRST_BYTES;
use crate::formats::{backup, game_text, older_replay, verse};

/// More than a title, and enough of a replay's line to tell it from one.
const LONGEST_TITLE: usize = 200;

/// The formats that begin with a mark of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Backup,
    GameFile,
    Verse,
    OlderVerse,
    Rpl1,
    Andstatus,
    ReplayLink,
}

#[derive(Clone, Copy)]
pub(super) struct Marker {
    pub kind: Kind,
    /// Where it begins in the text.
    pub at: usize,
    /// If not, it is either damaged or only a title that reads like it.
    pub is_sure: bool,
}

/// The first sure marker near the start of the text, or else the first of the others.
pub(super) fn find(text: &str) -> Option<Marker> {
    let head = head(text, FIRST_BYTES);
    let mut doubtful = None;
    let mut previous = '\n';
    let mut begins_line = true;
    for (at, next) in head.char_indices() {
        let begins_word = !previous.is_alphanumeric() && !"-_/".contains(previous);
        if begins_word && let Some((kind, is_sure)) = kind_at(&text[at..]) {
            let marker = Marker { kind, at, is_sure };
            if is_sure {
                return Some(
                    andstatus_game(head)
                        .filter(|game| game.at < at)
                        .unwrap_or(marker),
                );
            }
            doubtful = doubtful.or(Some(marker).filter(|_| begins_line));
        }
        begins_line = next == '\n' || begins_line && !next.is_alphanumeric();
        previous = next;
    }
    andstatus_game(head).or(doubtful)
}

/// Whether a replay begins here, and so cannot be a wrapped line of another.
pub(super) fn begins_replay(text: &str) -> bool {
    matches!(
        kind_at(text),
        Some((Kind::Verse | Kind::OlderVerse | Kind::Rpl1, true))
    )
}

pub(super) fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

fn andstatus_game(head: &str) -> Option<Marker> {
    let at = json::start(head)?;
    let object = json::mended(&head[at..]);
    let names = [andstatus::LAST_POSITION, andstatus::OLDER_PLIES];
    let is_game = names
        .iter()
        .any(|name| object.contains(&format!("{name}\"")));
    is_game.then_some(Marker {
        kind: Kind::Andstatus,
        at,
        is_sure: true,
    })
}

fn kind_at(text: &str) -> Option<(Kind, bool)> {
    if !text.starts_with(|c: char| c.is_ascii_digit() || c == 'r' || c == 'R') {
        return None;
    }
    let line = head(text, LONGEST_TITLE).lines().next()?;
    if is_file_name(line) {
        return None;
    }
    let has_version = |rest: &str| {
        rest.strip_prefix(' ')
            .and_then(|v| number(v.trim()))
            .is_some()
    };
    Some(if let Some(rest) = line.strip_prefix(backup::MAGIC) {
        (Kind::Backup, has_version(rest))
    } else if let Some(rest) = line.strip_prefix(game_text::MAGIC) {
        (Kind::GameFile, has_version(rest))
    } else if line.starts_with(rpl1::PREFIX) {
        (Kind::Rpl1, true)
    } else if line.starts_with("replay=") {
        (Kind::ReplayLink, true)
    } else if verse::has_header(line) {
        let header = line.split_once('_').map(|(header, _)| header);
        (
            Kind::Verse,
            header.is_some_and(|header| !header.contains(' ')),
        )
    } else {
        let header = older_replay::header(line)?;
        if begins_replay(header.body.trim_start()) {
            return None;
        }
        // Titles are words apart, while a space is among the rarest records.
        let is_title = line.is_ascii() && line.trim_end().contains(' ');
        let has_tiles = older_replay::begins_with_tiles(header.body);
        if header.is_bare && (is_title || !has_tiles || header.body.trim_end().len() < 8) {
            return None;
        }
        let is_words = header.body.matches(' ').count() * 8 > header.body.len();
        (Kind::OlderVerse, has_tiles && !is_title && !is_words)
    })
}

fn is_file_name(line: &str) -> bool {
    let word = line.split(' ').next().unwrap_or_default();
    let mut endings = [".txt", ".vrs", ".json", ".rpl"].into_iter();
    word.is_ascii() && endings.any(|ending| word.contains(ending))
}
