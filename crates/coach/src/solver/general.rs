//! The solver's rules for any board, by the game's own slide. Slower than a bitboard, and larger.

use game::{Board, Direction, Rank, Size};

use super::question::{Objective, Question};
use super::rules::{Effect, Outcome, Rules, useful_symmetries};

const MAX_CELLS: usize = (Size::MAX_SIDE as usize).pow(2);

/// The ranks row by row, and then zeros.
type Ranks = [Rank; MAX_CELLS];

pub struct General {
    question: Question,
    /// For each useful symmetry, where each cell lands in [`Ranks`].
    images: Vec<Vec<usize>>,
}

impl General {
    pub fn new(question: &Question) -> Self {
        let size = question.board.size();
        let images = useful_symmetries(question).map(|symmetry| {
            let cells = size.cells().map(|cell| symmetry.image(cell, size));
            let places = cells.map(|cell| usize::from(cell.row * size.cols() + cell.col));
            places.collect()
        });
        Self {
            question: *question,
            images: images.collect(),
        }
    }

    fn least_image(&self, board: &Board) -> Ranks {
        let ranks = ranks(board);
        let images = self.images.iter().map(|places| {
            let mut image = [0; MAX_CELLS];
            for (&place, rank) in places.iter().zip(ranks) {
                image[place] = rank;
            }
            image
        });
        images.fold(ranks, Ord::min)
    }
}

impl Rules for General {
    type Key = Ranks;

    fn key(&self, board: &Board) -> Option<Ranks> {
        Some(ranks(board))
    }

    fn spawns(&self, slid: Ranks, rank: Rank) -> impl Iterator<Item = Ranks> {
        let empty = (0..self.question.board.size().area()).filter(move |&place| slid[place] == 0);
        empty.map(move |place| {
            let mut spawned = slid;
            spawned[place] = rank;
            spawned
        })
    }

    fn moves(&self, ranks: Ranks, mut visit: impl FnMut(usize, Outcome<Ranks>)) {
        let question = &self.question;
        let mut board = Board::empty(question.board.size());
        for (cell, rank) in board.size().cells().zip(ranks) {
            board.set(cell, rank);
        }
        for direction in Direction::ALL {
            let mut effect = Effect::default();
            let slide = board.slide_with(direction, |tile| {
                effect.note(question, tile.rank, tile.from != tile.to, tile.absorbed);
            });
            let Some((slid, points)) = slide else {
                continue;
            };
            let outcome = match (effect.settles(), question.objective) {
                (Some(value), _) => Outcome::Settles(value),
                (None, Objective::Score) => {
                    Outcome::Continues(points as f64, self.least_image(&slid))
                }
                (None, Objective::Tile(_)) => Outcome::Continues(0.0, self.least_image(&slid)),
            };
            visit(direction.index(), outcome);
        }
    }
}

fn ranks(board: &Board) -> Ranks {
    let mut ranks = [0; MAX_CELLS];
    for (place, rank) in ranks.iter_mut().zip(board.ranks()) {
        *place = rank;
    }
    ranks
}
