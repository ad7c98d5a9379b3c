use game::{Game, Origin, Position};
use proptest::prelude::*;
use records::formats::import::Refusal;
use records::formats::link;
use testkit::{any_board, board, cases, size};

use crate::files::{open_game, opened, refusal};

#[test]
fn a_board_code_is_found_alone_or_in_any_link() {
    let expected = open_game("18ff07ff15ff1334");
    let board = board("18ff 07ff 15ff 1334");
    assert_eq!(expected.game.position(), Position { board, score: 0 });
    assert_eq!(
        (expected.details.origin, expected.details.keep_going),
        (Origin::Practice, true)
    );
    for text in [
        "18FF 07FF 15FF 1334",
        "18ff/07ff/15ff/1334",
        "18ff\n07ff\n15ff\n1334\n",
        "1 8 f f\n0 7 f f\n1 5 f f\n1 3 3 4",
        "`18ff07ff15ff1334`",
        "0x18ff07ff15ff1334",
        "Is 0x18ff07ff15ff1334 lost?",
        "BOARD=18ff%2007ff/15ff%2f1334",
        "https://example.org/p/18ff07ff15ff1334",
        "example.org/p/18ff/07ff/15ff/1334/",
        "https://example.org/p/18ff%2007ff%2015ff%201334?ref=chat#top",
        "https://example.org/2048/#/practice/18ff07ff15ff1334",
        "https://example.org/2048/#18ff07ff15ff1334",
        "https://example.org/2048?lang=en&code=18ff07ff15ff1334",
        "Try this (https://example.org/p/18ff07ff15ff1334).",
        "<https://example.org/2048/#view=3d&board=18ff07ff15ff1334>",
        "board=18ff07ff15ff1334",
        "#BOARD=18ff 07ff 15ff 1334",
        "#board=18ff 07ff 15ff 1334&view=3d is a hard one",
    ] {
        assert_eq!(open_game(text), expected, "{text}");
    }
}

#[test]
fn rows_that_stand_apart_give_the_size() {
    assert_eq!(open_game("2345/1679").game.size(), size("2x4"));
    assert_eq!(open_game("23 45 16 79").game.size(), size("4x2"));
    assert_eq!(open_game("1120").game.size(), size("2x2"));
}

#[test]
fn a_seed_link_is_a_fresh_game() {
    let session = open_game("http://localhost:8080/#seed=42&size=3x3");
    assert_eq!(session.game, Game::new(size("3x3"), 42));
    assert_eq!(session.details.origin, Origin::Fresh);
    assert_eq!(open_game("#board=1100&seed=9").game.record().seed, 9);
}

#[test]
fn words_and_other_links_are_not_taken_for_boards() {
    for text in [
        "test",
        "2048",
        "face",
        "well done mate okay",
        "meet me at 1200",
        "...",
        "<p>Hello</p>",
    ] {
        assert_eq!(opened(text), Err(Refusal::Unrecognised), "{text}");
    }
    for text in [
        "https://example.org/2048",
        "https://example.org/p/news",
        "https://example.org/watch?v=x7zkq9wm2",
        "https://example.org/?seed=42",
        "https://example.org/#size=3x3",
    ] {
        assert_eq!(opened(text), Err(Refusal::LinkWithoutGame), "{text}");
    }
}

#[test]
fn a_damaged_code_or_link_is_refused_with_its_cause() {
    for (text, cause) in [
        ("18ff07ff15ff133", "the board has 15 cells"),
        (
            "https://example.org/p/18ff07ff15ff133",
            "the board has 15 cells",
        ),
        ("18ff 07ff 15f 11334", "row 3 is not as long as the first"),
        ("18ff07ff15ff13*4", "“*” is not a tile"),
        ("0000000000000000", "the board has no tiles"),
        (
            "https://example.org/#seed=forty",
            "the seed “forty” is not a whole number",
        ),
    ] {
        assert!(
            refusal(text).starts_with(cause),
            "{text}: {}",
            refusal(text)
        );
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_pasted_board_link_opens_its_board(board in any_board()) {
        let session = open_game(format!("https://example.org/#{}", link::to_board(&board)));
        prop_assert_eq!(session.game.board(), &board);
    }
}
