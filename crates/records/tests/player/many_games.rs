//! Operations on more games than one transaction holds.

use game::Size;
use records::stats::splits;

use crate::device::{Device, LARGE, Tab, finish, imported};

fn add_imports(tab: &Tab, count: u64) {
    let mut adder = tab.past.adder();
    for seed in 1..=count {
        assert_eq!(finish(adder.add(&imported(seed, 1))), Ok(true));
    }
    assert_eq!(finish(adder.add(&imported(1, 1))), Ok(false));
}

#[test]
fn adding_games_reads_the_ids_once() {
    let tab = Device::default().tab();
    add_imports(&tab, 20);
    assert_eq!((tab.device.id_reads.get(), tab.list().len()), (1, 20));
}

#[test]
fn best_splits_read_the_saves_once_however_many_games_they_open() {
    let (tab, size) = (Device::default().tab(), Size::new(2, 3).unwrap());
    for seed in 0..200 {
        tab.act(|it| it.start_seed(size, seed));
        tab.play_to_the_end();
        tab.archive();
    }
    let first_tile = *splits::tiles(&tab.session()).start();
    let games = tab.list();
    assert!(
        games
            .iter()
            .filter(|it| it.summary.highest >= first_tile)
            .count()
            > 101
    );

    let read = &tab.device.characters_read;
    read.set(0);
    tab.list();
    let by_listing = read.take();
    assert!(!finish(tab.past.best_splits()).is_empty());
    assert!(read.get() <= 2 * by_listing);
}

#[test]
fn a_restore_that_fails_midway_counts_the_game_in_progress_once() {
    let old = Tab::with_game(LARGE, 20);
    add_imports(&old, 250);
    let new = Device::default().tab();
    new.device.updates_left.set(Some(1));
    let restored = new.restore(&old.back_up());
    assert!(restored.fault.is_some());
    assert_eq!((restored.games, new.list().len()), (200, 200));
    new.act(|it| it.switch_to(LARGE));
    assert_eq!(new.session(), old.session());
}
