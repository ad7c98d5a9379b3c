use game::{Details, MAX_MOVES, Origin};
use proptest::prelude::*;
use records::formats::game_text::{self, GameTextError};
use records::formats::moves;
use testkit::{cases, game_from, play_on, session};

use crate::files::{any_session, open_game, opened, refusal};

fn text() -> String {
    game_text::write(&session(play_on(game_from("1100 0000 0000 0000"), 3)))
}

fn with_line(name: &str, value: &str) -> String {
    let replace = |line: &str| match line.split_once(' ') {
        Some((found, _)) if found == name => format!("{name} {value}\n"),
        _ => format!("{line}\n"),
    };
    text().lines().map(replace).collect()
}

#[test]
fn damage_is_named_alike_in_storage_and_in_a_file() {
    for (damaged, message) in [
        (
            with_line("2048-game", "99"),
            "it is from a newer version (format 99)",
        ),
        (with_line("2048-game", "one"), "it is not a saved game"),
        (
            with_line("origin", "moon"),
            "its “origin” line reads “moon”",
        ),
        (
            with_line("assisted", "maybe"),
            "its “assisted” line reads “maybe”",
        ),
        (with_line("start", "11"), "its “start” line reads “11”"),
        (
            with_line("start", "0000000000000000"),
            "the board has no tiles",
        ),
        (
            with_line("score", "9999"),
            "its moves do not lead to its board and score",
        ),
        (
            with_line("cursor", "4"),
            "its moves do not lead to its board and score",
        ),
        (with_line("moves", "mAAAm?AA"), "move 2 cannot be read"),
        (with_line("moves", "mAAAmA"), "move 2 cannot be read"),
        (with_line("moves", "mAAAiAAA"), "move 2 slides nothing"),
        (
            with_line("moves", &"AAAA".repeat(MAX_MOVES + 1)),
            "the game has more than 1,000,000 moves",
        ),
        (
            text().replace("moves ", "part a\nmoves "),
            "the part “a” of its moves is missing",
        ),
        (
            text().replace("seed 1\n", ""),
            "its “seed” line reads “start 1100000000000000”",
        ),
        (
            text().replace("end\n", ""),
            "it is cut short before its “end” line",
        ),
    ] {
        assert_eq!(game_text::read(&damaged).unwrap_err().to_string(), message);
        assert_eq!(
            opened(&damaged),
            Err(game_text::read(&damaged).unwrap_err().into())
        );
    }
}

#[test]
fn a_text_cut_anywhere_is_refused() {
    let text = text();
    for length in 0..text.trim_end().len() {
        assert!(game_text::read(&text[..length]).is_err(), "{length}");
    }
    // The first few characters are a board code in their own right.
    for length in "2048-".len()..text.trim_end().len() {
        assert!(opened(&text[..length]).is_err(), "{length}");
    }
}

#[test]
fn a_second_game_in_a_file_is_not_dropped_in_silence() {
    assert_eq!(refusal(text().repeat(2)), "it holds more than one game");
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_session_round_trips(session in any_session()) {
        prop_assert_eq!(game_text::read(&game_text::write(&session)), Ok(session));
    }

    #[test]
    fn a_session_round_trips_in_parts(session in any_session(), sealed in 0..60_usize) {
        let all = &session.game.record().moves;
        let sealed = sealed.min(all.len());
        let mut part = String::new();
        moves::write(&all[..sealed], &mut part);
        let text = game_text::write_in_parts(&session, &["first".into()], sealed);

        prop_assert_eq!(game_text::read(&text), Err(GameTextError::MissingPart("first".into())));
        let read = game_text::read_in_parts(&text, &mut |name| (name == "first").then(|| part.clone()));
        prop_assert_eq!(read, Ok(session));
    }

    #[test]
    fn a_game_file_opens_as_an_imported_game(session in any_session()) {
        let opened = open_game(game_text::write(&session));
        prop_assert_ne!(opened.details.id, session.details.id);
        prop_assert_eq!(opened.details, Details {
            id: opened.details.id,
            revision: 0,
            origin: Origin::Imported,
            keep_going: session.details.keep_going || session.has_goal(),
            raised_best: false,
            ..session.details
        });
        prop_assert_eq!(opened.game, session.game);
    }
}
