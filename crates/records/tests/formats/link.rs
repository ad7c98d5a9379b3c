use game::Size;
use game::board_code::BoardCodeError;
use game::frame::View;
use proptest::prelude::*;
use records::formats::import::{Opened, Refusal};
use records::formats::link::{self, Link, LinkError, Target};
use testkit::{any_board, any_size, board, cases, size};

use crate::files::{open_game, opened};

fn start(fragment: &str) -> Target {
    link::read(fragment).unwrap().target.unwrap()
}

#[test]
fn each_parameter_is_read() {
    let position = board("1120 0000 0000 000b");
    assert_eq!(start("#seed=42"), Target::Seed(Size::CLASSIC, 42));
    assert_eq!(
        start("size=2x4&seed=18446744073709551615"),
        Target::Seed(size("2x4"), u64::MAX)
    );
    assert_eq!(start("size=3x5"), Target::Size(size("3x5")));
    assert_eq!(
        start("board=112000000000000b"),
        Target::Board(position, None)
    );
    assert_eq!(
        start("BOARD=1120 0000/0000/000B&seed=7"),
        Target::Board(position, Some(7))
    );
    assert_eq!(
        start("board=23451679&size=4x2"),
        Target::Board(board("23 45 16 79"), None)
    );
    assert_eq!(start("replay=1abc"), Target::Replay("1abc".into()));
    assert_eq!(link::read("view=3D").unwrap().view, Some(View::Blocks));
    assert_eq!(
        link::read("seed=1&view=flat").unwrap().view,
        Some(View::Flat)
    );
}

