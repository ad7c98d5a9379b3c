//! The usual rules, or a formation's.

use game::{Board, Cell, Direction, MAX_RANK, Motion, Rank, Spawn, Turn};

/// 32768, the `f` of a board code.
pub const LARGE: Rank = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    Usual,
    /// Each [`LARGE`] tile stands for some large tile, and so never merges.
    Formation,
}

/// A move before its new tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub direction: Direction,
    pub motions: Vec<Motion>,
    pub points: u64,
    /// Where the tiles have come to rest.
    pub board: Board,
}

impl Slide {
    pub fn turn(self, spawn: Spawn) -> Turn {
        Turn {
            direction: self.direction,
            motions: self.motions,
            points: self.points,
            spawn,
        }
    }
}

impl Rules {
    /// What a board most likely means: games hardly ever hold two tiles of 32768.
    pub fn of(board: &Board) -> Self {
        let large = board.ranks().filter(|&rank| rank == LARGE).count();
        match large > 1 && board.highest() == LARGE {
            true => Self::Formation,
            false => Self::Usual,
        }
    }

    /// `None` if nothing moves.
    pub fn slide(self, board: &Board, direction: Direction) -> Option<Slide> {
        let mut motions = Vec::new();
        let (slid, points) =
            self.with_large_unmergeable(board)
                .slide_with(direction, |motion| {
                    let rank = board.get(motion.from);
                    motions.push(Motion { rank, ..motion });
                })?;
        Some(Slide {
            direction,
            motions,
            points,
            board: self.replace(&slid, MAX_RANK, LARGE),
        })
    }

    pub fn slides(self, board: &Board) -> impl Iterator<Item = Slide> {
        (Direction::ALL.into_iter()).filter_map(move |way| self.slide(board, way))
    }

    pub fn can_move(self, board: &Board) -> bool {
        self.with_large_unmergeable(board).can_move()
    }

    /// The [risk](coach::MoveAdvice::risk) of the move that left this board.
    pub fn risk(self, slid: &Board) -> f32 {
        coach::risk::risk(&self.with_large_unmergeable(slid))
    }

    /// The board as a game under the usual rules would have it. A formation's large tiles all
    /// differ, are above the goal, and grow away from the other cells.
    pub fn as_game(self, board: &Board, goal: Rank) -> Board {
        let is_large = |cell: &Cell| self == Self::Formation && board.get(*cell) == LARGE;
        let (mut large, others): (Vec<_>, Vec<_>) = board.size().cells().partition(is_large);
        let distance = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
        large.sort_by_key(|&cell| {
            let distances = others.iter().map(|&other| u32::from(distance(cell, other)));
            distances.sum::<u32>()
        });
        let mut rank = (others.iter().map(|&cell| board.get(cell))).fold(goal, Rank::max);
        let mut game = *board;
        for cell in large {
            rank = MAX_RANK.min(rank + 1);
            game.set(cell, rank);
        }
        game
    }

    /// With a formation's large tiles as the last tile, which never merges.
    fn with_large_unmergeable(self, board: &Board) -> Board {
        self.replace(board, LARGE, MAX_RANK)
    }

    fn replace(self, board: &Board, from: Rank, to: Rank) -> Board {
        let mut replaced = *board;
        for (cell, rank) in board.tiles() {
            if self == Self::Formation && rank == from {
                replaced.set(cell, to);
            }
        }
        replaced
    }
}
