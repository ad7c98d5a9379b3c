use game::Moment;
use records::stats::Summary;
use records::stats::calendar::{Calendar, day_of_month, month_of, weekday};
use records::stats::daily::{date_text, start_of};

/// The game of one day, begun so many hours after that day began.
fn daily(day: u32, hours: u64, tile: u8) -> Summary {
    let begun_at = start_of(day) + hours * 3_600_000;
    let line = format!(
        "3 {begun_at} 1 {begun_at} daily:{day} ------ 4x4 100 50 {tile} 0 daily {begun_at} - end"
    );
    line.parse().unwrap()
}

fn noon(day: u32) -> Moment {
    Moment::new(start_of(day) + 12 * 3_600_000, 0)
}

#[test]
fn a_streak_lasts_through_today_and_ends_with_a_missed_day() {
    let games = [10, 11, 12, 14, 15].map(|day| daily(day, 23, 5));
    let calendar = Calendar::of(&games);
    assert_eq!(
        [12, 13, 14, 15, 16, 17].map(|today| {
            let so_far = games
                .iter()
                .filter(|it| it.details.played_at < start_of(today + 1));
            Calendar::of(so_far).streak(noon(today))
        }),
        [3, 3, 1, 2, 2, 0]
    );
    assert_eq!((calendar.longest_streak(), calendar.days_played()), (3, 5));
    assert_eq!(
        (
            Calendar::default().streak(noon(0)),
            Calendar::default().longest_streak()
        ),
        (0, 0)
    );
}

#[test]
fn a_day_that_is_played_later_shows_but_mends_no_streak() {
    let calendar = Calendar::of(&[daily(10, 1, 5), daily(11, 24, 9), daily(12, 1, 5)]);
    let late = calendar.attempt(11).unwrap();
    assert_eq!((late.is_on_time, late.summary.highest), (false, 9));
    assert_eq!(
        (calendar.streak(noon(12)), calendar.longest_streak()),
        (1, 1)
    );
}

#[test]
fn the_attempt_that_was_begun_first_counts_however_late_it_was_finished() {
    let (mut first, second) = (daily(10, 1, 5), daily(10, 2, 11));
    first.details.played_at = start_of(40);
    for games in [[first, second], [second, first]] {
        assert_eq!(Calendar::of(&games).attempt(10).unwrap().summary, first);
    }
}

#[test]
fn a_daily_of_version_1_counts_and_the_coachs_copy_does_not() {
    let games: [Summary; 2] = [
        "1 7 9 1798175582000 daily:10 ------ 4x4 100 50 5 0 end",
        "1 8 9 1798175582000 daily:11 -c---- 4x4 100 50 5 0 end",
    ]
    .map(|line| line.parse().unwrap());
    let calendar = Calendar::of(&games);
    assert_eq!((calendar.streak(noon(11)), calendar.attempt(11)), (1, None));
}

#[test]
fn months_and_weekdays_follow_the_calendar() {
    for day in 0..50_000 {
        let (first, last) = month_of(day).into_inner();
        let month = |day| date_text(day)[..7].to_owned();
        assert_eq!((day_of_month(first), day_of_month(last + 1)), (1, 1));
        assert_eq!((month(first), month(last)), (month(day), month(day)));
    }
    assert_eq!(
        (date_text(20_812).as_str(), weekday(20_812)),
        ("2026-12-25", 4)
    );
}
