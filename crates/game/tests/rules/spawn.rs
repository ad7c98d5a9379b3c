use std::collections::HashMap;

use game::{Direction, Game, MoveTime, Spawn};
use proptest::prelude::*;
use testkit::{any_direction, any_game, any_size, board, cases, game_from};

const DRAWS: u64 = 20_000;

/// Ten cells are empty, so each should get 2,000 tiles, of which 200 are 4s.
fn assert_fair(seed_and_number: impl Fn(u64) -> (u64, u64)) {
    let board = board("1020 0300 0045 6000");
    let mut counts = HashMap::new();
    for (seed, number) in (0..DRAWS).map(seed_and_number) {
        let spawn = Spawn::draw(seed, number, &board).unwrap();
        assert_eq!(board.get(spawn.cell), 0);
        *counts.entry(spawn).or_insert(0_u32) += 1;
    }
    assert_eq!(counts.len(), 20);

    // Four standard deviations either side.
    let fours = counts.iter().filter(|(spawn, _)| spawn.four);
    let fours: u32 = fours.map(|(_, count)| count).sum();
    assert!((1_830..=2_170).contains(&fours), "{fours} fours");

    // With 19 degrees of freedom, a fair draw passes 43.8 once in a thousand.
    let deviations = counts.iter().map(|(spawn, &count)| {
        let expected = if spawn.four { 200.0 } else { 1_800.0 };
        (f64::from(count) - expected).powi(2) / expected
    });
    let chi_squared: f64 = deviations.sum();
    assert!(chi_squared < 43.8, "chi squared is {chi_squared}");
}

#[test]
fn spawns_are_fair_within_a_game() {
    assert_fair(|number| (42, number));
}

#[test]
fn spawns_are_fair_across_neighbouring_seeds() {
    assert_fair(|seed| (seed, 2));
}

#[test]
fn neighbouring_seeds_are_not_one_stream_shifted() {
    let board = board("0000 0000 0000 0000");
    let same = |n: &u64| Spawn::draw(1, n + 1, &board) == Spawn::draw(2, *n, &board);
    assert!((0..1_000).filter(same).count() < 100);
}

#[test]
fn a_full_board_gets_no_tile() {
    assert_eq!(Spawn::draw(1, 2, &board("12 34")), None);
}

#[test]
fn a_move_that_slides_nothing_spawns_nothing() {
    let mut game = game_from("1200 0000");
    assert_eq!(game.play(Direction::Left, MoveTime::UNKNOWN), None);
    assert_eq!(game.play(Direction::Up, MoveTime::UNKNOWN), None);
    assert_eq!(game, game_from("1200 0000"));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_game_starts_with_two_small_tiles(size in any_size(), seed: u64) {
        let game = Game::new(size, seed);
        prop_assert_eq!(game.board().tiles().count(), 2);
        prop_assert!(game.board().highest() <= 2);
        prop_assert_eq!((game.size(), game.score(), game.cursor()), (size, 0, 0));
    }

    #[test]
    fn a_move_is_a_slide_and_then_one_tile(mut game in any_game(), direction in any_direction()) {
        let before = game.position();
        let (turn, slid) = (game.play(direction, MoveTime::UNKNOWN), before.board.slide(direction));
        prop_assert_eq!(turn.is_some(), slid.is_some());
        if let Some((turn, (mut board, points))) = turn.zip(slid) {
            prop_assert_eq!(board.get(turn.spawn.cell), 0);
            board.set(turn.spawn.cell, turn.spawn.rank());
            prop_assert_eq!(game.board(), &board);
            prop_assert_eq!(game.score(), before.score.saturating_add(points));
            prop_assert_eq!(turn.merges().map(|rank| 1 << rank).sum::<u64>(), turn.points);
        }
    }
}
