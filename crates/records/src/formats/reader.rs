//! What the readers of recorded games have in common.

use game::board_code;
use game::fingerprint::fingerprint;
use game::{Board, Direction, Game, Position, ReplayError, Size, Spawn};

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

/// Starts a game from its two tiles. `None` unless they lie on two cells of the board.
pub(super) fn from_starting_tiles(size: Size, tiles: [Spawn; 2]) -> Option<Game> {
    let mut board = Board::empty(size);
    for tile in tiles {
        if !size.contains(tile.cell) || board.get(tile.cell) != 0 {
            return None;
        }
        board.set(tile.cell, tile.rank());
    }
    unseeded(Position { board, score: 0 }).ok()
}
