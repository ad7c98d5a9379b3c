use game::frame::View;
use records::formats::link::{self, Target};

use super::board;
use crate::analysis::rules::Rules;
use crate::analysis::study::Study;
use crate::analysis::target::Aim;

fn opened(fragment: &str) -> Study {
    match link::read(fragment).unwrap().target {
        Some(Target::Analysis(Some(position))) => Study::of_link(position),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_link_gives_the_board_the_goal_and_the_lock() {
    let fragment = "#lang=ja&Analyse=1233 1679&size=2x4&goal=256&lock=512&view=3D&utm=x";
    let study = opened(fragment);
    assert_eq!(
        (study.board(), study.aim),
        (board("1233/1679"), Aim::new(8, Some(9)))
    );
    assert_eq!(link::read(fragment).unwrap().view, Some(View::Blocks));
    assert_eq!(
        link::read("#analyse=").unwrap().target,
        Some(Target::Analysis(None))
    );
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
        assert_eq!(link::to_analysis(&opened(fragment).link()), fragment);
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
