//! What earlier versions stored. Players have such data, so the fixtures are never rewritten.

use game::{Contest, Game, Moment, MoveTime, Origin, Session, Size};
use records::formats::game_text::{self, GameTextError};
use records::player::{Kind, Player};
use records::save::{Store, Work};
use records::stats::Summary;

use crate::device::{Device, LARGE, SMALL, Tab, imported, legal_move};

/// A fixture is every key of a browser's storage, each as a line `@ KEY` and then its text.
fn device_with(fixture: &str) -> Device {
    let device = Device::default();
    for entry in fixture.split("\n@ ").skip(1) {
        let (key, text) = entry.split_once('\n').unwrap();
        device.set(key, text).unwrap();
    }
    device
}

#[test]
fn storage_of_version_1_opens_whole() {
    let tab = device_with(include_str!("../../../../tests/fixtures/storage-v1.txt")).tab();
    assert_eq!(
        (
            tab.session().game.cursor(),
            tab.player.read().snapshot().best
        ),
        (1_029, 16_700)
    );
    assert_eq!(
        (tab.lengths(), tab.player.take_events()),
        (vec![7, 12, 1_029], vec![])
    );
}

#[test]
fn storage_of_version_2_opens_whole() {
    let tab = device_with(include_str!("../../../../tests/fixtures/storage-v2.txt")).tab();
    assert_eq!(tab.lengths(), [2, 10]);
    assert_eq!(tab.player.read().kind(), Kind::Practice);
    tab.act(Player::back_to_own_game);
    tab.act(Player::take_back);
    assert_eq!(
        game_text::write(&tab.session()),
        include_str!("../../../../tests/fixtures/game-v2.txt")
    );
}

#[test]
fn a_game_and_a_summary_of_version_2_open_whole() {
    let session = game_text::read(include_str!("../../../../tests/fixtures/game-v2.txt")).unwrap();
    let summary: Summary = include_str!("../../../../tests/fixtures/summary-v2.txt")
        .parse()
        .unwrap();
    assert_eq!(Summary::of(&session), summary);
    assert!(summary.peak_score() > summary.score);
}

#[test]
fn a_game_and_a_summary_of_version_3_open_whole() {
    let text = include_str!("../../../../tests/fixtures/game-v3.txt");
    let session = game_text::read(text).unwrap();
    let summary: Summary = include_str!("../../../../tests/fixtures/summary-v3.txt")
        .parse()
        .unwrap();
    assert_eq!(
        (Summary::of(&session), game_text::write(&session).as_str()),
        (summary, text)
    );
    assert_eq!(
        session.contest(),
        Some(Contest::Race {
            tile: 4,
            flaw: None
        })
    );
    assert!(summary.finish().is_some() && summary.highest < 4);
}

#[test]
fn a_game_and_a_summary_of_version_4_open_whole() {
    let text = include_str!("../../../../tests/fixtures/game-v4.txt");
    let session = game_text::read(text).unwrap();
    let summary: Summary = include_str!("../../../../tests/fixtures/summary-v4.txt")
        .parse()
        .unwrap();
    assert_eq!(
        (Summary::of(&session), game_text::write(&session).as_str()),
        (summary, text)
    );
    assert_eq!(
        session.contest(),
        Some(Contest::Daily {
            begun: Moment::new(1_798_175_582_000, -480)
        })
    );
    assert_eq!(
        session.game.record().moves[1].time.millis(),
        Some(1_500_000)
    );
}

#[test]
fn a_backup_of_version_4_opens_whole() {
    let tab = Device::default().tab();
    assert_eq!(
        tab.restore(include_str!("../../../../tests/fixtures/backup-v4.txt"))
            .games,
        1
    );
    assert_eq!(
        game_text::write(&tab.session()),
        include_str!("../../../../tests/fixtures/game-v4.txt")
    );
    assert_eq!(tab.player.read().work(Work::Practice), "lesson chain\n");
    let other = Device::default().tab();
    other.restore(&tab.back_up());
    let analyses = |tab: &Tab| tab.player.read().work(Work::Analyses);
    assert!(analyses(&tab).lines().count() > 10);
    assert_eq!(analyses(&other), analyses(&tab));
}

