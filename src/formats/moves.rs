//! Moves as text: 24 bits each, in four base64url characters, the highest bits first.
//!
//! | Bits | Meaning |
//! |---|---|
//! | 22–23 | up, down, left, right |
//! | 19–21 | the spawn's row |
//! | 16–18 | the spawn's column |
//! | 15 | the spawn is a 4 |
//! | 0–14 | the [`MoveTime`] |

use crate::game::{Cell, Direction, Move, MoveTime, Spawn};

/// The characters that one move takes.
pub const WIDTH: usize = 4;

/// The base64url character for the low six bits.
pub(crate) const fn symbol(bits: u32) -> char {
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"[bits as usize & 63] as char
}

/// The six bits of a base64url character.
pub(crate) const fn sextet(symbol: u8) -> Option<u32> {
    Some(match symbol {
        b'A'..=b'Z' => symbol - b'A',
        b'a'..=b'z' => symbol - b'a' + 26,
        b'0'..=b'9' => symbol - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    } as u32)
}

/// Appends the moves to `text`.
pub fn write(moves: &[Move], text: &mut String) {
    text.reserve(moves.len() * WIDTH);
    for played in moves {
        let bits = (played.direction.index() as u32) << 22
            | u32::from(played.spawn.cell.row) << 19
            | u32::from(played.spawn.cell.col) << 16
            | u32::from(played.spawn.four) << 15
            | u32::from(played.time.bits());
        for shift in [18, 12, 6, 0] {
            text.push(symbol(bits >> shift));
        }
    }
}

/// Appends what `text` holds to `moves`. The error is the number, from 1 and counting those
/// already in `moves`, of the first move that cannot be read.
pub fn read(text: &str, moves: &mut Vec<Move>) -> Result<(), usize> {
    moves.reserve(text.len() / WIDTH);
    for symbols in text.as_bytes().chunks(WIDTH) {
        let played = read_one(symbols).ok_or(moves.len() + 1)?;
        moves.push(played);
    }
    Ok(())
}

pub(super) fn read_one(symbols: &[u8]) -> Option<Move> {
    let &[a, b, c, d] = symbols else { return None };
    let bits = sextet(a)? << 18 | sextet(b)? << 12 | sextet(c)? << 6 | sextet(d)?;
    Some(Move {
        direction: Direction::ALL[(bits >> 22) as usize],
        spawn: Spawn {
            cell: Cell {
                row: (bits >> 19 & 7) as u8,
                col: (bits >> 16 & 7) as u8,
            },
            four: bits >> 15 & 1 == 1,
        },
        time: MoveTime::from_bits(bits as u16),
    })
}
