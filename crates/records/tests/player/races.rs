//! Races: where they stop, and what can and cannot set a record.

use game::{Contest, Direction, Flaw, MoveTime, Size, Status};
use records::formats::game_text;
use records::player::{Event, Kind, Player, Refusal};
use records::stats::races::{self, offered_tiles};
use records::stats::splits::Timesheet;

use crate::device::{Device, LARGE, SMALL, Tab, finish, legal_move};

/// 32, which the test's way of playing always makes on the large board.
const TILE: u8 = 5;

fn racing() -> Tab {
    let tab = Tab::with_game(Size::CLASSIC, 6);
    tab.act(|it| it.start_race(LARGE, TILE, None));
    tab.play(3);
    tab
}

fn record(tab: &Tab) -> Option<u32> {
    let records = races::records(LARGE, finish(tab.past.list()).summaries());
    records.get(&TILE).map(|it| it.millis)
}

/// Finishes the race at so many milliseconds a move, and gives its time.
fn finish_at(tab: &Tab, pace: u32) -> u32 {
    while tab.session().status() == Status::Playing {
        let way = legal_move(&tab.session().game, 0).unwrap();
        tab.act(|it| it.play(way, MoveTime::from_millis(pace)));
    }
    let mut sheet = Timesheet::default();
    sheet.follow(&tab.session());
    sheet.millis()
}

#[test]
fn a_race_is_timed_from_its_first_move_to_its_tile_and_leaves_the_own_game_alone() {
    let tab = Tab::with_game(LARGE, 6);
    let (own, statistics) = (tab.session(), tab.statistics(LARGE));
    let best = tab.player.read().best_at(LARGE);
    tab.act(|it| it.start_race(LARGE, TILE, None));
    let millis = finish_at(&tab, 200);

    let game = tab.session().game;
    assert_eq!(
        (game.board().highest(), millis),
        (TILE, 200 * (game.cursor() as u32 - 1))
    );
    assert_eq!(record(&tab), Some(millis));
    let events = tab.act(|it| it.play(Direction::Up, MoveTime::UNKNOWN));
    assert_eq!(events, [Event::Refused(Refusal::Won)]);
    tab.act(Player::back_to_own_game);
    assert_eq!((tab.session(), tab.statistics(LARGE)), (own, statistics));
    assert_eq!(tab.player.read().best_at(LARGE), best);
}

#[test]
fn help_or_an_interruption_costs_the_record() {
    let hint = |tab: &mut Tab| {
        let board = *tab.session().game.board();
        tab.act(|it| assert!(it.accept_hint(&board)));
    };
    fn resume(tab: &Tab) {
        let race = tab.list().into_iter().find(|it| it.kind() == Kind::Race);
        finish(tab.past.resume(&race.unwrap())).unwrap();
    }
    type Way = fn(&mut Tab);
    let ways: [(Flaw, Way); 8] = [
        (Flaw::Helped, |tab| drop(tab.act(Player::undo))),
        (Flaw::Helped, hint),
        (Flaw::Interrupted, |tab| drop(tab.act(Player::look_away))),
        (Flaw::Interrupted, Tab::reload),
        // A crash: the tab does nothing on its way out.
        (Flaw::Interrupted, |tab| *tab = tab.device.tab()),
        (Flaw::Interrupted, |tab| tab.device.tab().play(1)),
        (Flaw::Interrupted, |tab| {
            tab.act(|it| it.switch_to(SMALL));
            resume(tab);
        }),
        (Flaw::Helped, |tab| {
            tab.autoplay();
            resume(tab);
        }),
    ];
    for (index, (flaw, spoil)) in ways.into_iter().enumerate() {
        let mut tab = racing();
        spoil(&mut tab);
        tab.act(|it| _ = it.catch_up());
        assert_eq!(tab.player.read().race_flaw(), Some(flaw), "way {index}");
        finish_at(&tab, 1);
        tab.reload();
        assert_eq!(
            (record(&tab), tab.player.read().race_flaw()),
            (None, Some(flaw)),
            "way {index}"
        );
    }
}

