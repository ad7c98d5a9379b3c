//! Players of several styles and strengths. The tests use them too.

use coach::tutor::{Tutor, goal_of, slip_rate};
use coach::{Budget, Engine};
use game::{Board, Cell, Direction, Game, MoveTime, Rank, Size, tile_value};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// The first legal of up, left, right and down.
    Habit,
    /// Keeps the tiles in a snake from one corner, looking this many new tiles ahead.
    Snake(u8),
    /// The coach's rules of thumb, with this budget. It has no fixed corner.
    Tidy(u32),
    /// The network of points, which plays for autoplay.
    Engine,
    /// Follows every hint.
    Hints,
    /// The player whose chance the tutor gives, who also slips at its own rate.
    Reference,
}

/// A style, and the share of its moves that are random instead.
#[derive(Clone, Copy, Debug)]
pub struct Bot(pub Style, pub f32);

impl Bot {
    /// Plays a seed until the game is lost or has made the tile.
    pub fn play(self, tutor: &mut Tutor, size: Size, seed: u64, until: Rank) -> Game {
        let mut game = Game::new(size, seed);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let mut without_network = None::<Engine>;
        while goal_of(game.board()) <= until && game.board().can_move() {
            let board = game.board();
            let legal = Direction::ALL
                .into_iter()
                .filter(|&way| board.slide(way).is_some());
            let rate = if self.0 == Style::Reference {
                slip_rate(board)
            } else {
                self.1
            };
            let way = match self.0 {
                _ if random.next_u32() as f32 <= rate * u32::MAX as f32 => {
                    let legal = Vec::from_iter(legal);
                    Some(legal[random.next_u32() as usize % legal.len()])
                }
                Style::Habit => legal.min_by_key(|way| [0, 3, 1, 2][way.index()]),
                Style::Snake(depth) => snake(board, depth).map(|(way, _)| way),
                Style::Tidy(positions) => {
                    let engine = without_network.get_or_insert_default();
                    engine.choose(board, Budget::for_play(positions))
                }
                Style::Engine => tutor.engine().choose(board, Budget::for_play(0)),
                Style::Hints => tutor.outlook(board).best,
                Style::Reference => tutor.glance(board),
            };
            let turn = game.play(way.expect("a move is left"), MoveTime::UNKNOWN);
            turn.expect("the move is legal");
        }
        game
    }
}

/// The move with the best tiles weighted by 1.45 to the power of their place along a snake.
fn snake(board: &Board, depth: u8) -> Option<(Direction, f32)> {
    const PATH: [u8; 16] = [12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7, 3, 2, 1, 0];
    let worth = |slid: Board| {
        if depth == 0 {
            let cells = PATH.iter().map(|at| Cell {
                row: at / 4,
                col: at % 4,
            });
            let tiles = cells.map(|cell| tile_value(slid.get(cell)) as f32);
            return tiles.rfold(0.0, |sum, tile| sum * 1.45 + tile);
        }
        let after = |cell, rank| {
            let mut next = slid;
            next.set(cell, rank);
            snake(&next, depth - 1).map_or(0.0, |(_, worth)| worth)
        };
        let each = slid
            .empty_cells()
            .map(|cell| 0.9 * after(cell, 1) + 0.1 * after(cell, 2));
        each.sum::<f32>() / slid.empty_cells().count() as f32
    };
    let moves = Direction::ALL.into_iter();
    let moves = moves.filter_map(|way| Some((way, worth(board.slide(way)?.0))));
    moves.max_by(|a, b| a.1.total_cmp(&b.1))
}
