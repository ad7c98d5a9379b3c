//! The older 2048verse replay: a header that may name a size, then one symbol a record.
//!
//! The first two records only place the starting tiles. There are no times.
//!
//! | Bits | Meaning |
//! |---|---|
//! | 0–1 | the spawn's row |
//! | 2–3 | the spawn's column |
//! | 4 | the spawn is a 4 |
//! | 5–6 | up, right, down, left |

use std::str::Chars;

use game::{Cell, Game, MAX_MOVES, Move, MoveTime, ReplayError, Spawn};

use super::import::{Place, Refusal};
use super::reader::{CLOCKWISE, MoveReader, from_starting_tiles, playable_size};

/// A record has two bits for a row or a column.
const LONGEST_SIDE: u8 = 4;
/// The symbols that follow the 95 of printable ASCII.
const HIGH_SYMBOLS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

/// The rows and columns, and the records. The header is `replay`, `replay_` or `replay:`, and the
/// last two may name a size, as in `replay_2x4`.
fn header(text: &str) -> Option<((u8, u8), &str)> {
    let rest = text.strip_prefix("replay")?;
    // No starting tile is an `x`, so a size is never records.
    Some(match *rest.as_bytes() {
        [
            b'_' | b':',
            rows @ b'0'..=b'9',
            b'x',
            cols @ b'0'..=b'9',
            ..,
        ] => ((rows - b'0', cols - b'0'), &rest[4..]),
        _ => ((4, 4), rest.strip_prefix(['_', ':']).unwrap_or(rest)),
    })
}

/// Whether the text surely begins with a replay, and not with a sentence about one.
pub(super) fn begins(text: &str) -> bool {
    let Some((_, body)) = header(text) else {
        return false;
    };
    let line = body[..body.floor_char_boundary(200)]
        .lines()
        .next()
        .unwrap_or_default();
    // 2048verse writes the starting tiles with no direction.
    let has_tiles = matches!(line.as_bytes(), [a @ b' '..=b'?', b @ b' '..=b'?', ..] if a != b);
    // Titles are words apart, while a space is among the rarest records.
    let spaces = line.trim_end().matches(' ').count();
    let is_title = spaces > 0 && line.is_ascii() || spaces * 8 > line.len();
    let is_label = line.starts_with(' ') && super::verse::begins(line.trim_start());
    has_tiles && line.len() >= 8 && !is_title && !is_label
}

/// The place of the first header that begins a line, whatever follows it.
pub(super) fn find(text: &str) -> Option<usize> {
    let mut places = text.match_indices("replay").map(|(at, _)| at);
    places.find(|&at| {
        let before = text[..at].trim_end_matches(|c: char| !c.is_alphanumeric() && c != '\n');
        let word = text[at..].split([' ', '\n']).next().unwrap_or_default();
        (before.is_empty() || before.ends_with('\n'))
            && word[6..].starts_with(['_', ':'])
            && !word.ends_with(".txt")
    })
}

/// Reads up to the first move.
pub(super) fn open(text: &str) -> Result<(Game, Reader<'_>), Refusal> {
    let ((rows, cols), body) = header(text).ok_or(Place::Header)?;
    let size = playable_size(rows.into(), cols.into())?;
    if rows.max(cols) > LONGEST_SIDE {
        return Err(Place::Header.into());
    } else if body.starts_with("fib_") {
        // 2048-next marks its Fibonacci games so.
        return Err(Refusal::OtherRules("fibonacci".into()));
    }
    let body = without_blank_lines(body);
    let records = body.chars().filter(|&c| c != '\n');
    let mut reader = Reader {
        rest: body.chars(),
        total: records.take(MAX_MOVES + 3).count().saturating_sub(2),
    };
    if reader.total > MAX_MOVES {
        return Err(ReplayError::TooLong.into());
    }
    let tiles = [(); 2].map(|()| Some(record(reader.symbol()?)?.spawn));
    Ok((from_starting_tiles(size, tiles)?, reader))
}

/// Drops the blank lines after the records, but no space that may be one: neither at the end of
/// their last line, nor alone on the next if the text was wrapped.
fn without_blank_lines(body: &str) -> &str {
    let (records, tail) = body.split_at(body.trim_end().len());
    let was_wrapped = records.trim_start().contains('\n');
    let kept = if was_wrapped && tail.trim_end_matches('\n') == "\n " {
        tail.len()
    } else {
        tail.len() - tail.trim_start_matches(' ').len()
    };
    &body[..records.len() + kept]
}

pub(super) struct Reader<'a> {
    rest: Chars<'a>,
    total: usize,
}

impl Reader<'_> {
    fn symbol(&mut self) -> Option<char> {
        self.rest.find(|&c| c != '\n')
    }
}

impl MoveReader for Reader<'_> {
    type Error = Refusal;

    fn total(&self) -> usize {
        self.total
    }

    fn play_next(&mut self, game: &mut Game) -> Result<bool, Refusal> {
        let Some(symbol) = self.symbol() else {
            return Ok(false);
        };
        let played = record(symbol).ok_or(Place::Move(game.cursor() + 1))?;
        match game.extend(&[played]) {
            Ok(()) => Ok(true),
            // Final spaces that cannot be played were never records: they came with the paste.
            Err(_) if symbol == ' ' && self.rest.all(char::is_whitespace) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }
}

fn record(symbol: char) -> Option<Move> {
    let bits = match symbol {
        ' '..='~' => symbol as u8 - b' ',
        _ => 95 + HIGH_SYMBOLS.chars().position(|high| high == symbol)? as u8,
    };
    Some(Move {
        direction: CLOCKWISE[usize::from(bits >> 5)],
        spawn: Spawn {
            cell: Cell {
                row: bits & 3,
                col: bits >> 2 & 3,
            },
            four: bits >> 4 & 1 == 1,
        },
        time: MoveTime::UNKNOWN,
    })
}