#[test]
fn a_race_keeps_its_record_through_what_comes_before_its_start_or_after_its_finish() {
    let mut tab = Device::default().tab();
    tab.act(|it| it.start_race(LARGE, TILE, None));
    tab.reload();
    tab.play(2);
    // Another tab that only looks.
    tab.device.tab().list();
    let millis = finish_at(&tab, 200);
    tab.reload();
    (0..4).for_each(|_| drop(tab.act(Player::undo)));
    assert_eq!(record(&tab), Some(millis));
    tab.play_preferring(1);
    finish_at(&tab, 1);
    tab.act(Player::keep_going);
    tab.play(5);
    assert_eq!(record(&tab), Some(millis));
}

#[test]
fn a_chosen_seed_sets_no_record_however_often_it_is_run() {
    let tab = Device::default().tab();
    tab.act(|it| it.start_race(LARGE, TILE, Some(42)));
    for _ in 0..2 {
        assert_eq!(tab.session().game.record().seed, 42);
        tab.play(1);
        tab.act(Player::look_away);
        finish_at(&tab, 1);
        assert_eq!(
            (record(&tab), tab.player.read().race_flaw()),
            (None, Some(Flaw::KnownSeed))
        );
        tab.act(Player::new_game);
    }
}

#[test]
fn new_game_runs_the_race_again_with_new_tiles_against_the_record() {
    let tab = racing();
    let first = tab.session();
    assert_eq!(finish(tab.past.best_splits()), []);
    let fast = finish_at(&tab, 100);
    tab.act(Player::new_game);
    assert_eq!(
        tab.session().contest(),
        Some(Contest::Race {
            tile: TILE,
            flaw: None
        })
    );
    assert_ne!(tab.session().game.record().seed, first.game.record().seed);
    assert_eq!(tab.player.read().take_back_offer(), None);

    assert!(finish_at(&tab, 5_000) > fast);
    let best = finish(tab.past.best_splits());
    assert_eq!(best.iter().map(|it| it.tile).collect::<Vec<_>>(), [3, 4, 5]);
    assert_eq!((best[2].millis, record(&tab)), (fast, Some(fast)));
}

#[test]
fn a_race_beyond_the_goal_does_not_stop_at_it() {
    let tab = Device::default().tab();
    let made_goal = (0..200).any(|seed| {
        tab.act(|it| it.start_race(SMALL, SMALL.goal() + 1, Some(seed)));
        tab.play_to_the_end();
        tab.session().game.board().highest() == SMALL.goal()
    });
    assert_eq!((made_goal, tab.session().status()), (true, Status::Over));
}

#[test]
fn a_backup_carries_a_record_and_an_imported_race_is_none() {
    let tab = racing();
    let millis = finish_at(&tab, 100);
    let (restored, importer) = (Device::default().tab(), Device::default().tab());
    restored.restore(&tab.back_up());
    importer.act(|it| it.import(game_text::read(&game_text::write(&tab.session())).unwrap()));
    assert_eq!((record(&restored), record(&importer)), (Some(millis), None));
}

#[test]
fn every_size_offers_races_that_can_be_started() {
    assert_eq!(
        (offered_tiles(Size::CLASSIC), offered_tiles(SMALL)),
        (vec![9, 10, 11], vec![3, 4])
    );
    let tab = Device::default().tab();
    tab.act(|it| it.start_race(SMALL, 9, None));
    assert_eq!(tab.player.read().kind(), Kind::Own);
    for size in (2..=8).flat_map(|rows| (2..=8).filter_map(move |cols| Size::new(rows, cols))) {
        for tile in offered_tiles(size) {
            tab.act(|it| it.start_race(size, tile, None));
            assert_eq!(
                (tab.session().goal(), tab.session().status()),
                (tile, Status::Playing)
            );
        }
    }
}
