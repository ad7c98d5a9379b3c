use game::board_code;
use game::{Direction, MoveTime, Position, Size};
use records::player::{Arrival, Event, Kind, Offer, Player};

use crate::device::{Device, LARGE, Tab, finish, imported, wait_a_day};

#[test]
fn no_side_game_takes_the_own_games_place_in_any_tab() {
    type Open = fn(&Tab);
    let ways: [(Kind, Open); 3] = [
        (Kind::Practice, Tab::practise),
        (Kind::Imported, |tab| {
            drop(tab.act(|it| it.import(imported(1, 9))))
        }),
        (Kind::Autoplay, Tab::autoplay),
    ];
    for (kind, open) in ways {
        let mut first = Tab::with_game(LARGE, 12);
        let (own, mut second) = (first.session(), first.device.tab());
        open(&second);
        second.play(3);
        assert_eq!(first.act(|it| _ = it.catch_up()), []);
        first.reload();
        assert_eq!(first.session(), own, "{kind:?}");

        second.act(|it| _ = it.catch_up());
        second.reload();
        assert_eq!(second.player.read().kind(), kind);
        second.act(Player::back_to_own_game);
        assert_eq!(second.session(), own, "{kind:?}");
    }
}

#[test]
fn take_back_lasts_through_a_second_new_game_a_reload_and_another_tab() {
    let mut tab = Tab::with_game(Size::CLASSIC, 12);
    let own = tab.session();
    tab.act(Player::new_game);
    tab.act(Player::new_game);
    tab.archive();
    tab.reload();
    let other = tab.device.tab();
    assert_eq!(other.player.read().take_back_offer(), Some(Offer::PutAway));
    other.act(Player::undo);
    tab.act(|it| _ = it.catch_up());
    assert_eq!((other.session(), tab.session()), (own.clone(), own));
    assert_eq!(tab.player.read().take_back_offer(), None);
}

#[test]
fn the_offer_outlasts_a_stray_swipe_but_not_a_game() {
    let tab = Tab::with_game(Size::CLASSIC, 12);
    tab.act(Player::new_game);
    tab.play(1);
    assert!(
        tab.player.read().take_back_offer().is_some() && !tab.player.read().undo_takes_game_back()
    );
    tab.play(4);
    assert_eq!(tab.player.read().take_back_offer(), None);
}

#[test]
fn a_command_for_a_game_that_another_tab_replaced_does_nothing_but_say_so() {
    let tab = Tab::with_game(Size::CLASSIC, 12);
    tab.device.tab().act(Player::new_game);
    let events = tab.act(|it| it.play(Direction::Left, MoveTime::UNKNOWN));
    assert!(
        matches!(events[..], [Event::Arrived(Arrival::ReplacedElsewhere, now)] if now.moves == 0)
    );
}

#[test]
fn autoplay_leaves_an_unplayed_daily_unplayed() {
    let tab = Device::default().tab();
    finish(tab.past.play_daily());
    let daily = tab.session();
    tab.autoplay();
    tab.act(Player::back_to_own_game);
    assert_eq!(tab.session(), daily);
}

#[test]
fn resuming_yesterdays_daily_does_not_restart_todays() {
    let tab = Device::default().tab();
    finish(tab.past.play_daily());
    tab.play(5);
    wait_a_day();
    finish(tab.past.play_daily());
    assert!(!tab.player.read().undo_takes_game_back());
    tab.play(9);
    let todays = tab.session();
    finish(tab.past.resume(&tab.list()[1])).unwrap();
    assert_eq!(tab.session().game.cursor(), 5);
    finish(tab.past.play_daily());
    assert_eq!((tab.session(), tab.lengths()), (todays, vec![5, 9]));
}

#[test]
fn new_game_then_undo_away_from_the_own_game_undoes_none_of_its_moves() {
    let ways: [fn(&Tab); 2] = [|tab| _ = finish(tab.past.play_daily()), Tab::practise];
    for leave in ways {
        let tab = Tab::with_game(Size::CLASSIC, 12);
        let own = tab.session();
        leave(&tab);
        tab.play(3);
        let away = tab.session();
        tab.act(Player::new_game);
        assert_eq!(tab.session(), own);
        tab.act(Player::undo);
        assert_eq!(tab.session(), away);
        tab.act(|it| it.switch_to(Size::CLASSIC));
        assert_eq!(tab.session(), own);
    }
}

#[test]
fn an_import_stays_as_it_came_when_it_is_played_on() {
    let tab = Device::default().tab();
    tab.act(|it| it.import(imported(1, 9)));
    tab.act(Player::undo);
    tab.play_preferring(1);
    tab.play(2);
    assert_eq!(tab.lengths(), [9, 11]);
}

#[test]
fn new_game_on_the_daily_leaves_undo_alone_in_a_tab_that_is_playing_the_own_game() {
    let playing = Tab::with_game(Size::CLASSIC, 12);
    let other = playing.device.tab();
    finish(other.past.play_daily());
    other.act(Player::new_game);
    playing.act(Player::undo);
    assert_eq!(playing.session().game.cursor(), 11);
}

#[test]
fn help_that_is_taken_while_a_win_waits_counts() {
    let tab = Tab::with_game(LARGE, 0);
    let board = board_code::read("aa00/0000/0000/0000", None).unwrap();
    tab.act(|it| it.practise(Position { board, score: 0 }, Some(1)));
    tab.act(|it| it.play(Direction::Left, MoveTime::UNKNOWN));
    let won = *tab.session().game.board();
    tab.act(|it| assert!(!it.accept_hint(&won)));
    assert!(tab.session().details.assisted);
}
