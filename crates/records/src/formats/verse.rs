//! The 2048verse replay, `.vrs`: a header `ROWSxCOLS-TAG_`, then records of three symbols.
//!
//! A record is 21 bits, the highest first. The first two only place the starting tiles.
//!
//! | Bits | Meaning |
//! |---|---|
//! | 0–1 | up, down, left, right |
//! | 2 | the spawn is a 4 |
//! | 4–6 | the spawn's column |
//! | 7–9 | the spawn's row |
//! | 10–12 | the time's bucket |
//! | 13–20 | the steps into that bucket |

use std::str::Chars;

use game::untrusted::excerpt;
use game::{Cell, Direction, Game, MAX_MOVES, Move, MoveTime, Position, ReplayError, Spawn};

use super::import::{Place, Refusal};
use super::reader::{MoveReader, from_starting_tiles};

const RECORD_LENGTH: usize = 3;
const LONGEST_TAG: usize = 64;

/// Each bucket's first time and its step, in milliseconds.
const BUCKETS: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1_024, 12),
    (4_096, 48),
    (16_384, 192),
    (65_536, 768),
    (266_734, 3_072),
    (1_053_166, 12_288),
];
/// The last step of the last bucket.
const UNKNOWN_TIME: u32 = 0x7ff;

/// A game that cannot be a `.vrs`, which has no way to name a position or a score to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a .vrs file cannot hold a game that starts from a position")]
pub struct StartsFromPosition;

/// Whether [`write()`] takes this game.
pub fn can_write(game: &Game) -> bool {
    starting_tiles(&game.record().start).is_some()
}

/// Writes the moves up to the cursor, in Latin-1 as 2048verse does.
pub fn write(game: &Game) -> Result<Vec<u8>, StartsFromPosition> {
    let tiles = starting_tiles(&game.record().start).ok_or(StartsFromPosition)?;
    let placements = tiles.map(|spawn| Move {
        direction: Direction::Up,
        spawn,
        time: MoveTime::UNKNOWN,
    });
    let mut bytes = format!("{}-1_", game.size()).into_bytes();
    for played in placements.iter().chain(game.played()) {
        let record = pack(played);
        bytes.extend([14, 7, 0].map(|shift| symbol((record >> shift & 127) as u8)));
    }
    Ok(bytes)
}

fn starting_tiles(start: &Position) -> Option<[Spawn; 2]> {
    let mut tiles = start.board.tiles().map(|(cell, rank)| {
        let four = rank == 2;
        (rank <= 2).then_some(Spawn { cell, four })
    });
    let pair = [tiles.next()??, tiles.next()??];
    (tiles.next().is_none() && start.score == 0).then_some(pair)
}

/// The size, however large, the tag, and what follows them.
fn header(text: &str) -> Option<(&str, &str, &str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let after_rows = text.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let after_size = after_rows
        .strip_prefix(['x', 'X'])?
        .trim_start_matches(is_digit);
    let rest = after_size.strip_prefix('-')?;
    let tag = rest
        .bytes()
        .take(LONGEST_TAG)
        .take_while(u8::is_ascii_alphanumeric);
    let (tag, rest) = rest.split_at(tag.count());
    Some((&text[..text.len() - after_size.len()], tag, rest))
}

/// Whether the text begins as a replay does, or is one that was cut within its header.
pub(super) fn begins(text: &str) -> bool {
    header(text)
        .is_some_and(|(_, tag, rest)| rest.starts_with('_') || tag == "1" && rest.is_empty())
}

