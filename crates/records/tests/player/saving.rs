//! Saving under every fault: a full store, damage, a later version, other tabs and crashes.

use game::{Origin, Session, Size};
use records::formats::game_text::{self, GameTextError};
use records::player::{Event, Player};
use records::save::{Settings, Speed, Store, Theme};

use crate::device::{Device, LARGE, Tab, finish, imported};

const CLASSIC_KEY: &str = "2048:game:4x4";

impl Device {
    fn fill(&self) {
        self.writes_left.set(Some(0));
    }

    fn make_room(&self) {
        self.writes_left.set(None);
    }

    fn under(&self, prefix: &str) -> Vec<String> {
        let keys = self.keys_under(prefix).into_iter();
        keys.filter_map(|key| self.get(&key)).collect()
    }
}

impl Tab {
    fn best(&self) -> u64 {
        self.player.read().snapshot().best
    }

    /// Why saves could not be opened, since the last operation.
    fn unreadable(&self) -> Vec<GameTextError> {
        let cause = |event| match event {
            Event::Unreadable(cause) => Some(cause),
            _ => None,
        };
        self.player
            .take_events()
            .into_iter()
            .filter_map(cause)
            .collect()
    }

    /// Puts a long own game on the board in one step.
    fn bring(&self, seed: u64, moves: usize) -> Session {
        let mut session = imported(seed, moves);
        session.details.origin = Origin::Fresh;
        self.act(|it| it.import(session));
        self.session()
    }
}

#[test]
fn the_game_its_redo_moves_and_the_best_score_survive_a_reload() {
    let tab = Tab::with_game(Size::CLASSIC, 30);
    let best = tab.session().game.score();
    (0..20).for_each(|_| drop(tab.act(Player::undo)));

    let reloaded = tab.device.tab();
    assert_eq!(reloaded.session(), tab.session());
    assert!(reloaded.session().details.assisted && reloaded.session().game.score() < best);
    assert_eq!((reloaded.best(), reloaded.unreadable()), (best, vec![]));
}

#[test]
fn only_the_players_own_games_set_a_best_score() {
    type Open = fn(&Tab);
    let ways: [(Open, bool); 4] = [
        (|tab| _ = finish(tab.past.play_daily()), true),
        (Tab::practise, false),
        (|tab| drop(tab.act(|it| it.import(imported(1, 9)))), false),
        (Tab::autoplay, false),
    ];
    for (index, (open, counts)) in ways.into_iter().enumerate() {
        let tab = Device::default().tab();
        open(&tab);
        tab.play(20);
        assert_eq!(tab.best() > 0, counts, "way {index}");
    }
}

#[test]
fn each_size_keeps_its_own_game_even_while_the_store_is_full() {
    let tab = Device::default().tab();
    tab.device.fill();
    tab.play(12);
    let (classic, best) = (tab.session(), tab.best());
    tab.act(|it| it.switch_to(LARGE));
    assert_eq!(tab.best(), 0);
    tab.play(3);
    tab.act(|it| it.switch_to(Size::CLASSIC));
    assert_eq!((tab.session(), tab.best()), (classic, best));
}

#[test]
fn a_full_store_is_known_and_saving_resumes() {
    let tab = Tab::with_game(Size::CLASSIC, 5);
    tab.device.fill();
    tab.play(5);
    assert!(!tab.player.read().is_saved());
    assert_eq!(tab.device.tab().session().game.cursor(), 5);
    tab.device.make_room();
    tab.play(1);
    assert!(tab.player.read().is_saved());
    assert_eq!(tab.device.tab().session(), tab.session());
}

#[test]
fn a_displaced_game_is_safe_wherever_writing_stops() {
    for writes in 0..8 {
        let tab = Device::default().tab();
        let old = tab.bring(1, 1_100);
        tab.device.writes_left.set(Some(writes));
        tab.bring(2, 2_100);

        let reloaded = tab.device.tab();
        assert_eq!(reloaded.unreadable(), []);
        let is_shelved = tab.device.under("2048:shelf:") == [game_text::write(&old)];
        assert!(
            reloaded.session() == old || is_shelved,
            "after {writes} writes"
        );
    }
}

#[test]
fn only_a_game_that_was_played_is_offered_back_and_as_it_last_stood() {
    let tab = Device::default().tab();
    tab.act(Player::new_game);
    assert_eq!(tab.player.read().take_back_offer(), None);
    for moves in [5, 9] {
        tab.play(moves);
        let played = tab.session();
        tab.act(Player::new_game);
        tab.act(Player::new_game);
        tab.act(Player::take_back);
        assert_eq!(tab.session(), played);
    }
}

