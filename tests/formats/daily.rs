use twenty48::library::daily::{date_text, day_of, result_text};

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

#[test]
fn the_result_owns_up_to_help() {
    let result = |fields| result_text(&format!("1 1 1 1 {fields} 0 end").parse().unwrap());
    assert_eq!(
        result("daily:20812 ----wo 4x4 1285068 1003 11").unwrap(),
        "2048 daily 2026-12-25\nScore 1,285,068, highest tile 2048, 1,003 moves"
    );
    assert_eq!(
        result("daily:0 a----- 4x4 4 1 2").unwrap(),
        "2048 daily 1970-01-01\nScore 4, highest tile 4, 1 move, with undo or hints"
    );
    assert!(
        result("daily:0 ac---- 4x4 4 2 2")
            .unwrap()
            .ends_with("with moves by the coach")
    );
    assert_eq!(result("fresh ------ 4x4 4 1 2"), None);
}