#[test]
fn every_contest_is_read_back_and_an_impossible_one_is_refused() {
    let with =
        |contest| include_str!("../../../../tests/fixtures/game-v3.txt").replace("race 4", contest);
    for contest in [
        "race-seeded 3",
        "race-interrupted 9",
        "race-helped 17",
        "challenge 0",
        "daily 1798175582000",
        "daily@-480 1798175582000",
        "challenge-helped 20",
    ] {
        let session = game_text::read(&with(contest)).unwrap();
        let version = if contest.contains('@') || contest == "challenge-helped 20" {
            "game 4"
        } else {
            "game 3"
        };
        assert_eq!(
            game_text::write(&session),
            with(contest).replace("game 3", version)
        );
        let summary = Summary::of(&session);
        assert_eq!(summary.to_string().parse(), Ok(summary));
    }
    for contest in [
        "race 2",
        "race 18",
        "race 260",
        "race",
        "relay 4",
        "challenge -1",
    ] {
        let cause = GameTextError::BadLine("contest", contest.into());
        assert_eq!(game_text::read(&with(contest)), Err(cause));
    }
}

#[test]
fn a_side_game_that_version_1_left_in_a_slot_becomes_the_side_game() {
    let device = Device::default();
    device.set("2048:current:v1", "8x8").unwrap();
    device
        .set("2048:game:8x8", &game_text::write(&imported(1, 9)))
        .unwrap();
    let tab = device.tab();
    assert_eq!(tab.session(), imported(1, 9));
    tab.act(Player::back_to_own_game);
    assert_eq!(
        (tab.player.read().kind(), tab.session().game.size()),
        (Kind::Own, LARGE)
    );
    assert_eq!(tab.lengths(), [9]);
}

#[test]
fn a_game_that_an_earlier_version_saved_beside_a_later_one_is_kept() {
    for key in ["2048:game:4x4.v1", "2048:game:4x4.v2"] {
        let tab = Tab::with_game(Size::CLASSIC, 3);
        let beside = game_text::write(&Tab::with_game(Size::CLASSIC, 8).session());
        tab.device.set(key, &beside).unwrap();
        assert_eq!((tab.lengths(), tab.device.get(key)), (vec![3, 8], None));
    }
}

#[test]
fn a_game_that_version_1_stored_twice_counts_once() {
    let device = Device::default();
    let (id, now) = (0x1234_5678_9abc_def0_u64, 1_800_000_005_000);
    let mut session = Session::new(Game::new(SMALL, 1), Origin::Fresh, id, now - 5_000);
    while let Some(way) = legal_move(&session.game, 0) {
        session.game.play(way, MoveTime::UNKNOWN);
        session.details.revision += 1;
    }
    session.details.keep_going = session.has_goal();
    let score = session.game.score();
    device
        .set(&format!("2048:shelf:{id}"), &game_text::write(&session))
        .unwrap();
    // After an undo of its end, version 1 went on under another id.
    session.game.undo();
    session.details.revision += 1;
    (session.details.id, session.details.played_at) = (id.rotate_left(29) ^ now, now);
    session.details.assisted = true;
    device
        .set("2048:game:2x2", &game_text::write(&session))
        .unwrap();

    let tab = device.tab();
    let statistics = tab.statistics(SMALL);
    assert_eq!((tab.list().len(), statistics.games), (2, 1));
    assert_eq!(
        (
            statistics.wins + statistics.losses,
            statistics.unassisted.score
        ),
        (1, Some(score))
    );
}

#[test]
fn an_assisted_game_whose_earlier_end_version_1_archived_counts_once() {
    let tab = Tab::with_game(LARGE, 10);
    let mut session = tab.session();
    session.details.assisted = true;
    let (id, texts) = (
        session.details.id,
        (
            Summary::of(&session).to_string(),
            game_text::write(&session),
        ),
    );
    tab.device.games.borrow_mut().insert(id, texts);
    session.game.undo();
    session
        .game
        .play(legal_move(&session.game, 1).unwrap(), MoveTime::UNKNOWN);
    session.details.revision += 2;
    tab.device
        .set("2048:game:8x8", &game_text::write(&session))
        .unwrap();
    assert_eq!(
        (
            tab.device.tab().lengths(),
            tab.device.tab().statistics(LARGE).games
        ),
        (vec![10, 10], 1)
    );
}
