use game::Size;
use records::stats::{Statistics, Summary, TileRecords};

/// From the fields of the stored form that follow the date. The id is the date too.
fn summary(id: u64, fields: &str) -> Summary {
    format!("1 {id} 0 {id} {fields} end").parse().unwrap()
}

fn games() -> Vec<Summary> {
    vec![
        summary(
            3,
            "fresh ----wo 4x4 21000 1000 11 900 9:260:200 10:500:400+ 11:990:800+",
        ),
        summary(1, "daily:9 -----o 4x4 6000 400 9 700 9:260:300"),
        summary(2, "fresh ------ 4x4 7000 450 9 700 9:280:200"),
        summary(
            4,
            "fresh a---w- 4x4 30000 1400 11 500 9:250:100 10:490:200 11:980:300",
        ),
        summary(5, "fresh -----o 4x4 900 100 7 100"),
    ]
}

#[test]
fn games_wins_and_tiles_are_counted() {
    let statistics = Statistics::of(Size::CLASSIC, &games());
    assert_eq!(
        (statistics.games, statistics.wins, statistics.losses),
        (5, 2, 2)
    );
    assert_eq!(statistics.win_rate(), Some(0.5));
    assert_eq!(statistics.highest_tiles, [(7, 1), (9, 2), (11, 2)]);
    let chart = statistics
        .scores
        .iter()
        .map(|at| (at.played_at, at.score, at.assisted));
    assert_eq!(
        chart.collect::<Vec<_>>(),
        [
            (1, 6_000, false),
            (2, 7_000, false),
            (3, 21_000, false),
            (4, 30_000, true),
            (5, 900, false)
        ]
    );
}

#[test]
fn unassisted_records_stand_apart() {
    let statistics = Statistics::of(Size::CLASSIC, &games());
    let tile = |rank, fewest_moves, fastest| TileRecords {
        rank,
        fewest_moves,
        fastest,
    };
    assert_eq!(
        statistics.unassisted.tiles,
        [
            tile(9, 260, Some(200)),
            tile(10, 500, None),
            tile(11, 990, None)
        ]
    );
    assert_eq!(statistics.assisted.tiles[0], tile(9, 250, Some(100)));
    assert_eq!(statistics.unassisted.score, Some(21_000));
    assert_eq!(statistics.best_score(), Some(30_000));
}

#[test]
fn some_games_count_for_nothing() {
    let others = [
        "practice ----wo 4x4 90000 9 12 9 9:1:1",
        "imported ----wo 4x4 90000 9 12 9 9:1:1",
        "fresh -c--wo 4x4 90000 9 12 9 9:1:1",
        "fresh ----wo 5x5 90000 9 12 9 9:1:1",
        "fresh ------ 4x4 0 0 1 0",
    ];
    let statistics = Statistics::of(Size::CLASSIC, &others.map(|fields| summary(9, fields)));
    assert_eq!(statistics, Statistics::default());
    assert_eq!(
        (statistics.win_rate(), statistics.best_score()),
        (None, None)
    );
}

#[test]
fn a_game_left_unfinished_gives_no_win_rate() {
    let statistics = Statistics::of(Size::CLASSIC, [&games()[2]]);
    assert_eq!((statistics.games, statistics.win_rate()), (1, None));
}
