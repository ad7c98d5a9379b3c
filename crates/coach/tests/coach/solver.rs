//! The exact solver, against known values and against brute force.

use std::collections::HashMap;
use std::ops::ControlFlow;

use coach::solver::Objective::{self, Score, Tile};
use coach::solver::{Limits, Question, Solution, SolveError, Solver};
use game::{Board, Direction, MAX_RANK, Rank};

use crate::support::{code, size};

fn solve_within(question: Question, limits: Limits) -> Result<Solution, SolveError> {
    Solver::new(&question, limits)?.finish()
}

fn solve(question: Question) -> Solution {
    solve_within(question, Limits::default()).unwrap()
}

/// Takes 4,375 positions.
fn make_64_on_2x3() -> Question {
    Question::opening(size("2x3"), Tile(6))
}

/// Plain recursion over the game's own boards, with no layers, tables or symmetries.
struct BruteForce {
    objective: Objective,
    lock: Rank,
    known: HashMap<Board, f64>,
}

impl BruteForce {
    fn value(&mut self, board: &Board, direction: Direction) -> Option<f64> {
        let (mut is_lost, mut is_won) = (false, false);
        let (slid, points) = board.slide_with(direction, |tile| {
            is_lost |= tile.rank >= self.lock && tile.from != tile.to;
            is_won |= tile.absorbed && self.objective == Tile(tile.rank + 1);
        })?;
        Some(match (is_lost, is_won) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ if self.objective == Score => points as f64 + self.before_spawn(slid),
            _ => self.before_spawn(slid),
        })
    }

    fn before_spawn(&mut self, slid: Board) -> f64 {
        if let Some(&value) = self.known.get(&slid) {
            return value;
        }
        let mut total = 0.0;
        for cell in slid.empty_cells() {
            for (rank, chance) in [(1, 0.9), (2, 0.1)] {
                let mut next = slid;
                next.set(cell, rank);
                let replies = Direction::ALL.map(|way| self.value(&next, way));
                total += chance * replies.into_iter().flatten().fold(0.0, f64::max);
            }
        }
        let mean = total / slid.empty_cells().count() as f64;
        self.known.insert(slid, mean);
        mean
    }
}

/// Checks the position's moves, and those of every position that follows it.
fn assert_matches_brute_force(text: &str, objective: Objective, lock: Option<Rank>) {
    let start = code(text);
    let question = Question::new(start, objective);
    let solution = solve(lock.map_or(question, |lock| question.with_lock(lock)));
    let mut brute = BruteForce {
        objective,
        lock: lock.unwrap_or(Rank::MAX),
        known: HashMap::new(),
    };
    let check = |brute: &mut BruteForce, board: Board| {
        for (way, found) in Direction::ALL
            .into_iter()
            .zip(solution.moves(&board).unwrap())
        {
            let expected = brute.value(&board, way);
            assert_eq!(found.is_some(), expected.is_some(), "{board:?} {way:?}");
            let (found, expected) = (found.unwrap_or(0.0), expected.unwrap_or(0.0));
            assert!(
                (found - expected).abs() <= 1e-12 * expected.max(1.0),
                "{board:?} {way:?}"
            );
        }
    };
    check(&mut brute, start);
    assert!(
        solution.value() > 0.0 && brute.known.len() > 3,
        "{text} is too easy"
    );
    for mut board in Vec::from_iter(brute.known.keys().copied()) {
        let cell = board.empty_cells().next().unwrap();
        board.set(cell, 1);
        check(&mut brute, board);
    }
}

#[test]
fn new_games_have_their_published_odds() {
    for (board, goal, odds) in [
        ("2x2", 4, 0.962511),
        ("2x2", 5, 0.082887),
        ("2x3", 6, 0.939264),
        ("3x2", 6, 0.939264),
    ] {
        let value = solve(Question::opening(size(board), Tile(goal))).value();
        assert!((value - odds).abs() < 1e-6, "{board}: {value}");
    }
    assert_eq!(solve(make_64_on_2x3()).positions(), 4_375);
}

#[test]
fn a_locked_ending_has_its_known_odds() {
    let board = code("1021/2011/98a3/edcb");
    let solution = solve(Question::new(board, Tile(6)).with_lock(7));
    let moves = solution.moves(&board).unwrap();
    let moves = moves.map(|value| format!("{:.6}", value.unwrap()));
    assert_eq!(moves, ["0.000000", "0.999479", "0.999228", "0.999473"]);
    assert_eq!(solution.positions(), 646_477);
}

#[test]
fn bitboards_match_brute_force() {
    assert_matches_brute_force("10/01", Score, None);
    assert_matches_brute_force("120/543", Score, None);
    assert_matches_brute_force("12/03/98/ab", Tile(4), None);
    assert_matches_brute_force("102/031/abc", Tile(5), Some(10));
    assert_matches_brute_force("102/a31/cb2", Score, Some(5));
    // The locked tiles keep one mirror.
    assert_matches_brute_force("102/131/aba", Tile(5), Some(10));
    // The goal is to merge into a tile, though one is there already.
    assert_matches_brute_force("140/213", Tile(4), None);
    assert_matches_brute_force("1021/kl12/mnop", Tile(4), Some(20));
}

