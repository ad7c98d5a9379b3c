//! What the engine says of a position.

use coach::tutor::Viewpoint;
use coach::{Band, Basis, Budget, RISK_TURNS};
use game::{Board, Direction, MAX_RANK, Size};

use crate::support::{ODDS, Player, WEIGHTS, board, engine, odds_of_losing, tutor};

#[test]
fn the_weights_fit_the_download_budget() {
    assert!(WEIGHTS.len() <= 2_000_000 && ODDS.len() <= 330_000);
}

#[test]
fn every_size_gets_advice_on_exactly_its_legal_moves() {
    for (rows, cols) in (2..=8).flat_map(|rows| (2..=8).map(move |cols| (rows, cols))) {
        let size = Size::new(rows, cols).unwrap();
        let board = *Player::Corner.play(size, 1, 8).board();
        let advice = engine().advise(&board, Budget::AUTOPLAY);
        let legal = Direction::ALL.map(|way| board.slide(way).is_some());
        assert_eq!(advice.moves.map(|m| m.is_some()), legal, "{board:?}");
        assert_eq!(advice.best.is_some(), board.can_move(), "{board:?}");
        let is_share = advice.legal().all(|(_, it)| it.value <= 1.0);
        assert_eq!(is_share, size != Size::CLASSIC);
    }
}

#[test]
fn a_board_with_no_move_has_no_best_move() {
    let stuck = board([[1, 2, 1, 2], [2, 1, 2, 1], [1, 2, 1, 2], [2, 1, 2, 1]]);
    for board in [stuck, Board::empty(Size::CLASSIC)] {
        let advice = engine().advise(&board, Budget::HINT);
        assert_eq!((advice.best, advice.moves), (None, [None; 4]));
    }
}

#[test]
fn an_answer_does_not_depend_on_earlier_questions() {
    let boards: Vec<_> = Player::Corner
        .play(Size::CLASSIC, 2, 40)
        .positions()
        .collect();
    let mut engine = engine();
    let first = engine.advise(&boards[38].board, Budget::AUTOPLAY);
    engine.advise(&boards[37].board, Budget::HINT);
    engine.advise(&boards[38].board, Budget::HINT);
    assert_eq!(engine.advise(&boards[38].board, Budget::AUTOPLAY), first);
}

#[test]
fn tiles_beyond_the_bitboard_merge_only_with_their_equals() {
    let with = |a, b| board([[a, b, 3, 4], [1, 2, 5, 6], [2, 1, 2, 1], [1, 2, 1, 2]]);
    for (a, b) in [(15, 15), (16, 16), (17, 16), (16, 15), (34, 20)] {
        let advice = engine().advise(&with(a, b), Budget::AUTOPLAY);
        assert_eq!(advice.legal().count(), if a == b { 2 } else { 0 });
        assert_eq!(advice.basis, Basis::Network);
    }
}

#[test]
fn the_last_tile_merges_no_further() {
    let top = MAX_RANK;
    let board = board([[top, top, 3, 4], [9, 2, 5, 6], [2, 1, 2, 1], [0, 2, 1, 2]]);
    let advice = engine().advise(&board, Budget::AUTOPLAY);
    let legal: Vec<_> = advice.legal().map(|(way, _)| way).collect();
    assert_eq!(legal, [Direction::Down, Direction::Left]);
    assert_eq!(advice.basis, Basis::Heuristic);
}

#[test]
fn a_chain_too_long_for_the_network_falls_to_the_heuristic() {
    let snake = board([
        [17, 16, 15, 14],
        [10, 11, 12, 13],
        [9, 8, 7, 6],
        [3, 3, 4, 5],
    ]);
    let advice = engine().advise(&snake, Budget::HINT);
    assert_eq!(advice.basis, Basis::Heuristic);
    assert!(advice.best.is_some());
}

#[test]
fn a_move_that_is_sure_to_lose_is_a_blunder_at_odds_of_one() {
    // Right frees a cell among tiles that no spawn matches. Left lines up the 16s, then the 32s.
    let board = board([[10, 9, 8, 7], [5, 6, 7, 6], [4, 5, 6, 5], [3, 3, 7, 8]]);
    let advice = engine().advise(&board, Budget::HINT);
    let right = tutor()
        .outlook(&board, Viewpoint::Engine)
        .of(Direction::Right)
        .unwrap();
    assert_eq!(
        odds_of_losing(&board, Direction::Left, RISK_TURNS),
        Some(0.0)
    );
    assert_eq!(advice.best, Some(Direction::Left));
    assert_eq!((right.band, right.risk), (Band::Blunder, 1.0));
}

#[test]
fn risks_match_brute_force() {
    let mut uncertain = 0;
    for (size, seed) in [("4x4", 1), ("3x3", 2), ("2x4", 3)] {
        let game = Player::Random.play(size.parse().unwrap(), seed, usize::MAX);
        for position in game.positions().skip(game.cursor() - 4) {
            let advice = engine().advise(&position.board, Budget::AUTOPLAY);
            for (direction, advice) in advice.legal() {
                let exact = odds_of_losing(&position.board, direction, RISK_TURNS).unwrap();
                assert!(
                    (f64::from(advice.risk) - exact).abs() < 1e-6,
                    "{position:?}"
                );
                uncertain += usize::from(exact > 0.0 && exact < 1.0);
            }
        }
    }
    assert!(uncertain >= 10, "only {uncertain} moves put it to the test");
}