/// Reads up to the first move. No symbol is a space or a line end, so all of those are passed over.
pub(super) fn open(text: &str) -> Result<(Game, Reader<'_>), Refusal> {
    let (size, _, rest) = header(text).ok_or(Place::Header)?;
    let size = size.parse().map_err(|_| Refusal::Size(excerpt(size)))?;
    let body = rest.strip_prefix('_').ok_or(Place::Header)?;
    let symbols = body.chars().filter(|c| !c.is_whitespace());
    let records = symbols.take((MAX_MOVES + 3) * RECORD_LENGTH).count() / RECORD_LENGTH;
    let mut reader = Reader {
        rest: body.chars(),
        total: records.saturating_sub(2),
    };
    if reader.total > MAX_MOVES {
        return Err(ReplayError::TooLong.into());
    }
    let tiles = [(); 2].map(|()| Some(reader.record(0).ok()??.spawn));
    Ok((from_starting_tiles(size, tiles)?, reader))
}

pub(super) struct Reader<'a> {
    rest: Chars<'a>,
    total: usize,
}

impl Reader<'_> {
    /// The next record, which errors call move `number`.
    fn record(&mut self, number: usize) -> Result<Option<Move>, Refusal> {
        let mut record = 0;
        for index in 0..RECORD_LENGTH {
            let found = match self.rest.find(|c| !c.is_whitespace()) {
                Some(found) => found,
                None if index == 0 => return Ok(None),
                None => return Err(Refusal::CutShort),
            };
            let bits = value(found).ok_or(Place::Move(number))?;
            record = record << 7 | u32::from(bits);
        }
        Ok(Some(unpack(record)))
    }
}

impl MoveReader for Reader<'_> {
    type Error = Refusal;

    fn total(&self) -> usize {
        self.total
    }

    fn play_next(&mut self, game: &mut Game) -> Result<bool, Refusal> {
        let Some(played) = self.record(game.cursor() + 1)? else {
            return Ok(false);
        };
        game.extend(&[played])?;
        Ok(true)
    }
}

/// The seven bits of a symbol.
fn value(symbol: char) -> Option<u8> {
    let byte = u8::try_from(symbol).ok()?;
    Some(match symbol {
        '0'..='9' => byte - b'0',
        'a'..='z' => byte - b'a' + 10,
        'A'..='Z' => byte - b'A' + 36,
        'À'..='ÿ' => byte - b'\xc0' + 62,
        '¤' => 126,
        '¾' => 127,
        _ => return None,
    })
}

/// The Latin-1 byte for seven bits.
const fn symbol(value: u8) -> u8 {
    match value {
        0..10 => value + b'0',
        10..36 => value - 10 + b'a',
        36..62 => value - 36 + b'A',
        62..126 => value - 62 + b'\xc0',
        126 => b'\xa4',
        _ => b'\xbe',
    }
}

fn unpack(record: u32) -> Move {
    let time = match record >> 10 {
        UNKNOWN_TIME => MoveTime::UNKNOWN,
        code => MoveTime::from_millis(millis(code)),
    };
    Move {
        direction: Direction::ALL[record as usize & 3],
        spawn: Spawn {
            cell: Cell {
                row: (record >> 7 & 7) as u8,
                col: (record >> 4 & 7) as u8,
            },
            four: record >> 2 & 1 == 1,
        },
        time,
    }
}

fn pack(played: &Move) -> u32 {
    played.direction.index() as u32
        | u32::from(played.spawn.four) << 2
        | u32::from(played.spawn.cell.col) << 4
        | u32::from(played.spawn.cell.row) << 7
        | played.time.millis().map_or(UNKNOWN_TIME, time_code) << 10
}

const fn millis(code: u32) -> u32 {
    let (base, step) = BUCKETS[code as usize & 7];
    base + step * (code >> 3)
}

/// The nearest code, not the one below, so that a time rounded down on import is written as it came.
fn time_code(time: u32) -> u32 {
    let nearest_in_each = BUCKETS.into_iter().zip(0..).map(|((base, step), bucket)| {
        let steps = (time.saturating_sub(base) + step / 2) / step;
        steps.min(255) << 3 | bucket
    });
    let nearest = nearest_in_each.min_by_key(|&code| millis(code).abs_diff(time));
    nearest.unwrap_or(UNKNOWN_TIME)
}
