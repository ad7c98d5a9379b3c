//! Boards, players and the one engine that the tests share.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use coach::tutor::Tutor;
use coach::{Effort, Engine};
use game::{Board, Direction, Game, MoveTime, Rank, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub const WEIGHTS: &[u8] = include_bytes!("../../../../public/coach/weights.bin");

/// Shared because loading takes seconds in an unoptimised build.
pub fn engine() -> MutexGuard<'static, Engine> {
    static ENGINE: LazyLock<Mutex<Engine>> = LazyLock::new(|| Engine::new(WEIGHTS).unwrap().into());
    ENGINE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn board<const ROWS: usize, const COLS: usize>(ranks: [[Rank; COLS]; ROWS]) -> Board {
    let size = Size::new(ROWS as u8, COLS as u8).unwrap();
    Board::from_ranks(size, ranks.as_flattened()).unwrap()
}

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Random,
    /// The first legal move of down, left, right and up.
    Corner,
    Engine,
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
                Self::Engine => engine().advise(game.board(), Effort::Quick).best(),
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

/// With the networks of all sizes. It shares the solved games of [`engine`].
pub fn full_engine() -> Engine {
    static FULL: LazyLock<Engine> = LazyLock::new(|| {
        let mut full = engine().clone();
        for (_, file) in SMALL_NETWORKS {
            full.load(file).unwrap();
        }
        full
    });
    FULL.clone()
}

pub const ODDS: &[u8] = include_bytes!("../../../../public/coach/odds.bin");

/// With every network, and the solved games of [`engine`].
pub fn tutor() -> Tutor {
    static TUTOR: LazyLock<Tutor> = LazyLock::new(|| {
        let mut tutor = Tutor::default();
        *tutor.engine() = full_engine();
        tutor.load(ODDS).unwrap();
        tutor
    });
    TUTOR.clone()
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
