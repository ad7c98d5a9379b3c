//! The bytes that carry a frame from the page to the 3D module.
//!
//! Six bytes of header (rows, columns, transition, status, theme, motion), then eight a tile (id in
//! little-endian order, rank, row, column, role). Both ends come from one build, so there is no version.

use crate::frame::{Change, Frame};
use crate::game::{Cell, MAX_RANK, Size, Status};
use crate::tracker::{Role, Tile, TileId};

/// How much the board animates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    /// Every change shows at once.
    Off,
    /// Brief slides and pops, with no particles and no shaking.
    Reduced,
    /// Everything, in less time.
    Fast,
    /// Everything.
    #[default]
    Normal,
}

impl Motion {
    /// How long a slide lasts. Every other duration keeps in proportion to it.
    pub const fn slide_millis(self) -> u32 {
        match self {
            Self::Off => 0,
            Self::Reduced => 60,
            Self::Fast => 90,
            Self::Normal => 150,
        }
    }

    /// Whether there are particles, floating points and shaking.
    pub const fn has_effects(self) -> bool {
        matches!(self, Self::Fast | Self::Normal)
    }
}

/// The settings that the board is drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Whether the page has its dark theme.
    pub dark: bool,
    /// How much to animate.
    pub motion: Motion,
}

/// A [`Change`] without its points: each merge shows its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    /// See [`Change::Cut`].
    Cut,
    /// See [`Change::Move`].
    Move,
    /// See [`Change::Undo`].
    Undo,
    /// See [`Change::Rest`].
    Rest,
}

/// The part of a frame that the 3D board draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    /// The size of the board.
    pub size: Size,
    /// How it follows the update before.
    pub transition: Transition,
    /// Whether the game has ended.
    pub status: Status,
    /// The settings.
    pub look: Look,
    /// The tiles, each on the board and of a real rank.
    pub tiles: Vec<Tile>,
}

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
        look.motion as u8,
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

    let (&[rows, cols, transition, status, dark, motion], body) = bytes.split_first_chunk()?;
    let size = Size::new(rows, cols)?;
    let (tiles, []) = body.as_chunks() else {
        return None;
    };
    // A move on a full board keeps every tile, some as ghosts, and adds one.
    if tiles.len() > size.area() + 1 {
        return None;
    }
    let motions = [Motion::Off, Motion::Reduced, Motion::Fast, Motion::Normal];
    let tiles = tiles.iter().map(|&tile| decode_tile(tile, size));
    Some(Update {
        size,
        transition: pick([Cut, Move, Undo, Rest], transition)?,
        status: pick([Status::Playing, Status::Won, Status::Over], status)?,
        look: Look {
            dark: pick([false, true], dark)?,
            motion: pick(motions, motion)?,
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
