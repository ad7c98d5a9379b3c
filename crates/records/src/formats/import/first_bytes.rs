//! What can be told from the start of a file, before the rest is in memory.

use game::ReplayError;
use infer::MatcherType;

use super::readers::{self, Mark};
use super::{MAX_FILE_BYTES, Refusal, decode, is_utf16, rpl1};

/// How much of a file [`check_first_bytes`] needs.
pub const FIRST_BYTES: usize = 64 * 1024;
/// Up to this length, a game or a board is found anywhere in a text.
pub(super) const LONGEST_SEARCHED: usize = 512 * 1024;
/// More than a replay of the longest game takes, in any encoding.
const LONGEST_REPLAY: u64 = 16 * 1024 * 1024;

/// A kind of file that is picked by mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileKind {
    #[error("rich text (RTF), not plain text")]
    RichText,
    #[error("an image")]
    Image,
    #[error("an archive, which must be unpacked first")]
    Archive,
    #[error("a PDF or office document, not plain text")]
    Document,
    #[error("a video or sound recording")]
    Recording,
    #[error("a web page")]
    WebPage,
}

/// Refuses a file that need not be read any further. `first` has at least its [`FIRST_BYTES`].
pub fn check_first_bytes(first: &[u8], file_length: u64) -> Result<(), Refusal> {
    let first = &first[..first.len().min(FIRST_BYTES)];
    let text = decode(first);
    if let Some(kind) = kind(first, &text) {
        return Err(Refusal::OtherKind(kind));
    } else if file_length > MAX_FILE_BYTES as u64 {
        return Err(Refusal::TooLarge);
    } else if file_length <= LONGEST_SEARCHED as u64 {
        return Ok(());
    }
    match readers::find_mark(&text) {
        Some((Mark::Backup | Mark::GameFile | Mark::Andstatus, _)) => Ok(()),
        None if !rpl1::is_binary(first) => Err(Refusal::TooMuchText),
        _ if file_length > LONGEST_REPLAY => Err(ReplayError::TooLong.into()),
        _ => Ok(()),
    }
}

fn kind(bytes: &[u8], text: &str) -> Option<FileKind> {
    let start = super::text::head(text.trim_start(), 16).to_ascii_lowercase();
    if start.starts_with("<!doctype html") || start.starts_with("<html") {
        return Some(FileKind::WebPage);
    }
    // Some signatures are two letters, which a title may begin with too.
    let is_binary = text.contains(|c: char| c < '\t' || c == '\u{fffd}') && !is_utf16(bytes);
    let found = infer::get(bytes)?;
    Some(match (found.matcher_type(), found.extension()) {
        (_, "rtf") => FileKind::RichText,
        (_, "pdf") | (MatcherType::Doc, _) => FileKind::Document,
        _ if !is_binary => return None,
        (MatcherType::Image, _) => FileKind::Image,
        (MatcherType::Archive, _) => FileKind::Archive,
        (MatcherType::Audio | MatcherType::Video, _) => FileKind::Recording,
        _ => return None,
    })
}
