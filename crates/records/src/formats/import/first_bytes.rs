//! What can be told from the start of a file, before the rest is in memory.

use game::ReplayError;

use super::encoding::Encoding;
use super::marker::{self, Kind};
use super::{FileKind, Refusal, json, replays, rpl1};
use crate::formats::limits::{FIRST_BYTES, MAX_FILE_BYTES};

/// The longest file of a format that has no mark to look for, in UTF-16.
const LONGEST_UNMARKED: usize = 2 * json::LONGEST_OBJECT;

#[derive(Clone, Copy)]
pub(super) enum Content {
    Text(Encoding),
    Rpl1,
}

/// Refuses a file that need not be read any further. `first` is its first [`FIRST_BYTES`], or all
/// of a shorter one. What passes may still be refused by [`Opening`](super::Opening).
///
/// A file of more than 512 KB passes only if a recorded game or a backup begins in those bytes.
pub fn check_first_bytes(first: &[u8], file_length: u64) -> Result<(), Refusal> {
    let Content::Text(encoding) = content(first, file_length)? else {
        return Ok(());
    };
    if file_length <= LONGEST_UNMARKED as u64 {
        return Ok(());
    }
    let text = encoding.decode_at_once(&first[..first.len().min(FIRST_BYTES)]);
    // As a console prints them, lines and names end in escapes.
    let text = text.replace("\\n", "\n").replace("\\\"", "\"");
    match marker::find(&text) {
        Some(marker)
            if matches!(marker.kind, Kind::Backup | Kind::GameFile | Kind::Andstatus)
                && marker.is_sure =>
        {
            Ok(())
        }
        Some(marker) if marker.is_sure => check_replay_length(file_length),
        _ => Err(Refusal::Unrecognised),
    }
}

pub(super) fn content(first: &[u8], file_length: u64) -> Result<Content, Refusal> {
    if let Some(kind) = FileKind::of(first) {
        return Err(Refusal::OtherKind(kind));
    }
    if file_length > MAX_FILE_BYTES as u64 {
        return Err(Refusal::TooLarge);
    }
    if rpl1::is_binary(first) {
        return check_replay_length(file_length).map(|()| Content::Rpl1);
    }
    Encoding::guess(first)
        .map(Content::Text)
        .ok_or(Refusal::Unrecognised)
}

fn check_replay_length(file_length: u64) -> Result<(), Refusal> {
    if file_length > replays::LONGEST as u64 {
        return Err(ReplayError::TooLong.into());
    }
    Ok(())
}