#[test]
fn a_newer_copy_from_a_backup_takes_the_slot_and_no_move_is_lost() {
    for (moves_made_here, lengths) in [(0, vec![14]), (1, vec![6, 14])] {
        let here = Tab::with_game(Size::CLASSIC, 5);
        let (old, away) = (here.back_up(), here.device.copy().tab());
        away.play(9);
        (0..moves_made_here).for_each(|_| here.play_preferring(1));

        here.restore(&away.back_up());
        here.restore(&old);
        assert_eq!(here.session() == away.session(), moves_made_here == 0);
        assert_eq!(here.lengths(), lengths);
    }
}

#[test]
fn best_scores_from_elsewhere_only_raise() {
    let tab = Device::default().tab();
    for (size, score) in [
        (Size::CLASSIC, 40),
        (LARGE, 30),
        (Size::CLASSIC, 90),
        (LARGE, 20),
    ] {
        tab.past.import_best(size, score);
    }
    assert_eq!((tab.best(), tab.player.read().best_at(LARGE)), (90, 30));
    assert_eq!(tab.device.keys_under("2048:best:").len(), 2);
}

#[test]
fn a_finished_game_waits_on_the_shelf_until_it_is_archived() {
    let tab = Tab::with_game(Size::CLASSIC, 0);
    tab.play_to_the_end();
    tab.device.lacks_archive.set(true);
    tab.archive();
    assert_eq!(
        tab.device.under("2048:shelf:"),
        [game_text::write(&tab.session())]
    );
    tab.device.lacks_archive.set(false);
    tab.archive();
    assert!(!tab.player.read().has_shelved());
    assert_eq!(tab.device.games.borrow().len(), 1);
}

#[test]
fn a_long_game_is_saved_in_short_writes_and_branches_cleanly() {
    let tab = Device::default().tab();
    tab.bring(7, 2_040);
    tab.play(10);
    assert!(tab.device.longest_write.get() < 5_000);
    assert_eq!(tab.device.under("2048:game:8x8:").len(), 2);

    (0..4).for_each(|_| drop(tab.act(Player::undo)));
    assert_eq!(tab.device.tab().session(), tab.session());
    tab.play_preferring(1);
    assert_eq!(tab.device.under("2048:game:8x8:").len(), 1);
    tab.play(3);
    assert_eq!(tab.session().game.record().moves.len(), 2_050);
    assert_eq!(tab.device.under("2048:game:8x8:").len(), 2);
    assert_eq!(tab.device.tab().session(), tab.session());
}

#[test]
fn every_truncated_save_is_set_aside_and_the_best_score_survives() {
    let whole = Tab::with_game(Size::CLASSIC, 12)
        .device
        .get(CLASSIC_KEY)
        .unwrap();
    for length in 0..whole.trim_end().len() {
        let device = Device::default();
        device.set("2048:best:v1:4x4", "900").unwrap();
        device.set(CLASSIC_KEY, &whole[..length]).unwrap();
        let tab = device.tab();
        assert_eq!(tab.unreadable().len(), 1, "{length}");
        assert_eq!((tab.session().game.cursor(), tab.best()), (0, 900));
        assert_eq!(device.under("2048:damaged:"), [&whole[..length]]);
    }
}

#[test]
fn a_damaged_save_stays_put_while_there_is_no_room_to_set_it_aside() {
    let device = Device::default();
    device.set(CLASSIC_KEY, "rubbish").unwrap();
    device.fill();
    let tab = device.tab();
    tab.play(3);
    assert_eq!(device.get(CLASSIC_KEY).unwrap(), "rubbish");
    device.make_room();
    tab.play(1);
    assert_eq!(device.under("2048:damaged:"), ["rubbish"]);
    assert_eq!(device.tab().session().game.cursor(), 4);
}

#[test]
fn a_save_with_a_damaged_part_is_set_aside_with_all_its_parts() {
    let device = Device::default();
    device.tab().bring(7, 2_100);
    device
        .set(&device.keys_under("2048:game:8x8:")[0], "AAAA")
        .unwrap();
    assert!(matches!(
        device.tab().unreadable()[..],
        [GameTextError::MissingPart(_)]
    ));
    assert_eq!(device.under("2048:damaged:").len(), 3);
}

