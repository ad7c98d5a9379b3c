//! Seed links, replay links and the daily game promise the same game everywhere, for ever.
//! These tests run natively and in the browser. A failure is never mended by changing a value here.

use game::board_code;
use game::{Direction, Game, MoveTime, Size};
use records::formats::replay_link;
use records::stats::daily;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test_configure!(run_in_browser);

/// Size, seed and opening; then moves, score and last position after at most 1,000 moves.
#[rustfmt::skip]
const GAMES: [(&str, u64, &str, usize, u64, &str); 8] = [
    ("4x4", 42, "0000100100000000", 250, 2_932, "4321153261618642"),
    ("4x4", 0, "0000000000000110", 231, 2_852, "1421251373211854"),
    ("4x4", u64::MAX, "0000020000002000", 229, 2_620, "1321543235438654"),
    ("2x2", 1, "2010", 3, 4, "1221"),
    ("2x4", 7, "00000110", 30, 188, "21215432"),
    ("3x3", 2048, "010000001", 52, 408, "321132643"),
    ("5x3", 99, "100000000000100", 231, 2_628, "321432543154865"),
    (
        "8x8", 1 << 32, "0000100000000000000000000002000000000000000000000000000000000000",
        1_000, 15_348, "430020005400000062100000532000008541000026321200a765210032865432",
    ),
];

/// Always the first of left, down, right and up that is possible.
fn play(mut game: Game, moves: usize) -> Game {
    use Direction::{Down, Left, Right, Up};
    for _ in 0..moves {
        let mut ways = [Left, Down, Right, Up].into_iter();
        if !ways.any(|way| game.play(way, MoveTime::UNKNOWN).is_some()) {
            break;
        }
    }
    game
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_seed_gives_the_same_game() {
    for (size, seed, opening, moves, score, last) in GAMES {
        let game = Game::new(size.parse().unwrap(), seed);
        assert_eq!(board_code::write(game.board()), opening, "seed {seed}");
        let game = play(game, 1_000);
        assert_eq!(board_code::write(game.board()), last, "seed {seed}");
        assert_eq!((game.cursor(), game.score()), (moves, score), "seed {seed}");
    }
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_replay_link_gives_the_same_game() {
    const LINK: &str = "1bAAAAAAAAACoAAeAAAFVVTTVLU1VIJPTE";
    let game = play(Game::new(Size::CLASSIC, 42), 30);
    assert_eq!(replay_link::encode(&game), LINK);
    assert_eq!(replay_link::decode(LINK), Ok(game));
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_date_gives_the_same_daily_game() {
    let day = game::Moment::new(1_798_175_582_000, 0).day();
    assert_eq!(daily::date_text(day), "2026-12-25");
    assert_eq!(daily::seed(day), 20_261_225);
    let game = Game::new(Size::CLASSIC, daily::seed(day));
    assert_eq!(board_code::write(game.board()), "1000000000200000");
}
