//! The daily game from day to day, and a friend's score.

use game::{Contest, Origin, Size};
use records::player::{Kind, Player};
use records::stats::calendar::Calendar;

use crate::device::{Device, Tab, ZONE, finish, wait_a_day, wait_hours};

fn calendar(tab: &Tab) -> Calendar {
    Calendar::of(finish(tab.past.list()).summaries())
}

fn streak(tab: &Tab) -> usize {
    let today = tab.player.read().today();
    calendar(tab).streak(today)
}

/// Plays the day's game after each wait, in each time zone, and gives the streak after each.
fn streaks(visits: &[(u64, i16)]) -> Vec<usize> {
    let tab = Device::default().tab();
    let visit = |&(hours, zone): &(u64, i16)| {
        wait_hours(hours);
        ZONE.set(zone * 60);
        finish(tab.past.play_daily());
        tab.play(1);
        streak(&tab)
    };
    visits.iter().map(visit).collect()
}

// The tests' clock starts at 08:00 UTC, which is midnight in Los Angeles.

#[test]
fn the_day_is_the_players_own_date() {
    assert_eq!(
        streaks(&[(9, -8), (33, -8), (15, -8), (48, -8)]),
        [1, 2, 3, 1]
    );
}

#[test]
fn a_journey_that_skips_or_repeats_a_date_breaks_no_streak() {
    assert_eq!(
        streaks(&[(9, -8), (24, 13), (1, -8), (24, -8), (24, -8)]),
        [1, 2, 3, 3, 4]
    );
}

#[test]
fn back_to_my_game_leaves_the_daily_and_new_game_starts_one() {
    let tab = Tab::with_game(Size::CLASSIC, 9);
    let classic = tab.session();
    tab.act(|it| it.switch_to(Size::new(5, 5).unwrap()));
    tab.play(3);
    let own = tab.session();
    finish(tab.past.play_daily());
    tab.play(2);
    tab.act(Player::back_to_own_game);
    assert_eq!(tab.session(), own);

    finish(tab.past.play_daily());
    tab.act(Player::new_game);
    assert_eq!(
        (tab.player.read().kind(), tab.session().has_moves()),
        (Kind::Own, false)
    );
    tab.act(Player::take_back);
    assert_eq!((tab.session(), tab.lengths()), (classic, vec![2, 3, 9]));
}

#[test]
fn a_daily_counts_for_the_day_of_its_first_move() {
    let tab = Device::default().tab();
    let first = finish(tab.past.play_daily());
    tab.play(1);
    wait_a_day();
    tab.play(5);
    assert_eq!(finish(tab.past.play_daily()), first + 1);
    wait_a_day();
    tab.play(1);
    let on_time = [first, first + 1].map(|day| calendar(&tab).attempt(day).unwrap().is_on_time);
    assert_eq!(on_time, [true, false]);
}

#[test]
fn an_earlier_day_can_be_played_and_todays_game_waits() {
    let tab = Device::default().tab();
    let today = finish(tab.past.play_daily());
    tab.play(4);
    let todays = tab.session();
    finish(tab.past.play_day(today - 1));
    tab.play(2);
    assert_eq!(tab.session().details.origin, Origin::Daily(today - 1));
    assert_eq!((streak(&tab), calendar(&tab).days_played()), (1, 2));
    assert_eq!(finish(tab.past.play_daily()), today);
    assert_eq!(tab.session(), todays);
}

#[test]
fn a_backup_carries_the_calendar_and_the_first_attempt_of_two_devices_counts() {
    let (phone, desk) = (Device::default().tab(), Device::default().tab());
    finish(phone.past.play_daily());
    phone.play(2);
    wait_a_day();
    let today = finish(phone.past.play_daily());
    phone.play(3);
    finish(desk.past.play_daily());
    desk.play(30);
    phone.play(1);

    desk.restore(&phone.back_up());
    assert_eq!((calendar(&desk), streak(&desk)), (calendar(&phone), 2));
    finish(desk.past.play_day(today));
    assert_eq!(
        (desk.session(), desk.lengths()),
        (phone.session(), vec![2, 4, 30])
    );
}

#[test]
fn a_challenge_has_the_tiles_of_its_seed_and_touches_no_own_game_or_record() {
    let mut tab = Tab::with_game(Size::CLASSIC, 9);
    let (own, best) = (tab.session(), tab.player.read().best_at(Size::CLASSIC));
    tab.act(|it| it.start_challenge(Size::CLASSIC, own.game.record().seed, 20, false));
    tab.play(9);
    assert_eq!(tab.session().game.position(), own.game.position());
    tab.play(30);
    tab.reload();
    assert_eq!(tab.player.read().kind(), Kind::Challenge);
    assert_eq!(
        tab.session().contest(),
        Some(Contest::Challenge {
            score: 20,
            had_help: false
        })
    );
    tab.act(Player::back_to_own_game);
    assert_eq!(
        (tab.session(), tab.player.read().best_at(Size::CLASSIC)),
        (own, best)
    );
}
