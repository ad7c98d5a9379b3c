use std::collections::HashSet;

use coach::simulated::{Habits, Simulated};
use coach::tutor::{Skill, Tutor};
use game::Direction::{Down, Left, Right, Up};
use game::{Board, Cell, Game, Position, Size, board_code};
use study::analysis::{budget, exact::Exact};
use study::stage::{Corner, End, Opinion, Run, Stage};

fn board(code: &str) -> Board {
    board_code::read(code, None).unwrap()
}

fn run_from(stage: &str, code: &str) -> Run {
    let stage = Stage::ALL.into_iter().find(|it| it.name == stage).unwrap();
    let game = Game::from_position(
        Position {
            board: board(code),
            score: 0,
        },
        1,
    )
    .unwrap();
    Run {
        stage,
        game,
        end: None,
        had_help: false,
    }
}

#[test]
fn starts_are_fresh_and_in_the_players_corner() {
    // Down the right edge from the top.
    let corner = Corner::of(&[board("0019/0027/0006/0013")]);
    for stage in &Stage::ALL[1..] {
        let starts = HashSet::<Board>::from_iter(
            (0..4).map(|seed| *Run::new(*stage, corner, seed).unwrap().game.board()),
        );
        assert!(starts.len() >= 3, "{stage:?}");
        for start in starts {
            assert!(stage.target().safe_slides(&start).count() > 0);
            if stage.is_ending() {
                assert!(budget::may_fit(&start, stage.target()), "{stage:?}");
                continue;
            }
            assert_eq!(start.get(Cell { row: 0, col: 3 }), stage.goal - 1);
            assert_eq!(Corner::of(&[start]), corner);
            assert!(
                (150..=240).contains(&((1 << stage.goal) - start.sum())),
                "{start:?}"
            );
        }
    }
    assert_eq!(
        Run::new(Stage::ALL[0], corner, 1)
            .unwrap()
            .game
            .board()
            .tiles()
            .count(),
        2
    );
}

#[test]
fn a_game_shows_its_corner_once_it_has_a_64() {
    let game = |code| {
        Game::from_position(
            Position {
                board: board(code),
                score: 0,
            },
            1,
        )
        .unwrap()
    };
    assert_eq!(Corner::of_game(&game("5400/1000/0000/0000")), None);
    let corner = Corner::of_game(&game("6430/1000/0000/0000")).unwrap();
    assert_eq!(
        corner.turn(&board("0000/0000/0012/9876")),
        board("9876/0012/0000/0000")
    );
}

#[test]
fn a_run_ends_at_its_tile_a_shifted_lock_or_the_last_move() {
    let mut run = run_from("512", "0000/0000/1000/8800");
    assert!(run.play(Down).is_none() && run.play(Left).is_some());
    assert_eq!(
        (run.end, run.had_help, run.play(Up)),
        (Some(End::Made), false, None)
    );
    run.undo();
    assert_eq!((run.end, run.had_help), (None, true));

    let mut run = run_from("442", "0010/2101/4378/cba9");
    run.play(Up);
    assert_eq!(run.end, Some(End::ShiftedLock));

    let mut run = run_from("2048", "0345/4567/6789/8945");
    run.play(Left);
    assert_eq!(run.end, Some(End::NoMove));
}

#[test]
fn the_coach_takes_back_leaving_the_corner_and_shows_a_tile_taking_it() {
    let mut tutor = Tutor::default();
    tutor
        .load(include_bytes!("../../../../public/coach/odds.bin"))
        .unwrap();
    let board = board("0022/0251/2364/9811");
    let opinion = Opinion::Coach(tutor.outlook(&board, Skill::default().into()));
    assert_eq!(opinion.warning(board, Left), None);
    let warning = opinion.warning(board, Right).unwrap();
    let sequel = warning.sequel();
    assert_eq!(
        (warning.better, sequel.len(), sequel[0].direction),
        (Left, 3, Right)
    );
    assert_eq!(sequel[0].spawn.cell, Cell { row: 3, col: 0 });
    assert!(
        Game::from_position(Position { board, score: 0 }, 0)
            .unwrap()
            .extend(&sequel)
            .is_ok()
    );
}

#[test]
fn the_solver_takes_back_only_a_move_that_gives_up_a_fifth() {
    let (board, opinion) = (
        board("1232/0145/87a3/edcb"),
        Opinion::Solver(Exact([Some(0.7), Some(0.8), Some(0.13), None])),
    );
    let better = [Up, Down, Left].map(|way| opinion.warning(board, way).map(|it| it.better));
    assert_eq!(better, [None, None, Some(Down)]);
}

#[test]
fn a_simulated_player_passes_a_stage_in_about_a_hundred_moves() {
    let play = |seed| {
        let mut run = Run::new(Stage::ALL[3], Corner::default(), seed).unwrap();
        let mut player = Simulated::new(Habits::STEADY, Size::CLASSIC, seed).unwrap();
        while player
            .choose(run.game.board())
            .and_then(|way| run.play(way))
            .is_some()
        {}
        (run.end == Some(End::Made)).then(|| run.game.cursor())
    };
    let quick = (0..6)
        .filter_map(play)
        .filter(|moves| (80..=160).contains(moves));
    assert!(quick.count() >= 3);
}
