use game::{Game, MAX_MOVES, Position};
use proptest::prelude::*;
use records::formats::import::Refusal;
use records::formats::verse::{self, StartsFromPosition};
use testkit::{board, cases, game_from};

use crate::files::{any_session, from_latin1, open_game, opened, refusal, turns};

/// A 2 at the top left and a 4 to its right.
const OPENING: &str = "2x3-1_00000k";
/// Down, and a 2 at the top left.
const DOWN: &str = "001";

fn record(bits: u32) -> String {
    let symbols = ('0'..='9')
        .chain('a'..='z')
        .chain('A'..='Z')
        .chain('À'..='ÿ');
    let symbols: Vec<char> = symbols.chain(['¤', '¾']).collect();
    let digits = [bits >> 14, bits >> 7 & 127, bits & 127];
    digits
        .map(|digit| symbols[digit as usize])
        .into_iter()
        .collect()
}

fn down_after(bucket: u32, steps: u32) -> String {
    format!("{OPENING}{}", record(1 | bucket << 10 | steps << 13))
}

#[test]
fn two_records_place_tiles_and_later_ones_move() {
    assert_eq!(open_game(OPENING).game.board(), &board("120 000"));
    let right_then_a_four_at_the_bottom_left = record(3 | 1 << 2 | 1 << 7);
    let game = open_game(format!(
        "{OPENING}{DOWN}{right_then_a_four_at_the_bottom_left}"
    ))
    .game;
    assert_eq!((game.board(), game.cursor()), (&board("001 212"), 2));
}

#[test]
fn the_tag_and_line_breaks_make_no_difference() {
    let plain = open_game("2x3-1_00000k001");
    assert_eq!(open_game("2x3-0000000000000000_00000k001"), plain);
    assert_eq!(open_game("2x3-1_\n0000\r\n0k0 01 \n"), plain);
}

#[test]
fn times_are_read_from_their_buckets() {
    let millis = |bucket, steps| {
        open_game(down_after(bucket, steps)).game.played()[0]
            .time
            .millis()
    };
    assert_eq!(millis(0, 255), Some(255));
    assert_eq!(millis(1, 10), Some(286));
    assert_eq!(millis(3, 1), Some(4_144));
    assert_eq!(millis(5, 255), Some(261_376));
    assert_eq!(millis(7, 255), None);
}

#[test]
fn every_time_up_to_17_minutes_is_exported_as_it_came() {
    let codes = (0..7).flat_map(|bucket| (0..=255).map(move |steps| (bucket, steps)));
    for (bucket, steps) in codes.chain([(7, 0), (7, 255)]) {
        let text = down_after(bucket, steps);
        let written = from_latin1(&verse::write(&open_game(&text).game).unwrap());
        assert!(
            written.ends_with(&text[OPENING.len()..]),
            "bucket {bucket}, step {steps}"
        );
    }
}

#[test]
fn damage_is_refused_with_its_cause_and_place() {
    let no_start = "it is damaged at its starting tiles";
    for (text, message) in [
        (
            "9x9-1_00000k",
            "its board is “9x9”, but a size is rows x columns, from 2x2 to 8x8",
        ),
        (
            "10x10-1_00000k",
            "its board is “10x10”, but a size is rows x columns, from 2x2 to 8x8",
        ),
        ("2x3-1", "it is damaged at its header"),
        ("2x3-1_000", no_start),
        ("2x3-1_000000", no_start),
        ("2x3-1_000070", no_start),
        ("2x3-1_00000k00100", "it is cut short"),
        ("2x3-1_00000k0010?0", "it is damaged at move 2"),
        ("2x3-1_00000k001002", "move 2 slides nothing"),
        ("2x3-1_00000k011", "move 1 puts its new tile on another"),
        ("2x3-1_00000k021", "move 1 puts its new tile off the board"),
    ] {
        assert_eq!(refusal(text), message, "{text}");
    }
}

#[test]
fn the_limit_is_checked_before_any_move() {
    let moves = |count| refusal(format!("{OPENING}{}", "000".repeat(count)));
    assert_eq!(moves(MAX_MOVES), "move 1 slides nothing");
    assert_eq!(
        moves(MAX_MOVES + 1),
        "the game has more than 1,000,000 moves"
    );
}

#[test]
fn a_game_from_a_position_cannot_be_exported() {
    let with_score = Position {
        board: board("11 00"),
        score: 4,
    };
    let with_score = Game::from_position(with_score, 1).unwrap();
    for game in [
        game_from("10 00"),
        game_from("11 10"),
        game_from("13 00"),
        with_score,
    ] {
        assert!(!verse::can_write(&game));
        assert_eq!(verse::write(&game), Err(StartsFromPosition));
    }
}

#[test]
fn a_word_that_could_be_moves_is_refused_by_name() {
    // As a record, the word is down with a new 2 in the second column.
    assert_eq!(open_game(format!("{OPENING}Boh")).game.cursor(), 1);
    for (gap, word) in [(" ", "Boh"), ("\n", "Boh"), ("\n", "BMB"), ("\n", "501")] {
        let refusal = Refusal::WordOrMoves(word.into());
        assert_eq!(opened(format!("{OPENING}{gap}{word}")), Err(refusal));
    }
    for end in [" Thanks", "\nThanks", "\n\nBoh"] {
        assert_eq!(open_game(format!("{OPENING}{end}")), open_game(OPENING));
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_moves_up_to_the_cursor_round_trip(
        session in any_session().prop_filter("from two tiles", |s| verse::can_write(&s.game)),
    ) {
        let again = open_game(verse::write(&session.game)?).game;
        prop_assert_eq!(again.record().start, session.game.record().start);
        prop_assert_eq!(turns(&again), turns(&session.game));
        for (read, written) in again.played().iter().zip(session.game.played()) {
            match (read.time.millis(), written.time.millis()) {
                (Some(read), Some(written)) => prop_assert!(read.abs_diff(written) <= written / 50),
                (read, written) => prop_assert_eq!(read, written),
            }
        }
    }
}
