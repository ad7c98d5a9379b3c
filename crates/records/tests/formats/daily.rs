use game::{Moment, Size};
use records::stats::daily::{date_text, day_of_seed, seed};

#[test]
fn a_day_ends_at_the_players_midnight() {
    let days = |zone| [0, 82_800_000, 86_399_999, 86_400_000].map(|it| Moment::new(it, zone).day());
    assert_eq!(
        [days(0), days(60), days(-1)],
        [[0, 0, 0, 1], [0, 1, 1, 1], [0; 4]]
    );
}

#[test]
fn a_seed_is_a_days_if_it_is_a_date_that_has_begun_somewhere() {
    let today = 20_817;
    assert_eq!(seed(today), 20_261_230);
    let days = [
        20_261_230, 20_261_231, 20_260_228, 20_270_101, 20_260_229, 42,
    ]
    .map(|it| day_of_seed(Size::CLASSIC, it, today));
    assert_eq!(
        days,
        [Some(today), Some(today + 1), Some(20_512), None, None, None]
    );
    assert_eq!(
        day_of_seed(Size::new(3, 3).unwrap(), 20_261_230, today),
        None
    );
}

#[test]
fn dates_follow_the_calendar() {
    let mut days = 0..;
    for year in 1970..=2101 {
        let february = if year % 4 == 0 && year != 2100 {
            29
        } else {
            28
        };
        for (month, length) in (1..).zip([31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
            for (date, day) in (1..=length).zip(&mut days) {
                assert_eq!(date_text(day), format!("{year}-{month:02}-{date:02}"));
            }
        }
    }
}
