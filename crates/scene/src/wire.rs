//! The bytes that carry a frame from the page to the 3D module: a header and then each tile, in
//! postcard's format. Both ends come from one build, so there is no version.

use game::frame::{Change, Frame};
use game::frame::{Palette, Role, Tile, TileId};
use game::{Cell, MAX_RANK, Rank, Size, Status};
use serde::{Deserialize, Serialize};

use super::update::{Look, Pace, Transition, Update};

/// Packs a frame for the 3D module.
pub fn encode(frame: &Frame, look: Look) -> Vec<u8> {
    let size = frame.snapshot.board.size();
    let header = Header {
        rows: size.rows(),
        cols: size.cols(),
        transition: match frame.change {
            Change::Cut => Transition::Cut,
            Change::Move(_) => Transition::Move,
            Change::Undo => Transition::Undo,
            Change::Rest => Transition::Rest,
        },
        status: frame.snapshot.status,
        dark: look.dark,
        palette: look.palette,
        pace: look.pace,
    };
    let add = |bytes, tile: &Tile| postcard::to_extend(&SentTile(*tile), bytes);
    // Writing to memory cannot fail, and no bytes at all are refused by `decode`.
    postcard::to_extend(&header, Vec::new())
        .and_then(|bytes| frame.tiles.iter().try_fold(bytes, add))
        .unwrap_or_default()
}

/// Unpacks what [`encode`] packed. `None` for bytes that no frame gives.
pub fn decode(bytes: &[u8]) -> Option<Update> {
    let (header, mut rest) = postcard::take_from_bytes::<Header>(bytes).ok()?;
    let size = Size::new(header.rows, header.cols)?;
    let mut tiles = Vec::new();
    while !rest.is_empty() {
        let (SentTile(tile), after) = postcard::take_from_bytes(rest).ok()?;
        // A move on a full board keeps every tile, some as ghosts, and adds one.
        if tiles.len() > size.area() || !is_possible(&tile, size) {
            return None;
        }
        tiles.push(tile);
        rest = after;
    }
    Some(Update {
        size,
        transition: header.transition,
        status: header.status,
        look: Look {
            dark: header.dark,
            palette: header.palette,
            pace: header.pace,
        },
        tiles,
    })
}

fn is_possible(tile: &Tile, size: Size) -> bool {
    let lowest = if tile.role == Role::Merged { 2 } else { 1 };
    size.contains(tile.cell) && (lowest..=MAX_RANK).contains(&tile.rank)
}

#[derive(Serialize, Deserialize)]
struct Header {
    rows: u8,
    cols: u8,
    transition: Transition,
    #[serde(with = "StatusDef")]
    status: Status,
    dark: bool,
    #[serde(with = "PaletteDef")]
    palette: Palette,
    pace: Pace,
}

#[derive(Serialize, Deserialize)]
struct SentTile(#[serde(with = "TileDef")] Tile);

// The game's types know nothing of serde.

#[derive(Serialize, Deserialize)]
#[serde(remote = "Tile")]
struct TileDef {
    #[serde(with = "postcard::fixint::le")]
    id: TileId,
    rank: Rank,
    #[serde(with = "CellDef")]
    cell: Cell,
    #[serde(with = "RoleDef")]
    role: Role,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cell")]
struct CellDef {
    row: u8,
    col: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Role")]
enum RoleDef {
    Steady,
    Spawned,
    Merged,
    Ghost,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Status")]
enum StatusDef {
    Playing,
    Won,
    Over,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Palette")]
enum PaletteDef {
    Warm,
    Classic,
    Clear,
    Black,
}
