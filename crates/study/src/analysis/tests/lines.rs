use game::Direction::{self, Down, Left, Right, Up};
use game::{Game, MoveTime, Size, Spawn};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{board, forked, step, study, two};
use crate::analysis::lines::{MAX_MOVES, Step, StepError};
use crate::analysis::stored;
use crate::analysis::study::{Deadlock, Study};

fn shapes(study: &Study) -> Vec<(usize, Vec<Direction>)> {
    let lines = study.lines.list().into_iter();
    let directions = |steps: Vec<Step>| steps.iter().map(|it| it.direction).collect();
    lines.map(|it| (it.shared, directions(it.steps))).collect()
}

#[test]
fn another_move_begins_a_branch_and_both_can_be_revisited() {
    let mut study = forked();
    assert_eq!(
        shapes(&study),
        [(0, vec![Right, Down, Left]), (1, vec![Left])]
    );
    assert_eq!(study.board(), board("120/010/200"));
    study.lines.visit(study.lines.list()[0].end);
    assert_eq!(study.board(), board("101/000/130"));
    assert_eq!(study.lines.position().score, 12);

    study.lines.seek(0);
    let onward = std::iter::from_fn(|| study.lines.forward()).map(|it| it.direction);
    assert_eq!(Vec::from_iter(onward), [Right, Down, Left]);
}

#[test]
fn a_move_that_was_tried_leads_where_it_led() {
    let mut study = forked();
    study.lines.back();
    assert_eq!(study.lines.known_spawn(Down), Some(two(0, 0)));
    assert_eq!(study.lines.known_spawn(Up), None);
    study.lines.play(step(Down, 0, 0)).unwrap();
    assert_eq!((study.lines.steps().count(), study.lines.length()), (4, 3));
}

#[test]
fn another_tile_replaces_the_last_unless_moves_were_tried_after_it() {
    let mut study = forked();
    study.lines.respawn(two(2, 2)).unwrap();
    assert_eq!(
        (study.board(), shapes(&study).len()),
        (board("120/000/201"), 2)
    );
    study.lines.back();
    study.lines.respawn(two(1, 1)).unwrap();
    assert_eq!(
        (study.board(), shapes(&study).len()),
        (board("002/010/002"), 3)
    );
    assert_eq!(study.lines.respawn(two(0, 2)), Err(StepError::Illegal));
}

#[test]
fn deleting_a_line_keeps_what_others_share() {
    let mut study = forked();
    let here = study.board();
    study.lines.delete(study.lines.list()[0].end);
    assert_eq!(
        (shapes(&study), study.board()),
        (vec![(0, vec![Right, Left])], here)
    );
    study.lines.delete(study.lines.end());
    assert_eq!(
        (shapes(&study), study.board()),
        (vec![], board("110/000/002"))
    );
}

#[test]
fn any_operations_leave_a_tree_that_is_stored_exactly() {
    let mut words = Xoshiro256PlusPlus::seed_from_u64(18);
    let mut study = study("1100/0000/0200/0000");
    for round in 0..1_500 {
        let mut below = |bound: usize| words.next_u64() as usize % bound.max(1);
        let (lines, direction) = (&mut study.lines, Direction::ALL[below(4)]);
        let ends = Vec::from_iter(lines.list().iter().map(|it| it.end));
        let end = ends.get(below(ends.len())).copied().unwrap_or(0);
        match (below(12), lines.last()) {
            (0, _) => lines.delete(end),
            (1, _) => lines.visit(end),
            (2, _) => _ = lines.forward(),
            (3..=5, _) => _ = lines.back(),
            (6, Some((slide, _))) => {
                let spawn = Spawn::draw(round, 0, &slide.board).unwrap();
                lines.respawn(spawn).unwrap();
            }
            _ => {
                if let Some(slide) = lines.rules().slide(&lines.position().board, direction) {
                    let spawn = Spawn::draw(round, 0, &slide.board).unwrap();
                    lines.play(Step { direction, spawn }).unwrap();
                }
            }
        }
        let listed: usize = lines.list().iter().map(|it| it.steps.len()).sum();
        assert_eq!(listed, lines.steps().count());
        if round % 10 == 0 {
            let studies = vec![study.clone()];
            assert_eq!(stored::read(&stored::write(&studies)), Ok(studies));
        }
    }
    assert!(study.lines.list().len() > 5);
}

#[test]
fn a_full_tree_refuses_a_move_and_stays_as_it_was() {
    let mut lines = study(&["10000000"; 8].join("/")).lines;
    let outcome = (0..).find_map(|number| {
        let slides = Vec::from_iter(lines.rules().slides(&lines.position().board));
        let slide = &slides[number % slides.len()];
        let spawn = Spawn::draw(1, number as u64, &slide.board).unwrap();
        let direction = slide.direction;
        // A bushy tree, whose lines are short.
        let outcome = lines.play(Step { direction, spawn }).err();
        lines.seek(lines.depth() % 20);
        outcome
    });
    assert_eq!(
        (outcome, lines.steps().count()),
        (Some(StepError::Full), MAX_MOVES)
    );
}

#[test]
fn a_game_comes_with_the_moves_around_its_cursor() {
    let mut game = Game::new(Size::CLASSIC, 42);
    let mut ways = [Left, Down, Right, Up].into_iter().cycle();
    while game.cursor() < 60 {
        game.play(ways.next().unwrap(), MoveTime::UNKNOWN);
    }
    game.seek(30);
    let mut study = Study::of_game(game.clone());
    assert_eq!(
        (study.lines.position(), study.moves()),
        (game.position(), 30)
    );
    assert_eq!(study.lines.forward(), game.redo());
    study.lines.seek(0);
    game.seek(10);
    assert_eq!(
        (study.practice(), study.lines.length()),
        (game.position(), 40)
    );
}

#[test]
fn a_position_with_no_tile_or_no_move_says_which() {
    assert_eq!(study("00/00").deadlock(), Some(Deadlock::NoTiles));
    assert_eq!(study("12/21").deadlock(), Some(Deadlock::NoMove));
    assert_eq!(study("ff/21").deadlock(), Some(Deadlock::NoMove));
    assert_eq!(study("ee/21").deadlock(), None);
}
