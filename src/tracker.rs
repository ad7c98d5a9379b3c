//! The tile tracker: maps old ids to new positions for each move.
//!
//! It reads a [`Turn`]'s motions and never works out a merge itself.

use game::frame::{Role, Tile, TileId};
use game::{Board, Cell, Motion, Rank, Turn};

/// Gives a game's tiles ids that last from move to move.
///
/// ```
/// use game::board_code;
/// use game::{Direction, Game, MoveTime, Position};
/// use game::frame::Role;
/// use page::tracker::Tracker;
///
/// let board = board_code::read("11/00", None)?;
/// let mut game = Game::from_position(Position { board, score: 0 }, 1)?;
/// let mut tracker = Tracker::default();
/// tracker.reset(&board);
///
/// // One 2 becomes the 4, and the other slides under it until the slide has ended.
/// tracker.advance(&game.play(Direction::Left, MoveTime::UNKNOWN).ok_or("nothing moves")?);
/// let count = |tracker: &Tracker, role| tracker.tiles().iter().filter(|it| it.role == role).count();
/// assert_eq!([Role::Merged, Role::Ghost].map(|role| count(&tracker, role)), [1, 1]);
/// tracker.settle();
/// assert_eq!(count(&tracker, Role::Ghost), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tracker {
    tiles: Vec<Tile>,
    next_id: TileId,
}

impl Tracker {
    /// Newest first: the one order in which a keyed list never re-inserts a node.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Replaces every tile, with ids that no earlier tile had.
    pub fn reset(&mut self, board: &Board) {
        self.tiles.clear();
        for (cell, rank) in board.tiles() {
            self.add(cell, rank, Role::Steady);
        }
    }

    /// Follows a turn played on the tracked board. In a merge the leading tile keeps its id.
    pub fn advance(&mut self, turn: &Turn) {
        self.slide(&turn.motions);
        self.add(turn.spawn.cell, turn.spawn.rank(), Role::Spawned);
    }

    /// Follows a move as far as its new tile.
    pub fn slide(&mut self, motions: &[Motion]) {
        self.settle();
        for tile in &mut self.tiles {
            let Some(motion) = motions.iter().find(|m| m.from == tile.cell) else {
                continue;
            };
            tile.cell = motion.to;
            if motion.absorbed {
                tile.role = Role::Ghost;
            } else if motions.iter().any(|m| m.absorbed && m.to == motion.to) {
                tile.role = Role::Merged;
                tile.rank += 1;
            }
        }
    }

    /// Takes back the turn that led to the tracked board. Absorbed tiles return as new ones.
    pub fn rewind(&mut self, turn: &Turn) {
        self.settle();
        self.tiles.retain_mut(|tile| {
            // Only the spawned tile has no motion that ends in its cell.
            let leading = turn.motions.iter().find(|m| m.to == tile.cell);
            if let Some(motion) = leading {
                (tile.cell, tile.rank) = (motion.from, motion.rank);
            }
            leading.is_some()
        });
        for motion in turn.motions.iter().filter(|motion| motion.absorbed) {
            self.add(motion.from, motion.rank, Role::Spawned);
        }
    }

    /// Ends the slide: ghosts go, and every other tile is steady.
    pub fn settle(&mut self) {
        self.tiles
            .retain_mut(|tile| std::mem::replace(&mut tile.role, Role::Steady) != Role::Ghost);
    }

    fn add(&mut self, cell: Cell, rank: Rank, role: Role) {
        let id = self.next_id;
        self.next_id = id.wrapping_add(1);
        let tile = Tile {
            id,
            rank,
            cell,
            role,
        };
        self.tiles.insert(0, tile);
    }
}
