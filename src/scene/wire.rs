//! The bytes that carry a frame from the page to the 3D module.
//!
//! Six bytes of header (rows, columns, transition, status, theme, pace), then eight a tile (id in
//! little-endian order, rank, row, column, role). Both ends come from one build, so there is no version.

use super::update::{Look, Pace, Transition, Update};
use crate::frame::{Change, Frame};
use crate::game::{Cell, MAX_RANK, Size, Status};
use crate::tracker::{Role, Tile, TileId};

/// Packs a frame for the 3D module.
pub fn encode(frame: &Frame, look: Look) -> Vec<u8> {
    let size = frame.snapshot.board.size();
    let transition = match frame.change {
        Change::Cut => Transition::Cut,
        Change::Move(_) => Transition::Move,
        Change::Undo => Transition::Undo,
        Change::Rest => Transition::Rest,
    };
    let mut bytes = vec![
        size.rows(),
        size.cols(),
        transition as u8,
        frame.snapshot.status as u8,
        u8::from(look.dark),
        look.pace as u8,
    ];
    for tile in &frame.tiles {
        bytes.extend_from_slice(&tile.id.to_le_bytes());
        bytes.extend_from_slice(&[tile.rank, tile.cell.row, tile.cell.col, tile.role as u8]);
    }
    bytes
}

/// Unpacks what [`encode`] packed. `None` for bytes that no frame gives.
pub fn decode(bytes: &[u8]) -> Option<Update> {
    use Transition::{Cut, Move, Rest, Undo};

    let (&[rows, cols, transition, status, dark, pace], body) = bytes.split_first_chunk()?;
    let size = Size::new(rows, cols)?;
    let (tiles, []) = body.as_chunks() else {
        return None;
    };
    // A move on a full board keeps every tile, some as ghosts, and adds one.
    if tiles.len() > size.area() + 1 {
        return None;
    }
    let paces = [Pace::Off, Pace::Reduced, Pace::Fast, Pace::Normal];
    let tiles = tiles.iter().map(|&tile| decode_tile(tile, size));
    Some(Update {
        size,
        transition: pick([Cut, Move, Undo, Rest], transition)?,
        status: pick([Status::Playing, Status::Won, Status::Over], status)?,
        look: Look {
            dark: pick([false, true], dark)?,
            pace: pick(paces, pace)?,
        },
        tiles: tiles.collect::<Option<_>>()?,
    })
}

fn decode_tile([id @ .., rank, row, col, role]: [u8; 8], size: Size) -> Option<Tile> {
    let roles = [Role::Steady, Role::Spawned, Role::Merged, Role::Ghost];
    let tile = Tile {
        id: TileId::from_le_bytes(id),
        rank,
        cell: Cell { row, col },
        role: pick(roles, role)?,
    };
    let lowest = if tile.role == Role::Merged { 2 } else { 1 };
    (size.contains(tile.cell) && (lowest..=MAX_RANK).contains(&rank)).then_some(tile)
}

fn pick<T: Copy, const N: usize>(choices: [T; N], byte: u8) -> Option<T> {
    choices.get(usize::from(byte)).copied()
}
