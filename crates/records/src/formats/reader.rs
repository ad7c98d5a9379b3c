//! What the readers of recorded games have in common.

use game::board_code;
use game::fingerprint::fingerprint;
use game::{Board, Direction, Game, Position, ReplayError, Size, Spawn};

use super::import::{Place, Refusal};

/// The order in which the original game numbers its directions, and many others after it.
pub(super) const CLOCKWISE: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];

/// Reads one move at a time, so that whoever drives it can pause in a long game.
pub(super) trait MoveReader {
    /// Why a move cannot be read or played.
    type Error;

    /// How many moves there are in all.
    fn total(&self) -> usize;

    /// Plays the next move on the game that has the ones before it. `false` if none is left.
    fn play_next(&mut self, game: &mut Game) -> Result<bool, Self::Error>;
}

/// Starts a game from a file that names no seed. The position gives one, so that a file always
/// opens as the same game.
pub(super) fn unseeded(start: Position) -> Result<Game, ReplayError> {
    let seed = fingerprint(board_code::write(&start.board).bytes());
    Game::from_position(start, seed)
}

/// Starts a game from the tiles of its first two records, if they could be read.
pub(super) fn from_starting_tiles(size: Size, tiles: [Option<Spawn>; 2]) -> Result<Game, Refusal> {
    let mut board = Board::empty(size);
    for tile in tiles {
        let tile = tile.filter(|tile| size.contains(tile.cell) && board.get(tile.cell) == 0);
        let tile = tile.ok_or(Place::StartingTiles)?;
        board.set(tile.cell, tile.rank());
    }
    Ok(unseeded(Position { board, score: 0 })?)
}

pub(super) fn playable_size(rows: usize, cols: usize) -> Result<Size, Refusal> {
    let sides = u8::try_from(rows).ok().zip(cols.try_into().ok());
    let size = sides.and_then(|(rows, cols)| Size::new(rows, cols));
    size.ok_or_else(|| Refusal::Size(format!("{rows}x{cols}")))
}
