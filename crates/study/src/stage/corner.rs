//! The corner and the edge that a player keeps their large tiles on.

use coach::symmetry::Symmetry;
use game::{Board, Cell, Game, Rank, tile_value};

/// Before its first 64, a game shows no habit.
const TELLING_TILE: Rank = 6;

/// It turns a player's board so that the large tiles run along the bottom from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner(Symmetry);

impl Default for Corner {
    fn default() -> Self {
        Self(Symmetry::ALL[0])
    }
}

impl Corner {
    pub fn of_game(game: &Game) -> Option<Self> {
        let boards = game.positions().step_by(8).map(|it| it.board);
        let telling = Vec::from_iter(boards.filter(|it| it.highest() >= TELLING_TILE));
        (!telling.is_empty()).then(|| Self::of(&telling))
    }

    pub fn of(boards: &[Board]) -> Self {
        let fit = |corner: &Self| boards.iter().map(|it| corner.order(it)).sum::<u64>();
        Symmetry::ALL
            .map(Self)
            .into_iter()
            .max_by_key(fit)
            .unwrap_or_default()
    }

    /// In thousandths: 1,000 if all of a board's sum were in this corner, and less the further it lies along the snake.
    pub fn order(self, board: &Board) -> u64 {
        let turned = self.0.apply(board);
        let (mut weight, mut total) = (1_000, 0);
        for cell in snake(&turned) {
            total += weight * tile_value(turned.get(cell));
            weight = weight * 2 / 3;
        }
        total / board.sum().max(1)
    }

    /// A board turned so that its large tiles are in this corner.
    pub fn turn(self, board: &Board) -> Board {
        let usual = Self::of(&[*board]).0.apply(board);
        let mut images = Symmetry::ALL.into_iter().map(|it| it.apply(&usual));
        images.find(|it| self.0.apply(it) == usual).unwrap_or(usual)
    }
}

/// A board's cells from the bottom left: along the bottom row, back along the next, and so on.
pub(super) fn snake(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    let size = board.size();
    size.cells().map(move |Cell { row, col }| Cell {
        row: size.rows() - 1 - row,
        col: if row % 2 == 0 {
            col
        } else {
            size.cols() - 1 - col
        },
    })
}
