//! What a hint tells a player. `benches/tutor` measures how true it is over many games.

use coach::simulated::{Habits, Simulated};
use coach::tutor::{Fault, Level, Skill, Tutor, Viewpoint};
use coach::{Band, WeightsError};
use game::Direction::{Down, Left, Right, Up};
use game::{Direction, Size};

use crate::support::{Player, SMALL_NETWORKS, code, crowded, every_size, outlook, played, tutor};

#[test]
fn the_hint_is_never_marked_on_any_size() {
    let (mut tutor, skill, mut marked) = (tutor(), Skill::default(), 0);
    for size in every_size() {
        let mut board = crowded(size, u64::from(8 * size.rows() + size.cols()));
        if size.area() <= 16 {
            let mut game = Player::Random.play(size, 1, usize::MAX);
            game.seek(game.cursor().saturating_sub(3));
            board = *game.board();
        }
        let outlook = tutor.outlook(&board, skill.into());
        let (worst, _) = outlook
            .legal()
            .max_by(|a, b| a.1.loss.total_cmp(&b.1.loss))
            .unwrap();
        let mut mark = |way| tutor.judge(&played(board, way), skill).unwrap().outlook;
        assert_eq!(mark(outlook.best.unwrap()), None);
        if let Some(shown) = mark(worst) {
            assert_eq!(*shown, outlook);
            marked += 1;
        }
    }
    assert!(marked >= 10, "only {marked} boards had a move to mark");
}

#[test]
fn the_words_agree_with_the_chances() {
    let (mut tutor, mut harsh) = (tutor(), 0);
    for (seed, level) in (1..=8).zip(Level::ALL.into_iter().take(4).cycle()) {
        for position in Player::Corner
            .play(Size::CLASSIC, seed, usize::MAX)
            .positions()
            .filter(|it| it.board.empty_cells().count() <= 2)
        {
            let outlook = tutor.outlook(&position.board, Skill::from(level).into());
            let top = outlook.best.and_then(|best| outlook.of(best)?.chance);
            for (_, it) in outlook.legal() {
                let (top, own) = (top.unwrap(), it.chance.unwrap());
                assert!(it.band.is_flagged() || top - own < 0.03, "{position:?}");
                assert!(it.band < Band::Mistake || own <= 0.9 * top, "{position:?}");
                harsh += usize::from(it.band >= Band::Mistake);
            }
        }
    }
    assert!(harsh >= 10, "only {harsh} moves put it to the test");
}

#[test]
fn a_small_board_keeps_its_exact_hint_when_no_goal_is_left() {
    let outlook = outlook("1233/1679");
    let bands = Direction::ALL.map(|way| outlook.of(way).unwrap().band);
    assert_eq!(
        bands,
        [Band::Good, Band::Mistake, Band::Blunder, Band::Best]
    );
    assert_eq!(outlook.of(Right).unwrap().chance, None);
    assert!((outlook.of(Down).unwrap().given_up - (1.0 - 117.28 / 193.08)).abs() < 1e-3);
}

#[test]
fn a_hint_keeps_the_corner_and_says_so() {
    let outlook = outlook("0010/2100/5320/9870");
    let (best, wrong) = (
        outlook.of(outlook.best.unwrap()).unwrap(),
        outlook.of(Right).unwrap(),
    );
    assert_eq!(
        wrong.reason.map(|it| (it.fault, it.tile)),
        Some((Fault::LeftCorner, 9))
    );
    assert!(outlook.best != Some(Right) && best.reason.is_some() && best.chance > wrong.chance);
}

#[test]
fn no_level_is_told_that_leaving_the_corner_is_good() {
    for (text, way) in [
        ("7420/3200/1010/2000", Right),
        ("7653/0352/1000/0000", Down),
    ] {
        for level in Level::ALL {
            let outlook = tutor().outlook(&code(text), Skill::from(level).into());
            let verdict = outlook.of(way).unwrap();
            assert!(verdict.band.is_flagged(), "{text} {level:?}");
            assert_eq!(verdict.reason.unwrap().fault, Fault::LeftCorner);
        }
    }
}

#[test]
fn a_hint_keeps_the_full_row_as_the_lessons_do() {
    let outlook = outlook("1000/2000/3100/4653");
    assert_eq!(outlook.best, Some(Right));
    let up = outlook.of(Up).unwrap();
    assert!(up.band.is_flagged() && up.reason.unwrap().fault == Fault::OpenedRow);
}