#[test]
fn what_is_not_ours_is_passed_over() {
    for fragment in ["", "#", "#top"] {
        assert_eq!(link::read(fragment), Ok(Link::default()));
    }
    assert_eq!(
        start("seed=1&utm_source=chat&"),
        Target::Seed(Size::CLASSIC, 1)
    );
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (fragment, cause) in [
        ("seed=", "the seed “” is not a whole number"),
        ("seed=-1", "the seed “-1” is not a whole number"),
        ("seed=+1", "the seed “+1” is not a whole number"),
        ("seed=4%", "the seed “4%” is not a whole number"),
        (
            "seed=18446744073709551616",
            "the seed “18446744073709551616” is not",
        ),
        (
            "seed=123456789012345678901234567890",
            "the seed “123456789012345678901234…” is not",
        ),
        ("seed=1&seed=2", "“seed” is given twice"),
        ("sead=1", "“sead” is not seed, board, size, replay, race"),
        ("size=9x9", "“9x9” is not a size"),
        ("view=4d", "the view “4d” is neither 3d nor flat"),
        (
            "board=112",
            "the board code has 3 cells, which is no square",
        ),
        (
            "board=23451679",
            "the board code has 8 cells, which is no square",
        ),
        (
            "board=1120&size=4x4",
            "the board code has 4 cells, but 4x4 has 16",
        ),
        ("board=11é0", "“é” in the board code is not a tile"),
        ("board=0000", "the board has no tiles"),
        (
            "replay=1a&seed=1",
            "a replay has its own seed, board and size",
        ),
    ] {
        let message = link::read(fragment).unwrap_err().to_string();
        assert!(message.starts_with(cause), "{fragment}: {message}");
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_board_link_round_trips(board in any_board()) {
        prop_assert_eq!(start(&link::to_board(&board)), Target::Board(board, None));
    }

    #[test]
    fn a_seed_link_round_trips(size in any_size(), seed: u64) {
        prop_assert_eq!(start(&link::to_seed(size, seed)), Target::Seed(size, seed));
    }
}

const CLASSIC: Size = Size::CLASSIC;
const TINY: Size = Size::new(2, 2).unwrap();

fn target(fragment: &str) -> Result<Option<Target>, LinkError> {
    link::read(fragment).map(|link| link.target)
}

#[test]
fn races_and_challenges_are_read_in_any_order_and_case() {
    for (fragment, expected) in [
        ("#race=512", Target::Race(CLASSIC, 9, None)),
        ("RACE=8&utm_source=chat", Target::Race(CLASSIC, 3, None)),
        ("race=131072", Target::Race(CLASSIC, 17, None)),
        ("size=2x2&race=32&seed=7", Target::Race(TINY, 5, Some(7))),
        ("beat=6292&seed=42", Target::Challenge(CLASSIC, 42, 6292)),
        ("seed=1&size=2x2&Beat=0", Target::Challenge(TINY, 1, 0)),
        ("seed=42", Target::Seed(CLASSIC, 42)),
        ("Analyse=", Target::Analysis(None)),
    ] {
        assert_eq!(target(fragment), Ok(Some(expected)), "{fragment}");
    }
}

#[test]
fn the_view_and_the_language_come_along() {
    let link = link::read("lang=ja&race=512&view=3d").unwrap();
    assert_eq!(
        (link.view, link.language.as_deref()),
        (Some(View::Blocks), Some("ja"))
    );
    assert_eq!(target("lang=ja"), Ok(None));
}

#[test]
fn a_bad_race_or_beat_is_refused_with_its_cause() {
    use LinkError::{RaceNotAlone, RaceTile, Score, ScoreWithoutSeed};
    for tile in [
        "",
        "0",
        "4",
        "500",
        "-8",
        "+8",
        "8.0",
        "0x10",
        "262144",
        "18446744073709551616",
    ] {
        assert_eq!(
            target(&format!("race={tile}")),
            Err(RaceTile(tile.into(), CLASSIC))
        );
    }
    for score in ["", "-1", "1.5", "1e3", "6,292", "18446744073709551616"] {
        assert_eq!(
            target(&format!("seed=1&beat={score}")),
            Err(Score(score.into()))
        );
    }
    for (fragment, cause) in [
        ("race=64&size=2x2", RaceTile("64".into(), TINY)),
        ("race=8&board=1100", RaceNotAlone),
        ("race=8&replay=1A", RaceNotAlone),
        ("race=8&seed=1&beat=4", RaceNotAlone),
        ("beat=4", ScoreWithoutSeed),
        ("beat=4&size=3x3", ScoreWithoutSeed),
        ("beat=4&seed=1&board=1100", ScoreWithoutSeed),
        ("race=8&race=16", LinkError::Repeated("race".into())),
        ("race=8&seed=x", LinkError::Seed("x".into())),
    ] {
        assert_eq!(target(fragment), Err(cause), "{fragment}");
    }
}

#[test]
fn what_is_written_is_read_back() {
    assert_eq!(link::to_challenge(CLASSIC, 42, 6292), "seed=42&beat=6292");
    for size in [CLASSIC, TINY] {
        let challenge = link::to_challenge(size, u64::MAX, 12);
        assert_eq!(
            target(&challenge),
            Ok(Some(Target::Challenge(size, u64::MAX, 12)))
        );
        let race = link::to_race(size, 4, 9);
        assert_eq!(target(&race), Ok(Some(Target::Race(size, 4, Some(9)))));
    }
}

#[test]
fn a_bad_link_to_the_analysis_board_names_its_cause() {
    let found = |text: &str| text.to_owned();
    let cases = [
        (
            "analyse=11!0",
            LinkError::Board(BoardCodeError::Symbol('!')),
        ),
        (
            "analyse=110",
            LinkError::Board(BoardCodeError::NotSquare(3)),
        ),
        ("analyse=0000", LinkError::EmptyBoard),
        ("analyse=1100&size=9x9", LinkError::Size(found("9x9"))),
        ("analyse=1100&view=4d", LinkError::View(found("4d"))),
        (
            "analyse=1100&goal=8&goal=8",
            LinkError::Repeated(found("goal")),
        ),
        ("analyse=1100&goal=100", LinkError::Goal(found("100"))),
        ("analyse=1100&goal=2", LinkError::Goal(found("2"))),
        ("analyse=1100&lock=4", LinkError::Lock(found("4"))),
        ("analyse=1100&goal=64&lock=32", LinkError::GoalAboveLock),
        ("analyse=1100&seed=1", LinkError::AnalysisNotAlone("seed")),
    ];
    for (fragment, error) in cases {
        assert_eq!(link::read(fragment), Err(error), "{fragment}");
    }
}

#[test]
fn what_a_chat_leaves_at_the_end_of_a_link_is_passed_over() {
    for end in [
        ".",
        ")",
        ").",
        "!",
        "。",
        "?fbclid=x",
        "&fbclid=x",
        ".?a=1&b=2",
    ] {
        for fragment in [
            "seed=42&beat=96",
            "race=512",
            "board=1100",
            "analyse=1100&goal=8",
        ] {
            assert_eq!(
                start(&format!("#{fragment}{end}")),
                start(fragment),
                "{end}"
            );
        }
    }
}

#[test]
fn a_link_keeps_its_meaning_in_a_message_of_any_length() {
    let long = "Some words. ".repeat(20_000);
    for (text, fragment) in [
        (
            "Beat this (https://example.org/2048/#seed=42&beat=96)!",
            "seed=42&beat=96",
        ),
        ("<a href=\"/#seed=42&beat=96\">Go</a>", "seed=42&beat=96"),
        ("seed=42&beat=%396\n", "seed=42&beat=96"),
        ("https://example.org/#race=512?fbclid=x", "race=512"),
        (
            "See (https://example.org/#analyse=1100&goal=8).",
            "analyse=1100&goal=8",
        ),
        ("\u{feff}analyse=1100\r\n", "analyse=1100"),
    ] {
        let expected = Ok(Opened::Link(link::read(fragment).unwrap()));
        assert_eq!(opened(text), expected);
        assert_eq!(opened(format!("{long}\n{text}\n{long}")), expected);
    }
    for (words, fragment) in [("a race to beat:", "#seed=42"), ("analyse", "#board=1100")] {
        let text = format!("{words} https://example.org/{fragment}");
        assert_eq!(open_game(text), open_game(fragment));
    }
}

#[test]
fn a_link_that_asks_for_more_than_a_game_still_has_its_board() {
    let board_of = |text| records::formats::import::board(text, None);
    assert_eq!(board_of("#seed=42&beat=96"), board_of("#seed=42"));
    assert_eq!(board_of("#analyse=1100&goal=8"), Ok(board("11 00")));
    assert_eq!(board_of("#race=512"), Err(Refusal::LinkWithoutGame));
}

#[test]
fn help_goes_with_a_challenge_and_a_move_with_a_replay() {
    let read = |fragment: &str| link::read(fragment).map(|it| (it.had_help, it.moves));
    assert_eq!(read(&link::with_help("seed=1&beat=4")), Ok((true, None)));
    assert_eq!(read(&link::at_move("replay=1A", 7)), Ok((false, Some(7))));
    assert_eq!(read("seed=1&help=1&move=x"), Ok((false, None)));
    assert_eq!(read("replay=1A&move=x"), Err(LinkError::Number("move")));
}

#[test]
fn puzzles_count_from_1() {
    assert_eq!(start(&link::to_puzzle(12)), Target::Puzzle(12));
    assert_eq!(link::read("puzzle=0"), Err(LinkError::Number("puzzle")));
}
