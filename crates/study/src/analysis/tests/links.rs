use game::board_code::BoardCodeError;
use game::frame::View;
use records::formats::link::LinkError;

use super::board;
use crate::analysis::link::{Error, read, write};
use crate::analysis::rules::Rules;
use crate::analysis::study::Study;
use crate::analysis::target::Aim;

fn opened(fragment: &str) -> Study {
    read(fragment).unwrap().study.unwrap()
}

#[test]
fn a_link_gives_the_board_the_goal_and_the_lock() {
    let fragment = "#lang=ja&Analyse=1233%201679&size=2x4&goal=256&lock=512&view=3D&utm=x";
    let study = opened(fragment);
    assert_eq!(
        (study.board(), study.aim),
        (board("1233/1679"), Aim::new(8, Some(9)))
    );
    assert_eq!(read(fragment).unwrap().view, Some(View::Blocks));
    assert_eq!(read("#analyse=").unwrap().study, None);
}

#[test]
fn without_a_goal_it_is_the_next_that_the_lock_allows() {
    let goal = |fragment| opened(fragment).target().goal;
    assert_eq!(goal("analyse=1100000000000000"), 11);
    assert_eq!(goal("analyse=11000000000000cb"), 13);
    assert_eq!(goal("analyse=11000000000000cb&lock=128"), 7);
}

#[test]
fn a_written_link_reads_back() {
    for fragment in [
        "analyse=1100000000000000",
        "analyse=12331679&size=2x4&goal=256",
        "analyse=1021201198a3edcb&goal=64&lock=128",
        "analyse=18ff07ff15ff1334&goal=512&lock=32768",
        "analyse=18ff07ff15ff1334&formation=no",
    ] {
        assert_eq!(write(&opened(fragment)), fragment);
    }
}

#[test]
fn a_formation_gets_a_goal_and_a_lock_unless_the_link_names_its_own() {
    let bare = opened("analyse=18ff07ff15ff1334");
    assert_eq!(
        (bare.lines.rules(), bare.aim),
        (Rules::Formation, Aim::new(8, Some(8)))
    );
    assert_eq!(
        opened("analyse=18ff07ff15ff1334&goal=512").aim,
        Aim::new(9, None)
    );
    assert_eq!(
        opened("analyse=18ff07ff15ff1334&formation=no")
            .lines
            .rules(),
        Rules::Usual
    );
}

#[test]
fn a_bad_link_names_its_cause() {
    let found = |text: &str| text.to_owned();
    let cases = [
        (
            "analyse=11!0",
            LinkError::Board(BoardCodeError::Symbol('!')).into(),
        ),
        (
            "analyse=110",
            LinkError::Board(BoardCodeError::NotSquare(3)).into(),
        ),
        ("analyse=0000", LinkError::EmptyBoard.into()),
        (
            "analyse=1100&size=9x9",
            LinkError::Size(found("9x9")).into(),
        ),
        ("analyse=1100&view=4d", LinkError::View(found("4d")).into()),
        (
            "analyse=1100&goal=8&goal=8",
            LinkError::Repeated(found("goal")).into(),
        ),
        ("analyse=1100&goal=100", Error::Goal(found("100"))),
        ("analyse=1100&goal=2", Error::Goal(found("2"))),
        ("analyse=1100&lock=4", Error::Lock(found("4"))),
        ("analyse=1100&goal=64&lock=32", Error::GoalAboveLock),
        ("analyse=1100&seed=1", Error::NotAlone("seed")),
    ];
    for (fragment, error) in cases {
        assert_eq!(read(fragment), Err(error), "{fragment}");
    }
}
