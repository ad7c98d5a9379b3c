//! Two copies of one game, however they meet.

use game::Size;
use records::player::Player;
use records::save::Choice;

use crate::device::{Device, LARGE, Tab, finish};

/// Backed up at move 20, then played on to 220 on one device and to 87 on another.
fn parted() -> (Tab, Tab) {
    let (here, away) = (Tab::with_game(LARGE, 20), Device::default().tab());
    away.restore(&here.back_up());
    away.act(|it| it.switch_to(LARGE));
    here.play(200);
    away.play_preferring(1);
    away.play(66);
    (here, away)
}

#[test]
fn copies_that_went_different_ways_are_both_kept_once() {
    for is_put_away in [false, true] {
        let (here, away) = parted();
        if is_put_away {
            here.act(Player::new_game);
            away.act(Player::new_game);
        }
        for _ in 0..2 {
            here.restore(&away.back_up());
            away.restore(&here.back_up());
            assert_eq!(
                (here.lengths(), away.lengths()),
                (vec![87, 220], vec![87, 220])
            );
        }
    }
}

#[test]
fn a_restore_leaves_each_device_its_own_line_and_follows_the_other() {
    let (here, away) = parted();
    let own = here.session();
    here.restore(&away.back_up());
    away.play(3);
    here.restore(&away.back_up());
    assert_eq!((here.session(), here.lengths()), (own, vec![90, 220]));
}

#[test]
fn the_start_of_a_game_is_no_second_game_even_after_undos() {
    let tab = Tab::with_game(LARGE, 20);
    let early = tab.back_up();
    // More lines than a game remembers.
    for _ in 0..1_010 {
        tab.act(Player::undo);
        tab.play_preferring(1);
        tab.play(1);
    }
    assert_eq!(tab.restore(&early).known, 1);
    let other = Device::default().tab();
    other.restore(&early);
    assert_eq!(other.restore(&tab.back_up()).games, 1);
    assert_eq!((tab.lengths(), other.lengths()), (vec![1_030], vec![1_030]));
}

#[test]
fn a_crash_that_winds_the_save_back_loses_neither_line() {
    let mut tab = Tab::with_game(LARGE, 20);
    let on_disk = tab.device.keys.borrow().clone();
    tab.play(10);
    tab.act(Player::new_game);
    tab.archive();
    tab.device.keys.replace(on_disk);
    tab.reload();
    assert_eq!(tab.lengths(), [30]);
    tab.play_preferring(1);
    tab.play(20);
    assert_eq!(tab.lengths(), [30, 41]);
    tab.act(Player::new_game);
    assert_eq!(tab.lengths(), [30, 41]);
}

#[test]
fn two_tabs_that_write_at_once_agree_and_keep_both_lines() {
    let first = Tab::with_game(LARGE, 20);
    let (before, second) = (first.device.keys.borrow().clone(), first.device.tab());
    first.play(5);
    first.device.keys.replace(before);
    second.play_preferring(1);
    for tab in [&first, &second] {
        tab.act(|it| _ = it.catch_up());
    }
    assert_eq!(
        (second.session(), second.lengths()),
        (first.session(), vec![21, 25])
    );
}

#[test]
fn a_move_that_races_another_tabs_new_game_is_kept() {
    let first = Tab::with_game(LARGE, 20);
    let (before, second) = (first.device.keys.borrow().clone(), first.device.tab());
    first.play(1);
    first.device.keys.replace(before);
    second.act(Player::new_game);
    first.act(|it| _ = it.catch_up());
    assert_eq!(
        (first.session(), first.lengths()),
        (second.session(), vec![21])
    );
}

#[test]
fn a_new_device_gets_the_games_in_progress_and_the_settings() {
    let old = Tab::with_game(Size::CLASSIC, 4);
    old.act(Player::new_game);
    old.play(9);
    let classic = old.session();
    finish(old.past.play_daily());
    old.play(3);
    let daily = old.session();
    let choose = |tab: &Tab, theme| {
        let mut settings = tab.player.read().settings();
        settings.theme.take(theme);
        tab.act(|it| it.set_settings(settings));
    };
    let theme = |tab: &Tab| tab.player.read().settings().theme.word();
    choose(&old, "dark");

    let new = Device::default().tab();
    assert_eq!(new.restore(&old.back_up()).games, 3);
    assert_eq!((new.session(), theme(&new)), (daily, "dark"));
    new.act(Player::back_to_own_game);
    assert_eq!((new.session(), new.lengths()), (classic, vec![3, 4, 9]));

    choose(&new, "light");
    assert!(new.restore(&old.back_up()).has_kept_settings);
    assert_eq!(theme(&new), "light");
}

#[test]
fn a_copy_that_lacks_the_moves_made_before_an_undo_does_not_replace_them() {
    let (here, away) = parted();
    (0..200).for_each(|_| drop(here.act(Player::undo)));
    here.play_preferring(1);
    let best = here.statistics(LARGE).unassisted.score;
    here.restore(&away.back_up());
    assert_eq!(
        (here.lengths(), here.statistics(LARGE).unassisted.score),
        (vec![21, 87], best)
    );
}

#[test]
fn without_an_archive_a_restore_still_doubles_nothing_and_brings_the_game_in_progress() {
    let tab = Tab::with_game(LARGE, 20);
    tab.device.lacks_archive.set(true);
    let backup = tab.back_up();
    tab.play(5);
    tab.act(Player::new_game);
    assert_eq!(
        (tab.restore(&backup).known, tab.session().game.cursor()),
        (1, 0)
    );
    let new = Device::default().tab();
    new.device.lacks_archive.set(true);
    assert_eq!((new.restore(&backup).games, new.lengths()), (1, vec![20]));
}

#[test]
fn take_back_returns_the_branch_that_left_though_the_shelf_has_another() {
    let mut tab = Tab::with_game(LARGE, 20);
    let on_disk = tab.device.keys.borrow().clone();
    tab.play(10);
    tab.act(Player::new_game);
    // A crash winds the save back, and leaves the shelf.
    tab.device.keys.borrow_mut().extend(on_disk);
    tab = tab.device.tab();
    tab.play_preferring(1);
    tab.play(20);
    tab.act(Player::new_game);
    tab.reload();
    tab.act(Player::take_back);
    assert_eq!(
        (tab.session().game.cursor(), tab.lengths()),
        (41, vec![30, 41])
    );
}

#[test]
fn both_branches_count_when_a_hint_came_before_the_first_move() {
    let (here, away) = (Tab::with_game(LARGE, 0), Device::default().tab());
    let board = *here.session().game.board();
    here.act(|it| assert!(it.accept_hint(&board)));
    here.play(20);
    away.restore(&here.back_up());
    away.act(|it| it.switch_to(LARGE));
    here.play(10);
    away.play_preferring(1);
    here.restore(&away.back_up());
    assert_eq!(
        (here.lengths(), here.statistics(LARGE).games),
        (vec![21, 30], 2)
    );
}

#[test]
fn a_backup_says_which_game_is_in_progress_and_a_restore_what_it_held_back() {
    let old = Tab::with_game(Size::CLASSIC, 31);
    old.act(Player::new_game);
    old.play(1);
    old.act(Player::take_back);
    let (new, used) = (Device::default().tab(), Tab::with_game(Size::CLASSIC, 5));
    let own = used.session();
    let held_back = [&new, &used].map(|tab| tab.restore(&old.back_up()).held_back);
    assert_eq!(
        (new.session(), used.session(), held_back),
        (old.session(), own, [0, 1])
    );
}
