//! The clock of any game: its setting, its time and the best splits.

use game::{MoveTime, Size};
use records::player::Player;
use records::save::Settings;
use records::stats::Summary;
use records::stats::splits::{self, Timesheet};

use crate::device::{Device, LARGE, Tab, finish, legal_move};

/// Plays one seed at so many milliseconds a move until it has a tile.
fn play_until(tab: &Tab, (size, seed): (Size, u64), tile: u8, pace: u32) {
    tab.act(Player::new_game);
    tab.act(|it| it.start_seed(size, seed));
    while tab.player.read().session().game.board().highest() < tile {
        let way = legal_move(&tab.player.read().session().game, 0).unwrap();
        tab.act(|it| it.play(way, MoveTime::from_millis(pace)));
    }
}

#[test]
fn the_clock_is_off_until_it_is_chosen_and_a_backup_carries_it() {
    let tab = Device::default().tab();
    let mut settings = Settings::read("theme=dark clock=maybe");
    assert!(!settings.clock && !tab.player.read().settings().clock);
    settings.clock = true;
    tab.act(|it| it.set_settings(settings));
    let other = Device::default().tab();
    other.restore(&tab.back_up());
    assert_eq!(other.player.read().settings(), settings);
}

#[test]
fn the_timesheet_equals_the_stored_times_whatever_it_has_missed() {
    let tab = Device::default().tab();
    tab.act(|it| it.start_seed(LARGE, 1));
    let mut sheet = Timesheet::default();
    for step in 0..900_u32 {
        match step % 13 {
            4 | 5 | 9 => drop(tab.act(Player::undo)),
            6 => drop(tab.act(Player::redo)),
            _ => {
                let way = legal_move(&tab.session().game, step as usize % 3).unwrap();
                tab.act(|it| it.play(way, MoveTime::from_millis(step * 37)));
            }
        }
        if step % 7 < 3 {
            let session = tab.session();
            sheet.follow(&session);
            assert_eq!(sheet.millis(), Summary::of(&session).time.millis);
            assert_eq!(
                sheet.splits(),
                splits::of(&session.game, splits::tiles(&session))
            );
        }
    }
    assert_eq!(sheet.splits().first().map(|it| it.tile), Some(9));
}

#[test]
fn a_split_is_compared_with_the_fastest_other_own_game_that_had_no_help() {
    let small = Size::new(2, 3).unwrap();
    let seed = (0..100).find(|&seed| {
        let tab = Device::default().tab();
        tab.act(|it| it.start_seed(small, seed));
        tab.play_to_the_end();
        tab.session().game.board().highest() >= 4
    });
    // Summaries hold the splits of the one size, and only the games those of the other.
    for (game, tile) in [((LARGE, 1), 9), ((small, seed.unwrap()), 4)] {
        let tab = Device::default().tab();
        play_until(&tab, game, tile, 300);
        play_until(&tab, game, tile, 200);
        let moves = tab.session().game.cursor() as i64 - 1;
        tab.act(|it| it.start_challenge(game.0, game.1, 4, false));
        tab.play(3);
        tab.act(Player::back_to_own_game);
        tab.act(Player::new_game);
        tab.act(|it| it.start_seed(game.0, game.1));
        let board = *tab.session().game.board();
        tab.act(|it| _ = it.accept_hint(&board));
        while tab.session().game.board().highest() < tile {
            let way = legal_move(&tab.session().game, 0).unwrap();
            tab.act(|it| it.play(way, MoveTime::from_millis(1)));
        }
        play_until(&tab, game, tile, 150);

        let session = tab.session();
        let split = splits::of(&session.game, splits::tiles(&session))[0];
        assert_eq!(
            split.behind(&finish(tab.past.best_splits())),
            Some(-50 * moves)
        );
    }
}

#[test]
fn a_game_from_a_position_is_compared_with_nothing() {
    let tab = Device::default().tab();
    play_until(&tab, (LARGE, 1), 9, 200);
    let position = tab.session().game.position();
    tab.act(|it| it.practise(position, None));
    assert_eq!(finish(tab.past.best_splits()), []);
}

#[test]
fn a_long_pause_and_the_time_since_the_last_move_outlast_a_reload() {
    let mut tab = Tab::with_game(LARGE, 1);
    let way = legal_move(&tab.session().game, 0).unwrap();
    tab.act(|it| it.play(way, MoveTime::from_millis(25 * 60_000)));
    tab.act(|it| it.note_thinking(7_000));
    tab.reload();
    assert_eq!(
        (
            tab.list()[0].summary.time.millis,
            tab.player.read().thinking()
        ),
        (25 * 60_000, 7_000)
    );
    tab.play(1);
    assert_eq!(tab.player.read().thinking(), 0);
}
