use std::collections::HashSet;

use game::{Board, Cell, Direction, Rank};
use study::practice::Lesson;
use study::practice::exercise::{FirstTry, Phase, Refusal};
use study::puzzle::{Attempt, COUNT, Failure, Puzzle};

const CORNER: Cell = Cell { row: 3, col: 0 };

/// The plain search, which knows only the rules. Without a goal, the corner is to be kept.
fn succeeds(board: &Board, way: Direction, goal: Option<Rank>, moves: u8) -> bool {
    let Some((slid, _)) = board.slide(way) else {
        return false;
    };
    match goal {
        Some(goal) if count(&slid, goal) > 0 => return true,
        Some(_) if moves == 1 => return false,
        None if slid.get(CORNER) != slid.highest() => return false,
        // One new tile cannot fill two cells.
        None if moves == 1 && count(&slid, 0) > 1 => return true,
        _ => {}
    }
    slid.empty_cells().all(|cell| {
        [1, 2].into_iter().all(|rank| {
            let mut next = slid;
            next.set(cell, rank);
            match moves {
                1 => next.can_move(),
                _ => Direction::ALL
                    .iter()
                    .any(|&way| succeeds(&next, way, goal, moves - 1)),
            }
        })
    })
}

fn count(board: &Board, rank: Rank) -> usize {
    board.ranks().filter(|&it| it == rank).count()
}

#[test]
fn exactly_one_first_move_solves_each_puzzle_whatever_tiles_come() {
    let mut boards = HashSet::new();
    for Puzzle {
        number, problem, ..
    } in Puzzle::all()
    {
        let (board, goal) = (problem.board, problem.aim.goal());
        let mut proved = Direction::ALL.to_vec();
        proved.retain(|&way| succeeds(&board, way, goal, problem.moves));
        assert_eq!(proved.len(), 1, "puzzle {number}");
        assert!(
            goal.is_none_or(|goal| count(&board, goal) == 0),
            "puzzle {number}"
        );
        boards.insert(board);
    }
    assert_eq!(boards.len(), COUNT);
}

#[test]
fn the_page_accepts_that_move_and_shows_every_other_to_fail() {
    let mut failures = Vec::new();
    for puzzle in Puzzle::all().step_by(40) {
        let (mut attempt, goal) = (Attempt::new(puzzle), puzzle.problem.aim.goal());
        while attempt.phase != Phase::Finished {
            let (before, mut onward) = (attempt, None);
            for way in Direction::ALL {
                let mut tried = before;
                let Ok(line) = tried.play(way) else {
                    assert_eq!(before.now.board.slide(way), None);
                    continue;
                };
                let end = line
                    .iter()
                    .fold(before.position(), |at, &it| at.after(it, 1).unwrap());
                if succeeds(&before.now.board, way, goal, before.now.moves) {
                    assert_eq!(
                        (end, tried.now.moves + 1),
                        (tried.position(), before.now.moves)
                    );
                    onward = Some(tried);
                    continue;
                }
                assert_eq!((tried.phase, tried.now), (Phase::Wrong(way), before.now));
                assert_eq!(tried.first_try, Some(FirstTry::Missed));
                let (board, is_spent) = (end.board, line.len() == usize::from(before.now.moves));
                assert!(match tried.failure.unwrap() {
                    Failure::OutOfReach =>
                        count(&board, goal.unwrap()) == 0 && (is_spent || !board.can_move()),
                    Failure::LeftCorner | Failure::ForcedOut =>
                        board.get(CORNER) != board.highest(),
                    Failure::GameOver => !board.can_move(),
                });
                failures.extend(tried.failure);
            }
            attempt = onward.unwrap();
        }
        assert_eq!(attempt.first_try, Some(FirstTry::Found));
        assert_eq!(attempt.play(Direction::Up), Err(Refusal::NotAsking));
    }
    for kind in [
        Failure::OutOfReach,
        Failure::LeftCorner,
        Failure::ForcedOut,
        Failure::GameOver,
    ] {
        assert!(failures.contains(&kind), "{kind:?}");
    }
}

#[test]
fn puzzles_are_numbered_from_1_and_every_basic_lesson_is_a_theme() {
    let last = Puzzle::all().last();
    assert_eq!(
        [0, COUNT, COUNT + 1].map(Puzzle::numbered),
        [None, last, None]
    );
    assert_eq!([0, 1_199, 1_200].map(Puzzle::number_on), [1, COUNT, 1]);
    let themes = HashSet::<Lesson>::from_iter(Puzzle::all().map(|it| it.theme));
    assert_eq!(
        themes,
        Lesson::ALL
            .iter()
            .copied()
            .filter(|it| it.is_basic())
            .collect()
    );
}

/// Links and stored results rely on the numbers.
#[test]
fn no_puzzle_has_moved() {
    let text =
        String::from_iter(Puzzle::all().map(|it| game::board_code::write(&it.problem.board)));
    assert_eq!(
        game::fingerprint::fingerprint(text.bytes()),
        0x4e66_c56c_02b1_fbb4
    );
}
