//! Reads the replays that are one run of symbols, from among other text.

use game::untrusted::excerpt;
use game::{ReplayError, Size};

use super::failure::Failure;
use super::found::{Found, playable_size};
use super::marker::Kind;
use super::meter::{Meter, Stretch};
use super::{Format, Place, Refusal, extent, rpl1};
use crate::formats::{older_replay, verse};

/// More than such a replay of the longest game takes, in any encoding.
pub(super) const LONGEST: usize = 16 * 1024 * 1024;
/// What may end a sentence, and is no symbol but in the older replay.
const PUNCTUATION: [char; 5] = ['.', ',', ';', '!', ')'];

/// `text` begins with the replay, and `before` came before it.
pub(super) async fn read(
    kind: Kind,
    before: &str,
    text: &str,
    meter: &Meter,
) -> Result<Found, Failure> {
    if text.len() > LONGEST {
        return Err(Refusal::from(ReplayError::TooLong).into());
    }
    let mut failure: Option<Failure> = None;
    for candidate in extent::candidates(before, text, meter).await? {
        let bare = candidate.trim_end().trim_end_matches(PUNCTUATION);
        let result = match kind {
            Kind::Verse => read_verse(bare, meter).await,
            Kind::OlderVerse => read_older(candidate, meter).await,
            _ => rpl1::read_text(bare, meter).await.map_err(Failure::from),
        };
        match result {
            Ok(found) => return Ok(found),
            // Leaving a line out is no reason to call the replay cut short.
            Err(new) if failure.is_some() && new.is_cut_short() => {}
            Err(new) => failure = Some(new),
        }
    }
    Err(failure.unwrap_or(Refusal::Unrecognised.into()))
}

async fn read_verse(text: &str, meter: &Meter) -> Result<Found, Failure> {
    if let Some((size, _)) = text.split_once('-')
        && size.parse::<Size>().is_err()
    {
        return Err(Refusal::Size(excerpt(size)).into());
    }
    let (start, mut reader) = verse::open(text)?;
    let game = meter.replay(start, &mut reader, Stretch::READING).await?;
    Ok(Found::new(Format::Verse, game))
}

async fn read_older(text: &str, meter: &Meter) -> Result<Found, Failure> {
    let header = older_replay::header(text).ok_or(Refusal::Damaged(Place::Header))?;
    // 2048-next marks its Fibonacci games so.
    if header.body.starts_with("fib_") {
        return Err(Refusal::OtherRules("fibonacci".into()).into());
    }
    let (rows, cols) = header.sides;
    let size = playable_size(rows.into(), cols.into())?;
    if rows.max(cols) > older_replay::LONGEST_SIDE {
        return Err(Refusal::Damaged(Place::Header).into());
    }
    let (start, mut reader) = older_replay::open(size, header.body)?;
    let game = meter.replay(start, &mut reader, Stretch::READING).await?;
    Ok(Found::new(Format::OlderVerse, game))
}
