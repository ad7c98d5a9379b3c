use records::stats::daily::{date_text, day_of};

#[test]
fn a_day_ends_at_midnight_utc() {
    assert_eq!([0, 86_399_999, 86_400_000].map(day_of), [0, 0, 1]);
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
