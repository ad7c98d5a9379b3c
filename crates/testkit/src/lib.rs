//! Games, strategies and samples that the native tests share.

use std::{fs, path::Path};

use game::board_code;
use game::{Board, Direction, Game, MAX_RANK, MoveTime, Origin, Position, Session, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run, and no files left behind.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A file of another program, from `../shared/samples`. They are not ours to ship, so a test that
/// reads one is ignored unless `cfg(has_samples)` is set.
pub fn sample(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples");
    fs::read(folder.join(name)).expect(name)
}

pub fn size(text: &str) -> Size {
    text.parse().unwrap()
}

/// From rows of a board code with spaces between them.
pub fn board(rows: &str) -> Board {
    let lengths: Vec<usize> = rows.split(' ').map(str::len).collect();
    let size = Size::new(lengths.len() as u8, lengths[0] as u8).unwrap();
    board_code::read(rows, Some(size)).unwrap()
}

/// A game that starts from these rows with no score.
pub fn game_from(rows: &str) -> Game {
    let board = board(rows);
    Game::from_position(Position { board, score: 0 }, 1).unwrap()
}

pub fn session(game: Game) -> Session {
    Session::new(game, Origin::Fresh, 1, 0)
}

/// Makes that many more moves of 100 ms each, going round the directions.
pub fn play_on(mut game: Game, moves: usize) -> Game {
    use Direction::{Down, Left, Right, Up};
    for _ in 0..moves {
        let ways = [Left, Down, Right, Up].into_iter().cycle();
        let mut ways = ways.skip(game.cursor() % 4).take(4);
        let turn = ways.find_map(|way| game.play(way, MoveTime::from_millis(100)));
        turn.expect("the game goes on");
    }
    game
}

pub fn any_size() -> impl Strategy<Value = Size> {
    (2..=8_u8, 2..=8_u8).prop_map(|(rows, cols)| Size::new(rows, cols).unwrap())
}

pub fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}

/// A board with at least one tile. Most are small, so that merges are common.
pub fn any_board() -> impl Strategy<Value = Board> {
    let boards = any_size().prop_flat_map(|size| {
        let rank = prop_oneof![
            4 => Just(0),
            8 => 1..=3_u8,
            1 => 4..=MAX_RANK,
            1 => MAX_RANK - 1..=MAX_RANK,
        ];
        let ranks = prop::collection::vec(rank, size.area());
        ranks.prop_map(move |ranks| Board::from_ranks(size, &ranks).unwrap())
    });
    boards.prop_filter("a tile", |board| board.highest() > 0)
}

/// A game of any size, from its opening or from a position, with any times.
pub fn any_game() -> impl Strategy<Value = Game> {
    let opening = (any_size(), any::<u64>()).prop_map(|(size, seed)| Game::new(size, seed));
    let position = (any_board(), any::<u64>(), any::<u64>()).prop_map(|(board, score, seed)| {
        Game::from_position(Position { board, score }, seed).unwrap()
    });
    let time = prop_oneof![
        8 => any::<u16>().prop_map(MoveTime::from_bits),
        1 => Just(MoveTime::UNKNOWN),
    ];
    let inputs = prop::collection::vec((any_direction(), time), 0..60);
    (prop_oneof![opening, position], inputs).prop_map(|(mut game, inputs)| {
        for (direction, time) in inputs {
            game.play(direction, time);
        }
        game
    })
}
