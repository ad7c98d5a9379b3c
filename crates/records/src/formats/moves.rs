//! Moves as text: 24 bits each, in four base64url characters, the highest bits first.
//!
//! | Bits | Meaning |
//! |---|---|
//! | 22–23 | up, down, left, right |
//! | 19–21 | the spawn's row |
//! | 16–18 | the spawn's column |
//! | 15 | the spawn is a 4 |
//! | 0–14 | the [`MoveTime`] |

use game::{Cell, Direction, Move, MoveTime, Spawn};

use super::bits::{sextet, symbol};

/// The characters that one move takes.
pub const WIDTH: usize = 4;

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
