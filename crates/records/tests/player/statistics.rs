use game::{Size, Status};
use records::player::Player;

use crate::device::{Device, LARGE, SMALL, Tab};

/// Plays a small game that ends so.
fn play_until(tab: &Tab, ending: Status) {
    let ends_so = |&seed: &u64| {
        let trial = Device::default().tab();
        trial.act(|it| it.start_seed(SMALL, seed));
        trial.play_to_the_end();
        trial.session().status() == ending
    };
    let seed = (0..).find(ends_so).unwrap();
    tab.act(|it| it.start_seed(SMALL, seed));
    tab.play_to_the_end();
}

#[test]
fn a_game_that_is_lost_again_after_an_undo_counts_once() {
    let tab = Device::default().tab();
    play_until(&tab, Status::Won);
    play_until(&tab, Status::Over);
    for _ in 0..3 {
        tab.archive();
        tab.act(Player::undo);
        assert_eq!(tab.statistics(SMALL).win_rate(), Some(0.5));
        tab.act(Player::redo);
    }
    let statistics = tab.statistics(SMALL);
    assert_eq!(
        (statistics.games, statistics.win_rate(), tab.list().len()),
        (2, Some(0.5), 2)
    );
}

#[test]
fn a_win_stands_as_unassisted_after_keep_going_and_undo() {
    let tab = Device::default().tab();
    play_until(&tab, Status::Won);
    let score = tab.session().game.score();
    tab.act(Player::keep_going);
    tab.act(Player::undo);
    let statistics = tab.statistics(SMALL);
    assert_eq!(
        (statistics.wins, statistics.unassisted.score),
        (1, Some(score))
    );
}

#[test]
fn a_tile_made_before_the_first_undo_keeps_its_record_when_other_moves_replace_it() {
    let tab = Tab::with_game(LARGE, 0);
    while tab.session().game.board().highest() < 9 {
        tab.play(1);
    }
    let records = tab.statistics(LARGE).unassisted;
    (0..5).for_each(|_| drop(tab.act(Player::undo)));
    tab.play_preferring(1);
    tab.play(400);
    let statistics = tab.device.tab().statistics(LARGE);
    assert_eq!((records.tiles.len(), &statistics.unassisted), (1, &records));
    assert_eq!(
        statistics
            .assisted
            .tiles
            .iter()
            .map(|it| it.rank)
            .collect::<Vec<_>>(),
        [10]
    );
}

#[test]
fn the_best_score_agrees_with_the_header_after_undos() {
    let tab = Tab::with_game(Size::CLASSIC, 14);
    (0..6).for_each(|_| drop(tab.act(Player::undo)));
    let best = tab.player.read().snapshot().best;
    assert!(best > tab.session().game.score());
    assert_eq!(tab.statistics(Size::CLASSIC).best_score(), Some(best));
}

#[test]
fn an_assisted_tile_keeps_its_record_when_it_is_undone_or_replaced() {
    let tab = Tab::with_game(LARGE, 1);
    tab.act(Player::undo);
    while tab.session().game.board().highest() < 9 {
        tab.play(1);
    }
    let records = tab.statistics(LARGE).assisted;
    assert_eq!(records.tiles.len(), 1);
    tab.act(Player::undo);
    assert_eq!(tab.statistics(LARGE).assisted, records);
    (0..30).for_each(|_| drop(tab.act(Player::undo)));
    tab.play_preferring(1);
    assert_eq!(tab.statistics(LARGE).assisted, records);
}

#[test]
fn a_best_score_that_is_reset_stays_so_in_every_tab_until_that_is_undone() {
    let tab = Tab::with_game(Size::CLASSIC, 30);
    tab.act(Player::new_game);
    let (other, best) = (tab.device.tab(), |tab: &Tab| {
        tab.player.read().snapshot().best
    });
    let before = tab.player.act(|it| it.reset_best(Size::CLASSIC));
    other.act(|it| _ = it.catch_up());
    tab.act(|it| _ = it.catch_up());
    assert_eq!((before > 0, best(&tab), best(&other)), (true, 0, 0));
    tab.past.import_best(Size::CLASSIC, before);
    assert_eq!(best(&tab.device.tab()), before);
}
