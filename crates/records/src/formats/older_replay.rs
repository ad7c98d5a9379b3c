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

use game::untrusted::visible;
use game::{Cell, Game, MAX_MOVES, Move, MoveTime, ReplayError, Size, Spawn};

use super::reader::{CLOCKWISE, MoveReader, from_starting_tiles};

/// A record has two bits for a row or a column.
pub(super) const LONGEST_SIDE: u8 = 4;
/// The symbols that follow the 95 of printable ASCII.
const HIGH_SYMBOLS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

/// Why text is not an older replay. Moves count from 1, after the starting tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OlderReplayError {
    /// The first two records do not place two tiles.
    #[error("its two starting tiles are missing or damaged")]
    StartingTiles,
    /// This move is this character, which is none of the symbols.
    #[error("move {0} is a stray “{found}”", found = visible(*.1))]
    Symbol(usize, char),
    /// The moves break the rules.
    #[error(transparent)]
    Illegal(ReplayError),
}

/// `replay`, `replay_` or `replay:`. The last two may name a size, as in `replay_2x4`.
pub(super) struct Header<'a> {
    /// Rows and columns.
    pub sides: (u8, u8),
    /// It is the word alone, as any sentence may have it.
    pub is_bare: bool,
    /// What follows it.
    pub body: &'a str,
}

pub(super) fn header(text: &str) -> Option<Header<'_>> {
    let rest = text.strip_prefix("replay")?;
    let marked = rest.strip_prefix(['_', ':']);
    // No starting tile is an `x`, so a size is never records.
    let (sides, body) = match marked {
        Some(body) => match *body.as_bytes() {
            [rows @ b'0'..=b'9', b'x', cols @ b'0'..=b'9', ..] => {
                ((rows - b'0', cols - b'0'), &body[3..])
            }
            _ => ((4, 4), body),
        },
        None => ((4, 4), rest),
    };
    Some(Header {
        sides,
        is_bare: marked.is_none(),
        body,
    })
}

/// Whether the first two records are as 2048verse writes starting tiles: with no direction.
pub(super) fn begins_with_tiles(body: &str) -> bool {
    matches!(body.as_bytes(), [first @ b' '..=b'?', second @ b' '..=b'?', ..] if first != second)
}

/// Reads the body of a [`Header`] up to the first move.
pub(super) fn open(size: Size, body: &str) -> Result<(Game, Reader<'_>), OlderReplayError> {
    let body = without_blank_lines(body);
    let records = body.chars().filter(|&c| c != '\n');
    let mut reader = Reader {
        rest: body.chars(),
        total: records.take(MAX_MOVES + 3).count().saturating_sub(2),
    };
    if reader.total > MAX_MOVES {
        return Err(OlderReplayError::Illegal(ReplayError::TooLong));
    }
    let mut tile = || Some(record(reader.symbol()?)?.spawn);
    let tiles = tile().zip(tile());
    let game = tiles.and_then(|tiles| from_starting_tiles(size, tiles.into()));
    Ok((game.ok_or(OlderReplayError::StartingTiles)?, reader))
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
    type Error = OlderReplayError;

    fn total(&self) -> usize {
        self.total
    }

    fn play_next(&mut self, game: &mut Game) -> Result<bool, OlderReplayError> {
        let Some(symbol) = self.symbol() else {
            return Ok(false);
        };
        let played = record(symbol).ok_or(OlderReplayError::Symbol(game.cursor() + 1, symbol))?;
        match game.extend(&[played]) {
            Ok(()) => Ok(true),
            // Final spaces that cannot be played were never records: they came with the paste.
            Err(_) if symbol == ' ' && self.rest.all(char::is_whitespace) => Ok(false),
            Err(error) => Err(OlderReplayError::Illegal(error)),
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
