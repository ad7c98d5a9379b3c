//! Which of the solver, a network and the heuristic answers, and how well.

use coach::tutor::Tutor;
use coach::{Advice, Basis, Budget, ByMove, Engine, network_file};
use game::{Game, MoveTime};

use crate::support::{Player, SMALL_NETWORKS, code, engine, size};

fn points(advice: Advice) -> ByMove<f64> {
    advice.moves.map(|it| it?.points)
}

#[test]
fn each_size_has_its_basis() {
    let mut engine = engine();
    for (sizes, basis) in [
        (["2x2", "3x2", "2x4", "4x2"], Basis::Exact),
        (["3x3", "3x4", "4x3", "4x4"], Basis::Network),
        (["2x5", "5x3", "4x5", "8x8"], Basis::Heuristic),
    ] {
        for size in sizes.map(size) {
            let advice = engine.advise(Game::new(size, 1).board(), Budget::for_play(100));
            assert_eq!(advice.basis, basis, "{size}");
            assert_eq!(network_file(size).is_some(), basis == Basis::Network);
            assert_eq!(points(advice) == [None; 4], basis == Basis::Heuristic);
        }
    }
}

#[test]
fn a_small_network_fits_a_megabyte_and_serves_only_its_size() {
    for (name, file) in SMALL_NETWORKS {
        assert!(file.len() <= 1_000_000);
        assert_eq!(network_file(size(name)), Some(&*format!("{name}.bin")));
        let mut tutor = Tutor::default();
        tutor.load(file).unwrap();
        for other in ["3x3", "3x4", "4x4"] {
            assert_eq!(tutor.has(network_file(size(other)).unwrap()), other == name);
        }
    }
}

#[test]
fn a_position_of_2x4_has_its_known_scores() {
    let points = points(engine().advise(&code("1233/1679"), Budget::AUTOPLAY));
    let points = points.map(|points| format!("{:.2}", points.unwrap()));
    assert_eq!(points, ["190.23", "117.28", "41.18", "193.08"]);
}

#[test]
fn a_transposed_board_gets_the_transposed_answer() {
    let mut engine = engine();
    for (wide, tall) in [
        ("1233/1679", "11/26/37/39"),
        ("1020/2341/8765", "128/037/246/015"),
    ] {
        let mut points = |text| points(engine.advise(&code(text), Budget::AUTOPLAY));
        let [up, down, left, right] = points(wide);
        assert_eq!(points(tall), [left, right, up, down]);
    }
}

#[test]
fn a_position_that_no_game_reaches_is_solved_too() {
    let mut engine = Engine::default();
    for text in ["kk0/123", "100/000", "777/777", "kk0/123"] {
        let advice = engine.advise(&code(text), Budget::AUTOPLAY);
        let fresh = Engine::default().advise(&code(text), Budget::AUTOPLAY);
        assert_eq!((advice.basis, advice), (Basis::Exact, fresh));
    }
}

#[test]
fn a_budget_is_heeded_and_choosing_agrees_with_advising() {
    let mut engine = engine();
    for name in ["3x3", "4x4", "2x5"] {
        let board = *Player::Corner.play(size(name), 1, 20).board();
        let [glance, search] = [0, 600].map(|positions| {
            let advice = engine.advise(&board, Budget::for_play(positions));
            assert_eq!(
                engine.choose(&board, Budget::for_play(positions)),
                advice.best
            );
            advice
        });
        assert_ne!(glance, search, "{name}");
    }
}

/// With no search at all, so that it is the networks that are tried. Random play scores under 500.
#[test]
fn the_small_networks_play_well() {
    let mut engine = engine();
    for (name, least) in [("3x3", 3_000), ("4x3", 10_000)] {
        let scores = (1..=20).map(|seed| {
            let mut game = Game::new(size(name), seed);
            while let Some(best) = engine.choose(game.board(), Budget::for_play(0)) {
                game.play(best, MoveTime::UNKNOWN).unwrap();
            }
            game.score()
        });
        let mean = scores.sum::<u64>() / 20;
        assert!(mean >= least, "{name}: {mean}");
    }
}
