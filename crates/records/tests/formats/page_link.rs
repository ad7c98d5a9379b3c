use game::Size;
use game::frame::View;
use records::formats::link::{LinkError, Start};
use records::formats::page_link::{self, PageLinkError, Target};

const CLASSIC: Size = Size::CLASSIC;
const TINY: Size = Size::new(2, 2).unwrap();

fn target(fragment: &str) -> Result<Option<Target>, PageLinkError> {
    page_link::read(fragment).map(|link| link.target)
}

#[test]
fn races_and_challenges_are_read_in_any_order_and_case() {
    for (fragment, expected) in [
        ("#race=512", Target::Race(CLASSIC, 9, None)),
        ("RACE=8&utm_source=chat", Target::Race(CLASSIC, 3, None)),
        ("race=131072", Target::Race(CLASSIC, 17, None)),
        ("size=2x2&race=32&seed=7", Target::Race(TINY, 5, Some(7))),
        ("beat=6292&seed=42", Target::Challenge(CLASSIC, 42, 6292)),
        ("seed=1&size=2x2&Beat=0", Target::Challenge(TINY, 1, 0)),
        ("seed=42", Target::Game(Start::Seed(CLASSIC, 42))),
        ("Analyse=1120&size=nonsense", Target::Analysis),
    ] {
        assert_eq!(target(fragment), Ok(Some(expected)), "{fragment}");
    }
}

#[test]
fn the_view_and_the_language_come_along() {
    let link = page_link::read("lang=ja&race=512&view=3d").unwrap();
    assert_eq!(
        (link.view, link.language.as_deref()),
        (Some(View::Blocks), Some("ja"))
    );
    assert_eq!(target("lang=ja"), Ok(None));
}

#[test]
fn a_bad_race_or_beat_is_refused_with_its_cause() {
    use PageLinkError::{Link, RaceNotAlone, RaceTile, Score, ScoreWithoutSeed};
    for tile in [
        "",
        "0",
        "4",
        "500",
        "-8",
        "+8",
        "8.0",
        "0x10",
        "262144",
        "18446744073709551616",
    ] {
        assert_eq!(
            target(&format!("race={tile}")),
            Err(RaceTile(tile.into(), CLASSIC))
        );
    }
    for score in ["", "-1", "1.5", "1e3", "6,292", "18446744073709551616"] {
        assert_eq!(
            target(&format!("seed=1&beat={score}")),
            Err(Score(score.into()))
        );
    }
    for (fragment, cause) in [
        ("race=64&size=2x2", RaceTile("64".into(), TINY)),
        ("race=8&board=1100", RaceNotAlone),
        ("race=8&replay=1A", RaceNotAlone),
        ("race=8&seed=1&beat=4", RaceNotAlone),
        ("beat=4", ScoreWithoutSeed),
        ("beat=4&size=3x3", ScoreWithoutSeed),
        ("beat=4&seed=1&board=1100", ScoreWithoutSeed),
        ("race=8&race=16", Link(LinkError::Repeated("race".into()))),
        ("race=8&seed=x", Link(LinkError::Seed("x".into()))),
    ] {
        assert_eq!(target(fragment), Err(cause), "{fragment}");
    }
}

#[test]
fn what_is_written_is_read_back() {
    assert_eq!(
        page_link::to_challenge(CLASSIC, 42, 6292),
        "seed=42&beat=6292"
    );
    for size in [CLASSIC, TINY] {
        let challenge = page_link::to_challenge(size, u64::MAX, 12);
        assert_eq!(
            target(&challenge),
            Ok(Some(Target::Challenge(size, u64::MAX, 12)))
        );
        let race = page_link::to_race(size, 4, 9);
        assert_eq!(target(&race), Ok(Some(Target::Race(size, 4, Some(9)))));
    }
}

#[test]
fn a_challenge_is_found_in_a_message() {
    let found = |text| page_link::contest_among_words(text).map(|it| it.map(|link| link.target));
    let challenge = Some(Ok(Some(Target::Challenge(CLASSIC, 42, 96))));
    assert_eq!(
        found("Beat this (https://example.org/2048/#seed=42&beat=96)!"),
        challenge
    );
    assert_eq!(found("seed=42&beat=%396\n"), challenge);
    assert_eq!(found("a race to beat: https://example.org/#seed=42"), None);
}

#[test]
fn a_link_to_the_analysis_board_is_found_in_a_message() {
    let found = page_link::analysis_among_words;
    assert_eq!(
        found("See (https://example.org/#analyse=1100&goal=8)."),
        Some("analyse=1100&goal=8")
    );
    assert_eq!(found("\u{feff}analyse=1100\r\n"), Some("analyse=1100"));
    assert_eq!(found("analyse https://example.org/#board=1100"), None);
}
