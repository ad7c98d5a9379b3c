use game::board_code;
use game::{Direction, MoveTime, Position, Session, Size};
use records::player::{Arrival, Event, Kind, Offer, Player, Refusal};
use records::save::Settings;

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
        // Watching the coach play a copy is advice on the own game.
        let own = if kind == Kind::Autoplay {
            first.act(|it| _ = it.catch_up());
            assert_eq!(first.session().game.record(), own.game.record());
            first.session()
        } else {
            own
        };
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
    assert_eq!(
        (tab.session().details.id, tab.session().has_moves()),
        (daily.details.id, false)
    );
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
    let tab = Tab::with_game(Size::CLASSIC, 12);
    let own = tab.session();
    tab.practise();
    tab.play(3);
    let away = tab.session();
    tab.act(Player::new_game);
    assert_eq!(tab.session(), own);
    tab.act(Player::undo);
    assert_eq!(tab.session(), away);
    tab.act(|it| it.switch_to(Size::CLASSIC));
    assert_eq!(tab.session(), own);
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
fn new_game_on_a_side_game_leaves_undo_alone_in_a_tab_that_is_playing_the_own_game() {
    let playing = Tab::with_game(Size::CLASSIC, 12);
    let other = playing.device.tab();
    other.practise();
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

#[test]
fn take_back_returns_the_real_game_and_not_the_throwaway_after_it() {
    let tab = Tab::with_game(Size::CLASSIC, 31);
    let real = tab.session();
    tab.act(Player::new_game);
    tab.play(1);
    tab.act(Player::undo);
    tab.act(Player::new_game);
    tab.archive();
    assert_eq!(tab.player.read().take_back_offer(), Some(Offer::PutAway));
    tab.act(Player::take_back);
    assert_eq!(tab.session(), real);
}

#[test]
fn a_dismissed_offer_stays_away() {
    let mut tab = Tab::with_game(Size::CLASSIC, 12);
    tab.act(Player::new_game);
    tab.act(Player::dismiss_take_back);
    tab.practise();
    tab.act(Player::back_to_own_game);
    tab.reload();
    assert_eq!(tab.player.read().take_back_offer(), None);
}

/// Each kind of link that starts a game.
const LINKS: [fn(&mut Player); 4] = [
    |it| it.start_seed(Size::CLASSIC, 42),
    |it| it.start_race(LARGE, 9, None),
    |it| it.start_race(LARGE, 10, Some(5)),
    |it| it.start_challenge(Size::CLASSIC, 42, 500, false),
];

#[test]
fn a_link_to_a_game_that_is_under_way_resumes_it() {
    for link in LINKS {
        let tab = Tab::with_game(Size::CLASSIC, 3);
        tab.act(link);
        tab.play(6);
        let (played, flaw) = (tab.session(), tab.player.read().race_flaw());
        tab.act(link);
        assert_eq!(
            (&tab.session(), tab.player.read().race_flaw()),
            (&played, flaw)
        );
        tab.act(|it| it.switch_to(LARGE));
        tab.act(link);
        assert_eq!(tab.session(), played);
    }
}

#[test]
fn a_side_game_that_a_link_displaces_is_offered_back_even_if_it_was_not_showing() {
    for (link, is_showing) in LINKS[1..].iter().flat_map(|it| [(it, true), (it, false)]) {
        let tab = Tab::with_game(Size::CLASSIC, 3);
        tab.practise();
        tab.play(9);
        let side = tab.session();
        if !is_showing {
            tab.act(Player::back_to_own_game);
        }
        tab.act(link);
        assert_eq!(tab.player.read().take_back_offer(), Some(Offer::PutAway));
        tab.act(Player::take_back);
        assert_eq!(tab.session(), side);
    }
}

#[test]
fn an_imported_save_with_no_move_is_kept_backed_up_and_can_be_deleted() {
    let tab = Device::default().tab();
    tab.act(|it| it.import(imported(1, 0)));
    tab.act(Player::back_to_own_game);
    tab.practise();
    let other = Device::default().tab();
    other.restore(&tab.back_up());
    for tab in [tab, other] {
        finish(tab.past.resume(&tab.list()[0])).unwrap();
        assert_eq!(tab.session(), imported(1, 0));
        finish(tab.past.delete(&tab.list()[0])).unwrap();
        assert_eq!(tab.list(), []);
    }
}

#[test]
fn advice_makes_a_game_assisted_wherever_it_waits_to_be_played_on() {
    fn review(tab: &Tab, game: &Session) {
        tab.act(|it| it.note_advice(game));
    }
    let ways: [fn(&Tab, &Session); 6] = [
        review,
        |tab, _| {
            tab.autoplay();
            tab.act(Player::back_to_own_game);
        },
        |tab, game| {
            tab.act(|it| it.practise(game.game.position(), None));
            tab.act(|it| assert!(it.accept_hint(game.game.board())));
            tab.act(Player::back_to_own_game);
        },
        |tab, game| {
            tab.act(|it| it.switch_to(LARGE));
            review(tab, game);
            tab.act(|it| it.switch_to(Size::CLASSIC));
        },
        |tab, game| {
            tab.act(Player::new_game);
            review(tab, game);
            tab.act(Player::take_back);
        },
        |tab, game| {
            tab.act(Player::new_game);
            tab.archive();
            review(tab, game);
            finish(tab.past.resume(&tab.list()[0])).unwrap();
        },
    ];
    for (index, advise) in ways.into_iter().enumerate() {
        let tab = Tab::with_game(Size::CLASSIC, 12);
        let before = tab.session();
        advise(&tab, &before);
        tab.play(20);
        let statistics = tab.statistics(Size::CLASSIC);
        assert_eq!(tab.session().details.id, before.details.id, "way {index}");
        assert_eq!(
            (statistics.games, statistics.unassisted.score),
            (1, Some(before.game.score())),
            "way {index}"
        );
    }
}

#[test]
fn a_review_of_a_finished_game_changes_nothing() {
    let tab = Tab::with_game(Size::CLASSIC, 0);
    tab.play_to_the_end();
    let over = tab.session();
    tab.act(|it| it.note_advice(&over));
    assert_eq!(tab.session(), over);
}

#[test]
fn a_win_on_the_last_possible_move_refuses_the_next_as_the_end() {
    let tab = Device::default().tab();
    let board = board_code::read("aa45345645675678", None).unwrap();
    tab.act(|it| it.practise(Position { board, score: 0 }, Some(3)));
    let play = |way| tab.act(|it| it.play(way, MoveTime::UNKNOWN));
    play(Direction::Right);
    assert_eq!(play(Direction::Up), [Event::Refused(Refusal::Over)]);
}

#[test]
fn undo_can_be_turned_off() {
    let tab = Tab::with_game(Size::CLASSIC, 3);
    tab.act(|it| it.set_settings(Settings::read("undo=off")));
    assert_eq!(tab.act(Player::undo), [Event::Refused(Refusal::UndoIsOff)]);
}
