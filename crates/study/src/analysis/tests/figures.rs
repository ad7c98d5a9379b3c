use coach::Band;
use coach::solver::{Limits, Solution, Solver};
use coach::tutor::{Tutor, Viewpoint};
use game::Direction::{Down, Left, Right, Up};
use game::{Board, Spawn};

use super::{board, step, study, two};
use crate::analysis::budget;
use crate::analysis::comparison::Comparison;
use crate::analysis::exact::{Exact, Tally};
use crate::analysis::rules::Rules;
use crate::analysis::spawns::{self, Measure, SpawnMap};
use crate::analysis::target::{Aim, Outcome, Target};

fn target(board: &Board, goal: u8, lock: Option<u8>) -> Target {
    Aim::new(goal, lock).at(board, Rules::of(board))
}

fn solve(board: &Board, target: Target, limits: Limits) -> Solution {
    let solver = Solver::new(&target.question(board), limits).unwrap();
    solver.finish().unwrap()
}

#[test]
fn the_large_tiles_of_a_formation_slide_and_never_merge() {
    let mut study = study("18ff/07ff/15ff/1334");
    study.aim = Aim::new(9, Some(15));
    study.lines.play(step(Right, 3, 0)).unwrap();
    assert_eq!(
        (study.board(), study.outcome()),
        (board("18ff/07ff/15ff/1144"), None)
    );
    study.lines.play(step(Left, 1, 3)).unwrap();
    assert_eq!(study.board(), board("18ff/7ff1/15ff/2500"));
    assert_eq!(study.outcome().map(|it| it.0), Some(Outcome::ShiftsLock));
}

#[test]
fn a_formation_is_played_on_with_large_tiles_that_all_differ() {
    let mut study = study("1000/2100/43ff/ffff");
    study.aim = Aim::new(6, None);
    let mut large = Vec::from_iter(study.practice().board.ranks().skip(10));
    assert_eq!(large.last(), Some(&12));
    large.sort_unstable();
    assert_eq!(large, [7, 8, 9, 10, 11, 12]);
}

#[test]
fn the_goal_never_passes_the_lock() {
    assert_eq!(Aim::new(6, Some(7)).with_goal(9), Aim::new(9, Some(9)));
    assert_eq!(Aim::new(9, None).with_lock(Some(7)), Aim::new(7, Some(7)));
}

#[test]
fn exact_chances_decide_the_best_move_and_grade_the_rest() {
    let board = board("1232/0145/87a3/edcb");
    let exact = Exact([Some(0.0), Some(0.806533), Some(0.130246), None]);
    let comparison = Comparison::new(&board, target(&board, 7, Some(10)), Some(exact), None);
    assert_eq!((comparison.best, comparison.of(Right)), (Some(Down), None));
    assert_eq!(
        comparison.of(Up).unwrap().outcome,
        Some(Outcome::ShiftsLock)
    );
    assert_eq!(comparison.of(Left).unwrap().band, Some(Band::Blunder));

    let checks = [Down, Left].map(|way| exact.check(way).unwrap());
    let Tally {
        moves,
        perfect,
        kept,
    } = Tally::of(&checks);
    assert_eq!((moves, perfect, kept), (2, 1, 0.130246 / 0.806533));
}

#[test]
fn an_estimate_is_shown_only_for_the_goal_that_it_is_of() {
    let board = board("12/04");
    let outlook = Tutor::default().outlook(&board, Viewpoint::Engine);
    let compare = |target| Comparison::new(&board, target, None, Some(&outlook));
    assert!(compare(Aim::default().at(&board, Rules::Usual)).has_chances());
    assert!(!compare(target(&board, 3, None)).has_chances());
    let locked = compare(target(&board, 3, Some(4)));
    assert_eq!((locked.best, locked.has_chances()), (Some(Down), false));
}

#[test]
fn the_tiles_of_a_spawn_map_average_to_the_move() {
    let board = board("120/354");
    let target = target(&board, 6, None);
    let solution = solve(
        &board,
        target,
        budget::unasked_limits(&board, target).unwrap(),
    );
    let slid = board.slide(Right).unwrap().0;
    let chance = |board| Exact(solution.moves(&board).unwrap()).best_chance();
    let chances = spawns::all(&slid).into_iter().map(|(_, it)| chance(it));
    let map = SpawnMap::new(
        &slid,
        target,
        Some((Measure::ExactChance, chances.collect())),
    );
    let (map, four) = (
        map.unwrap(),
        Spawn {
            four: true,
            ..two(0, 0)
        },
    );
    let (after_two, after_four) = (map.figure(two(0, 0)).unwrap(), map.figure(four).unwrap());
    let expected = solution.moves(&board).unwrap()[Right.index()].unwrap();
    assert!((0.9 * after_two + 0.1 * after_four - expected).abs() < 1e-12);
    assert_eq!(map.figure(map.worst), Some(after_two.min(after_four)));
}

#[test]
fn without_a_chance_the_worst_tile_is_the_riskiest() {
    let slid = board("034/256");
    let map = SpawnMap::new(&slid, target(&slid, 7, None), None).unwrap();
    assert_eq!((map.measure, map.worst), (Measure::Risk, two(0, 0)));
    assert_eq!(
        (map.figure(map.worst), map.band(map.worst)),
        (Some(1.0), Some(Band::Blunder))
    );
}

#[test]
fn of_tiles_that_are_as_bad_the_worst_leaves_least_room() {
    let slid = board("100/000");
    let even = Some((Measure::EstimatedChance, vec![0.5; 10]));
    let map = SpawnMap::new(&slid, target(&slid, 6, None), even).unwrap();
    assert_eq!(
        map.worst,
        Spawn {
            four: true,
            ..two(1, 0)
        }
    );
}

#[test]
fn an_offer_keeps_its_lock_and_is_within_the_budget() {
    let offer = |code| budget::offer(&board(code), Rules::Usual).map(|it| (it.goal, it.lock));
    assert_eq!(offer("1021/2011/98a3/edcb"), Some((8, Some(8))));
    assert_eq!(offer("100/001/000"), Some((8, None)));
    // The 128 would move, whichever way the tiles went.
    assert!(offer("000/070/010").is_some_and(|(_, lock)| lock.is_none()));
    assert_eq!(offer(&["10000"; 5].join("/")), None);
}

#[test]
fn an_open_board_is_neither_solved_unasked_nor_offered() {
    let board = board("1100/0000/0000/0002");
    let target = Aim::default().at(&board, Rules::Usual);
    assert_eq!(budget::unasked_limits(&board, target), None);
    assert!(!budget::may_fit(&board, target));
}

#[test]
fn a_target_that_is_too_large_gives_way_to_ever_smaller_ones() {
    let board = board("18ff/07ff/15ff/1334");
    let first = Aim::new(9, Some(15)).at(&board, Rules::Formation);
    let all = std::iter::successors(Some(first), |&it| budget::smaller(&board, it));
    let goals = Vec::from_iter(all.take(20).map(|it| it.goal));
    assert_eq!(goals, [9, 8, 7, 6, 5, 4, 3, 2]);
}
