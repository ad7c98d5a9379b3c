use game::{Game, MoveTime, Rank};
use proptest::prelude::*;
use records::stats::{MAX_PLOT_POINTS, MILESTONE_RANKS, PlayTime, Summary, SummaryError, plot};
use testkit::{cases, game_from, play_on, session, size};

use crate::files::any_session;
use crate::fixtures::SUMMARY;

fn summary(game: &Game) -> Summary {
    Summary::of(&session(game.clone()))
}

fn milestones(summary: &Summary) -> Vec<(Rank, usize)> {
    summary
        .milestones()
        .map(|(rank, at)| (rank, at.moves as usize))
        .collect()
}

/// The same, by looking at every position.
fn milestones_by_replay(game: &Game) -> Vec<(Rank, usize)> {
    let positions = game.positions().take(game.cursor() + 1);
    let highest: Vec<Rank> = positions.map(|at| at.board.highest()).collect();
    let first = |rank| Some((rank, highest.iter().position(|&top| top >= rank)?));
    MILESTONE_RANKS
        .filter_map(first)
        .filter(|&(_, moves)| moves > 0)
        .collect()
}

fn with_untimed_move(game: &Game, index: usize) -> Game {
    let mut record = game.record().clone();
    record.moves[index].time = MoveTime::UNKNOWN;
    Game::replay(&record).unwrap()
}

#[test]
fn a_summary_tells_the_game_at_its_cursor() {
    let mut game = play_on(Game::new(size("6x6"), 1), 1_500);
    let whole = summary(&game);
    assert_eq!(
        (whole.size, whole.score, whole.moves),
        (size("6x6"), game.score(), 1_500)
    );
    assert_eq!((whole.highest, whole.time.exact()), (11, Some(150_000)));
    assert_eq!(milestones(&whole), milestones_by_replay(&game));
    assert!(
        whole
            .milestones()
            .all(|(_, at)| at.time.exact() == Some(at.moves * 100))
    );

    let made_1024 = milestones(&whole)[1].1;
    game.seek(made_1024);
    assert_eq!(milestones(&summary(&game)), milestones(&whole)[..2]);
    game.seek(made_1024 - 1);
    assert_eq!(milestones(&summary(&game)), milestones(&whole)[..1]);
}

#[test]
fn won_and_over_are_apart() {
    for (rows, expected) in [
        ("12 30", (false, false)),
        ("42 30", (true, false)),
        ("12 31", (false, true)),
        ("42 31", (true, true)),
    ] {
        let summary = summary(&game_from(rows));
        assert_eq!((summary.won, summary.over), expected, "{rows}");
    }
}

#[test]
fn a_tile_that_was_given_was_not_made() {
    let game = play_on(game_from("9900 0000 0000 0000"), 3);
    assert_eq!(milestones(&summary(&game)), [(10, 1)]);
}

#[test]
fn an_untimed_move_spoils_only_the_times_after_it() {
    let game = play_on(game_from("8000 0780 0000 7000"), 30);
    let made = milestones(&summary(&game))[0].1;
    let time_to_512 = |game| summary(&game).milestones().next().unwrap().1.time.exact();
    assert_eq!(time_to_512(with_untimed_move(&game, made - 1)), None);
    assert_eq!(
        time_to_512(with_untimed_move(&game, made)),
        Some(made as u32 * 100)
    );

    let at_least = PlayTime {
        millis: 2_900,
        is_complete: false,
    };
    assert_eq!(summary(&with_untimed_move(&game, 29)).time, at_least);
}

#[test]
fn an_untimed_first_move_starts_the_clock() {
    let game = play_on(Game::new(size("4x4"), 1), 10);
    assert_eq!(
        summary(&with_untimed_move(&game, 0)).time.exact(),
        Some(900)
    );
}

#[test]
fn a_damaged_summary_is_refused() {
    let read = str::parse::<Summary>;
    for length in 0..SUMMARY.trim_end().len() {
        assert_eq!(
            read(&SUMMARY[..length]),
            Err(SummaryError::Damaged),
            "{length}"
        );
    }
    for (old, new) in [
        ("a--r--", "r--a--"),
        (" 9 ", " 64 "),
        (" 9:", " 8:"),
        (" 9:", " 22:"),
    ] {
        assert_eq!(
            read(&SUMMARY.replace(old, new)),
            Err(SummaryError::Damaged),
            "{new}"
        );
    }
    assert_eq!(read("99 anything"), Err(SummaryError::Newer(99)));
}

#[test]
fn a_plot_follows_the_whole_record_in_few_points() {
    for (moves, expected) in [
        (0, 1),
        (1, 2),
        (256, MAX_PLOT_POINTS),
        (257, 130),
        (1_001, 252),
    ] {
        let mut game = play_on(Game::new(size("6x6"), 1), moves);
        game.seek(moves / 2);
        let (points, positions): (_, Vec<_>) = (plot(&game), game.positions().collect());
        assert_eq!(points.len(), expected);
        assert_eq!((points[0].moves, points[expected - 1].moves), (0, moves));
        for point in points {
            assert_eq!(point.score, positions[point.moves].score);
        }
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_summary_round_trips(session in any_session()) {
        let summary = Summary::of(&session);
        prop_assert_eq!(summary.details, session.details);
        prop_assert_eq!(summary.to_string().parse(), Ok(summary));
    }

    #[test]
    fn milestones_agree_with_a_replay(seed: u64, moves in 0..40_usize, cursor in 0..50_usize) {
        let start = game_from("87600 08700 00860 70008 06000").position();
        let mut game = play_on(Game::from_position(start, seed)?, moves);
        game.seek(cursor);
        let summary = summary(&game);
        prop_assert_eq!(milestones(&summary), milestones_by_replay(&game));
        prop_assert_eq!(summary.to_string().parse(), Ok(summary));
    }
}
