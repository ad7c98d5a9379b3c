use game::Size;
use game::frame::View;
use proptest::prelude::*;
use records::formats::link::{self, Link, Start};
use testkit::{any_board, any_size, board, cases, size};

fn start(fragment: &str) -> Start {
    link::read(fragment).unwrap().start.unwrap()
}

#[test]
fn each_parameter_is_read() {
    let position = board("1120 0000 0000 000b");
    assert_eq!(start("#seed=42"), Start::Seed(Size::CLASSIC, 42));
    assert_eq!(
        start("size=2x4&seed=18446744073709551615"),
        Start::Seed(size("2x4"), u64::MAX)
    );
    assert_eq!(start("size=3x5"), Start::Size(size("3x5")));
    assert_eq!(
        start("board=112000000000000b"),
        Start::Board(position, None)
    );
    assert_eq!(
        start("BOARD=1120%200000/0000%2f000B&seed=7"),
        Start::Board(position, Some(7))
    );
    assert_eq!(
        start("board=23451679&size=4x2"),
        Start::Board(board("23 45 16 79"), None)
    );
    assert_eq!(start("replay=1abc"), Start::Replay("1abc".into()));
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
        Start::Seed(Size::CLASSIC, 1)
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
        ("sead=1", "“sead” is not seed, board, size, replay or view"),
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
        prop_assert_eq!(start(&link::to_board(&board)), Start::Board(board, None));
    }

    #[test]
    fn a_seed_link_round_trips(size in any_size(), seed: u64) {
        prop_assert_eq!(start(&link::to_seed(size, seed)), Start::Seed(size, seed));
    }
}