#[test]
fn boards_beyond_the_bitboard_match_brute_force() {
    assert_matches_brute_force("10201/abcde", Tile(4), Some(10));
    assert_matches_brute_force("10101/ababa", Score, Some(10));
    assert_matches_brute_force("102ab/21cde/fghij/klmno/pqrst", Tile(4), Some(10));
    // More different tiles than four bits tell apart.
    assert_matches_brute_force("1134/5678/9abc/defg", Tile(5), None);
}

#[test]
fn a_tile_that_the_bitboard_has_no_code_for_is_still_made() {
    // Twelve large ranks and the three that spawn leave a code for 8, and none for 16.
    assert_matches_brute_force("11ab/11cd/efgh/ijkl", Score, Some(10));
}

#[test]
fn the_last_tile_merges_no_further() {
    assert_matches_brute_force("yy0/z12", Score, None);
}

#[test]
fn the_large_tiles_of_a_formation_never_merge() {
    let board = code("120/ff3");
    let question = Question::new(board, Tile(5)).with_lock(15);
    let unequal = solve(Question::new(code("120/ef3"), Tile(5)).with_lock(14));
    let formation = solve(question.as_formation());
    assert!(formation.value() > 0.0);
    assert_eq!(formation.moves(&board), unequal.moves(&code("120/ef3")));
    // Taken as they are, they merge and so fail any move along their row.
    assert!(solve(question).value() < formation.value());
}

#[test]
fn a_solution_knows_only_what_follows() {
    let solution = solve(Question::new(code("120/543"), Score));
    for other in ["110/000", "120/876", "12/54", "120/z43"] {
        assert_eq!(solution.moves(&code(other)), None, "{other}");
    }
}

#[test]
fn a_board_with_no_move_is_worth_nothing() {
    let solution = solve(Question::new(code("12/21"), Score));
    assert_eq!((solution.value(), solution.positions()), (0.0, 0));
    assert_eq!(solution.moves(&code("12/21")), Some([None; 4]));
}

#[test]
fn threads_change_no_value() {
    let alone = solve(make_64_on_2x3());
    for threads in [0, 3, usize::MAX] {
        let shared =
            solve_within(make_64_on_2x3(), Limits::default().with_threads(threads)).unwrap();
        assert_eq!(
            (shared.value(), shared.positions()),
            (alone.value(), alone.positions())
        );
    }
}

#[test]
fn a_question_beyond_a_limit_is_too_large() {
    let error = |question, limits| solve_within(question, limits).err();
    let positions = |count| Limits::default().with_positions(count);
    assert_eq!(error(make_64_on_2x3(), positions(4_375)), None);
    assert_eq!(
        error(make_64_on_2x3(), positions(4_374)),
        Some(SolveError::TooManyPositions)
    );
    for board in ["4x4", "8x8"] {
        let endless = Question::opening(size(board), Score);
        let limits = Limits::default().with_bytes(200_000);
        assert_eq!(error(endless, limits), Some(SolveError::TooMuchMemory));
    }
}

#[test]
fn progress_only_grows_and_ends_with_every_position_valued() {
    let mut solver = Solver::new(&make_64_on_2x3(), Limits::default()).unwrap();
    let mut steps = vec![solver.progress()];
    while solver.step().unwrap().is_none() {
        steps.push(solver.progress());
    }
    assert!(steps.is_sorted_by(|a, b| a.listed <= b.listed && a.valued <= b.valued));
    assert!(steps.iter().any(|step| (1..4_375).contains(&step.valued)));
    assert_eq!(
        (solver.progress().listed, solver.progress().valued),
        (4_375, 4_375)
    );
    assert_eq!(solver.step().err(), Some(SolveError::Stopped));
}

#[test]
fn the_work_can_be_stopped() {
    let endless = Solver::new(&Question::opening(size("4x4"), Score), Limits::default());
    let outcome = endless
        .unwrap()
        .finish_with(|progress| match progress.listed {
            ..100 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
    assert_eq!(outcome.err(), Some(SolveError::Stopped));
}

#[test]
fn a_senseless_question_is_refused_with_its_cause() {
    let ask = |objective| Question::new(code("12/30"), objective);
    for (question, cause) in [
        (Question::new(code("00/00"), Score), SolveError::NoTiles),
        (ask(Tile(1)), SolveError::Goal),
        (ask(Tile(MAX_RANK + 1)), SolveError::Goal),
        (ask(Score).with_lock(2), SolveError::Lock),
        (ask(Tile(5)).with_lock(4), SolveError::GoalAboveLock),
    ] {
        assert_eq!(Solver::new(&question, Limits::default()).err(), Some(cause));
    }
}

#[test]
fn a_question_that_is_plainly_too_large_is_refused_early() {
    let question = Question::opening("4x4".parse().unwrap(), Objective::Tile(11));
    let mut solver = Solver::new(&question, Limits::default()).unwrap();
    let error = std::iter::repeat_with(|| solver.step().err()).find_map(|it| it);
    assert_eq!(error, Some(SolveError::TooMuchMemory));
    assert!(solver.progress().listed < 100_000);
}

#[test]
fn a_question_that_just_fits_is_not_refused() {
    for (size, objective) in [("2x3", Objective::Score), ("2x4", Objective::Tile(6))] {
        let question = Question::opening(size.parse().unwrap(), objective);
        let solve = |limits| {
            Solver::new(&question, limits)?
                .finish()
                .map(|it| it.positions())
        };
        let positions = solve(Limits::default()).unwrap();
        assert_eq!(
            solve(Limits::default().with_positions(positions)),
            Ok(positions)
        );
    }
}
