//! Boards, players and the networks that the tests share.

use std::sync::LazyLock;

use coach::Engine;
use coach::tutor::{Outlook, Played, Skill, Tutor};
use game::{Board, Direction, Game, MoveTime, Rank, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub const WEIGHTS: &[u8] = include_bytes!("../../../../public/coach/weights.bin");

pub fn board<const ROWS: usize, const COLS: usize>(ranks: [[Rank; COLS]; ROWS]) -> Board {
    let size = Size::new(ROWS as u8, COLS as u8).unwrap();
    Board::from_ranks(size, ranks.as_flattened()).unwrap()
}

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Random,
    /// The first legal move of down, left, right and up.
    Corner,
}

impl Player {
    /// Plays to the end, or until the game has `moves` moves.
    pub fn play(self, size: Size, seed: u64, moves: usize) -> Game {
        use Direction::{Down, Left, Right, Up};

        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = Game::new(size, seed);
        while game.cursor() < moves && game.board().can_move() {
            let legal = |&way: &Direction| game.board().slide(way).is_some();
            let direction = match self {
                Self::Random => Some(Direction::ALL[random.next_u32() as usize % 4]),
                Self::Corner => [Down, Left, Right, Up].into_iter().find(legal),
            };
            game.play(direction.unwrap(), MoveTime::UNKNOWN);
        }
        game
    }
}

/// By brute force: the chance that the safest play after this move is stuck within `turns`.
pub fn odds_of_losing(board: &Board, direction: Direction, turns: usize) -> Option<f64> {
    let (slid, _) = board.slide(direction)?;
    if turns == 0 {
        return Some(0.0);
    }
    let mut total = 0.0;
    for cell in slid.empty_cells() {
        for (rank, chance) in [(1, 0.9), (2, 0.1)] {
            let mut next = slid;
            next.set(cell, rank);
            let replies = Direction::ALL.map(|way| odds_of_losing(&next, way, turns - 1));
            total += chance * replies.into_iter().flatten().fold(1.0, f64::min);
        }
    }
    Some(total / slid.empty_cells().count() as f64)
}

pub const ODDS: &[u8] = include_bytes!("../../../../public/coach/odds.bin");

/// With every network. Clones share them, and the solved games.
pub fn tutor() -> Tutor {
    static TUTOR: LazyLock<Tutor> = LazyLock::new(|| {
        let mut tutor = Tutor::default();
        for file in [WEIGHTS, ODDS, SMALL_NETWORKS[0].1, SMALL_NETWORKS[1].1] {
            tutor.load(file).unwrap();
        }
        tutor
    });
    TUTOR.clone()
}

pub fn engine() -> Engine {
    tutor().engine
}

/// For a player of whom nothing is known.
pub fn outlook(text: &str) -> Outlook {
    tutor().outlook(&code(text), Skill::default().into())
}

pub const fn played(board: Board, direction: Direction) -> Played {
    Played {
        board,
        direction,
        was_fatal: false,
    }
}

/// A game of these moves over and over, to its end.
pub fn cycling(mut game: Game, ways: [Direction; 4]) -> Game {
    let mut ways = ways.into_iter().cycle();
    while game.board().can_move() {
        game.play(ways.next().unwrap(), MoveTime::UNKNOWN);
    }
    game
}

pub fn every_size() -> impl Iterator<Item = Size> {
    (2..=8).flat_map(|rows| (2..=8).filter_map(move |cols| Size::new(rows, cols)))
}

/// Nearly stuck, which is where a review has most to say.
pub fn crowded(size: Size, seed: u64) -> Board {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut board = Board::empty(size);
    for cell in size.cells() {
        // Odd and even ranks alternate, so no neighbours are equal.
        board.set(
            cell,
            1 + (cell.row + cell.col) % 2 + 2 * (random.next_u32() % 3) as u8,
        );
    }
    let hole = size.cells().nth(random.next_u32() as usize % size.area());
    board.set(hole.unwrap(), 0);
    board
}

pub const SMALL_NETWORKS: [(&str, &[u8]); 2] = [
    ("3x3", include_bytes!("../../../../public/coach/3x3.bin")),
    ("3x4", include_bytes!("../../../../public/coach/3x4.bin")),
];

/// From a board code with a slash after each row but the last.
pub fn code(text: &str) -> Board {
    let rows: Vec<_> = text.split('/').collect();
    let size = Size::new(rows.len() as u8, rows[0].len() as u8);
    game::board_code::read(text, size).unwrap()
}

pub fn size(text: &str) -> Size {
    text.parse().unwrap()
}