#[test]
fn a_newer_save_is_left_alone_and_play_is_saved_beside_it() {
    let device = Device::default();
    device.set(CLASSIC_KEY, "2048-game 99\nunknown").unwrap();
    device.set("2048:game:4x4:its-part", "moves").unwrap();
    let tab = device.tab();
    assert_eq!(tab.unreadable(), [GameTextError::Newer(99)]);
    tab.play(4);
    tab.player.act(Player::new_game);
    assert_eq!(tab.unreadable(), []);
    tab.play(2);
    assert_eq!(device.get(CLASSIC_KEY).unwrap(), "2048-game 99\nunknown");
    assert_eq!(device.under("2048:game:4x4:"), ["moves"]);
    assert_eq!(device.tab().session(), tab.session());
}

#[test]
fn two_tabs_play_one_game() {
    let first = Tab::with_game(Size::CLASSIC, 0);
    let second = first.device.tab();
    first.play(20);
    second.play(1);
    let played = second.session();
    assert_eq!(played.game.cursor(), 21);
    second.act(|it| it.switch_to(LARGE));
    let news = |tab: &Tab| tab.act(|it| _ = it.catch_up()).len();
    assert_eq!((news(&first), first.session()), (1, played));
    assert_eq!((news(&first), news(&second)), (0, 0));
}

#[test]
fn a_write_that_raced_never_replaces_a_game_that_went_further() {
    let ahead = Tab::with_game(Size::CLASSIC, 1);
    let (stale, early) = (ahead.device.tab(), ahead.device.get(CLASSIC_KEY).unwrap());
    ahead.play(19);
    let best = ahead.best();
    // As the other tab's writes would land, had it made them before it saw those moves.
    ahead.device.set(CLASSIC_KEY, &early).unwrap();
    ahead.device.set("2048:best:v1:4x4", "4").unwrap();
    ahead.act(|it| _ = it.catch_up());
    stale.act(|it| _ = it.catch_up());
    assert_eq!((stale.session().game.cursor(), stale.best()), (20, best));
}

#[test]
fn unsaved_moves_give_way_to_a_tab_that_went_further() {
    let stuck = Device::default().tab();
    let other = stuck.device.tab();
    stuck.device.fill();
    stuck.play(2);
    stuck.device.make_room();
    other.play(9);
    stuck.act(|it| _ = it.catch_up());
    assert_eq!(stuck.session(), other.session());
    assert_eq!(stuck.device.tab().session(), other.session());
}

#[test]
fn settings_round_trip_and_ignore_what_they_do_not_know() {
    let settings = Settings::read("theme=dark speed=warp later=yes sound=on");
    assert_eq!(Settings::read(&settings.write()), settings);
    assert_eq!(
        (settings.theme, settings.speed, settings.sound),
        (Theme::Dark, Speed::Normal, true)
    );
}

/// The fixture is every key of a browser's storage, each as a line `@ KEY` and then its text.
#[test]
fn storage_of_version_1_opens_whole() {
    let device = Device::default();
    for entry in include_str!("../../../../tests/fixtures/storage-v1.txt")
        .split("\n@ ")
        .skip(1)
    {
        let (key, text) = entry.split_once('\n').unwrap();
        device.set(key, text).unwrap();
    }
    let tab = device.tab();
    let game = tab.session().game;
    assert_eq!(
        (game.size(), game.cursor(), game.record().moves.len()),
        (LARGE, 1_029, 1_030)
    );
    assert_eq!((game.score(), tab.best()), (16_692, 16_700));
    assert_eq!(tab.player.read().settings().theme, Theme::Dark);
    assert_eq!(
        game_text::read(&device.under("2048:shelf:")[0])
            .unwrap()
            .game
            .cursor(),
        7
    );
    tab.player.act(|it| it.switch_to(Size::CLASSIC));
    assert_eq!(
        (tab.session().game.cursor(), tab.unreadable()),
        (12, vec![])
    );
}

#[test]
fn settings_of_a_later_release_outlast_a_change_here() {
    let tab = Device::default().tab();
    tab.device
        .set("2048:settings:v1", "theme=dark later=yes ")
        .unwrap();
    tab.act(|it| it.set_settings(Settings::read("theme=light")));
    let stored = tab.device.get("2048:settings:v1").unwrap();
    assert!(
        stored.contains("later=yes") && !stored.contains("dark"),
        "{stored}"
    );
}