#[test]
fn no_other_move_is_called_weaker_though_it_has_the_merit_of_the_hint() {
    let (mut tutor, mut said) = (tutor(), 0);
    let game = Simulated::new(Habits::BEGINNER, Size::CLASSIC, 1)
        .unwrap()
        .play(1);
    for board in game.positions().map(|it| it.board).step_by(3) {
        let outlook = tutor.outlook(&board, Skill::default().into());
        let merit = outlook.best.and_then(|best| outlook.of(best)?.reason);
        // The opposite move always makes as much room.
        assert!(
            merit.is_none_or(|it| it.fault != Fault::LessRoom),
            "{board:?}"
        );
        if let Some(corner) = merit
            .filter(|it| it.fault == Fault::LeftCorner)
            .and_then(|it| it.cells().next())
        {
            let mut weaker = outlook.legal().filter(|(_, it)| it.band.is_flagged());
            assert!(
                weaker.all(|(way, _)| board.slide(way).unwrap().0.get(corner) == 0),
                "{board:?}"
            );
            said += 1;
        }
    }
    assert!(said >= 10, "only {said} hints put it to the test");
}

#[test]
fn a_hint_does_not_pass_up_the_goal_for_a_corner() {
    assert!(matches!(
        outlook("0000/aa12/0000/0000").best,
        Some(Left | Right)
    ));
}

#[test]
fn a_hint_makes_the_goal_in_the_corner() {
    for tile in ["a", "b"] {
        let best = |row: &str| outlook(&format!("0000/0000/0012/{}", row.replace('x', tile))).best;
        assert_eq!([best("34xx"), best("xx43")], [Some(Right), Some(Left)]);
    }
}

#[test]
fn the_best_move_gives_up_nothing_even_when_all_is_lost() {
    let outlook = outlook("40/56");
    assert_eq!(outlook.of(outlook.best.unwrap()).unwrap().given_up, 0.0);
}

#[test]
fn log_odds_are_for_4x4_alone() {
    let mut file = SMALL_NETWORKS[0].1.to_vec();
    file[4] = 3;
    assert_eq!(Tutor::default().load(&file), Err(WeightsError::NotWeights));
}

#[test]
fn the_goal_moves_on_and_only_late_goals_and_experts_need_the_large_network() {
    let goal_and_file = |level, text| {
        let viewpoint = Viewpoint::from(Skill::from(level));
        (
            tutor().outlook(&code(text), viewpoint).goal,
            viewpoint.file(&code(text)),
        )
    };
    for (level, text, expected) in [
        (
            Level::Beginner,
            "0000/0000/0010/5200",
            (9, Some("odds.bin")),
        ),
        (
            Level::Beginner,
            "0000/0000/0010/9200",
            (10, Some("odds.bin")),
        ),
        (Level::Casual, "0000/0000/0010/a200", (11, Some("odds.bin"))),
        (Level::Casual, "0000/0000/0010/b200", (12, Some("odds.bin"))),
        (
            Level::Casual,
            "0000/0000/0010/c200",
            (13, Some("weights.bin")),
        ),
        (
            Level::Strong,
            "0000/0000/0010/b200",
            (12, Some("weights.bin")),
        ),
        (
            Level::Expert,
            "0000/0000/0010/5200",
            (13, Some("weights.bin")),
        ),
        (Level::Casual, "0010/7200", (8, None)),
    ] {
        assert_eq!(goal_and_file(level, text), expected, "{level:?} {text}");
    }
}

#[test]
fn only_making_the_goal_is_certain() {
    let (mut tutor, text) = (tutor(), "0000/0100/0010/aa20");
    let chances = [Left, Down].map(|way| outlook(text).of(way).unwrap().chance.unwrap());
    assert!(
        chances[0] == 1.0 && (0.9..1.0).contains(&chances[1]),
        "{chances:?}"
    );
    assert_eq!(tutor.chance(&code(text), 10), Some(1.0));
    assert_eq!(tutor.chance(&code(text), 12), None);
    assert_eq!(tutor.chance(&code("1212/2121/1212/2121"), 11), Some(0.0));
}
