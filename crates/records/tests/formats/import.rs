use std::collections::BTreeSet;

use game::{Game, Size};
use proptest::prelude::*;
use records::formats::backup::Writer;
use records::formats::import::{FileKind, Format, MAX_FILE_BYTES, Opened, Opening, Refusal};
use records::formats::{game_text, link, replay_link, verse};
use testkit::{cases, play_on, session, size};

use crate::files::{NOW, open_game, opened, opened_game, refusal};
use crate::fixtures::BACKUP;
use crate::{andstatus, older_replay, original_save, rpl1};

/// The progress after each step but the last.
fn progress_of(bytes: impl Into<Vec<u8>>) -> Vec<f32> {
    let mut opening = Opening::begin(bytes.into(), NOW).unwrap();
    let mut shares = Vec::new();
    while opening.step().unwrap().is_none() {
        shares.push(opening.progress());
    }
    shares
}

#[track_caller]
fn assert_even_steps(shares: &[f32]) {
    let points = [&[0.0], shares, &[1.0]].concat();
    let is_even = |pair: &[f32]| (0.0..0.3).contains(&(pair[1] - pair[0]));
    assert!(points.windows(2).all(is_even), "{shares:?}");
}

#[test]
fn a_long_game_is_read_in_steps() {
    let game = play_on(Game::new(size("8x8"), 1), 9_000);
    assert_even_steps(&progress_of(verse::write(&game).unwrap()));
    assert_even_steps(&progress_of(format!(
        "#replay={}",
        replay_link::encode(&game)
    )));
    assert_even_steps(&progress_of(rpl1::write(&game)));
    assert_even_steps(&progress_of(andstatus::write(&game)));
    assert_even_steps(&progress_of(game_text::write(&session(game))));
}

#[test]
fn many_games_without_a_move_are_read_in_steps() {
    let text = game_text::write(&session(Game::new(Size::CLASSIC, 1)));
    let mut writer = Writer::new(&[]);
    for _ in 0..500 {
        writer.push(&text).unwrap();
    }
    assert_even_steps(&progress_of(writer.finish()));
}

#[test]
fn a_large_file_is_decoded_in_steps() {
    assert!(progress_of(format!("2x3-1_00000k{}", " ".repeat(1 << 20))).len() >= 8);
}

#[test]
fn what_is_too_large_or_not_text_is_refused_before_the_first_step() {
    let begin = |bytes| Opening::begin(bytes, NOW).err();
    assert_eq!(begin(vec![0; MAX_FILE_BYTES + 1]), Some(Refusal::TooLarge));
    assert_eq!(begin(vec![0; MAX_FILE_BYTES]), Some(Refusal::TooMuchText));
    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    assert_eq!(
        begin(picture.to_vec()),
        Some(Refusal::OtherKind(FileKind::Image))
    );
}

#[test]
fn a_blank_file_is_called_empty() {
    for text in ["", " \r\n\n", "\u{feff}"] {
        assert_eq!(refusal(text), "it is empty");
    }
}

#[test]
fn a_file_without_a_date_is_dated_now() {
    assert_eq!(open_game("1100").details.played_at, NOW);
}

#[test]
fn a_game_has_one_id_in_every_form_and_other_games_have_others() {
    let game = play_on(Game::new(Size::CLASSIC, 5), 50);
    let first = open_game(verse::write(&game).unwrap());
    for text in [
        older_replay::write(&game),
        game_text::write(&first),
        replay_link::fragment(&first.game).unwrap(),
    ] {
        assert_eq!(open_game(&text).details.id, first.details.id, "{text}");
    }
    let longer = older_replay::write(&play_on(game, 1));
    let others = [
        &longer,
        "1100 0000",
        "11 00 00 00",
        "#seed=1",
        "#seed=2",
        "#board=1100&seed=1",
    ];
    let mut ids = BTreeSet::from([first.details.id]);
    assert!(
        others
            .iter()
            .all(|text| ids.insert(open_game(text).details.id))
    );
}

#[test]
fn no_message_quotes_a_control_character() {
    for fragment in [
        "board=11%000",
        "replay=1bA%07A",
        "11\u{1}0",
        "2x2-1_00000g\u{89}",
        "replay_%)\t!",
    ] {
        assert!(!refusal(fragment).contains(char::is_control), "{fragment}");
    }
    let from_address_bar = link::read("board=11\u{1b}0").unwrap_err().to_string();
    assert!(!from_address_bar.contains(char::is_control));
}

fn any_valid_file() -> impl Strategy<Value = Vec<u8>> {
    let game = play_on(Game::new(Size::CLASSIC, 5), 20);
    prop::sample::select(vec![
        verse::write(&game).unwrap(),
        older_replay::write(&game).into(),
        rpl1::write(&game),
        rpl1::as_text(&rpl1::write(&game)).into(),
        andstatus::write(&game).into(),
        original_save::save().to_string().into(),
        format!("https://example.org/#replay={}", replay_link::encode(&game)).into(),
        "https://example.org/p/18ff07ff15ff1334".into(),
        game_text::write(&session(game)).into(),
        BACKUP.into(),
        "[[2,4,8,2],[0,0,2,4],[0,0,0,16]]".into(),
        "2\t4\t\n\t\t16\n".into(),
        "2 3\n8 2 0\n0 0 4\n20\n".into(),
    ])
}

proptest! {
    #![proptest_config(cases(1_000))]

    #[test]
    fn any_damage_opens_or_is_refused_in_one_short_clause(
        mut bytes in any_valid_file(),
        place: prop::sample::Index,
        removed in 0..4_usize,
        inserted in prop::collection::vec(any::<u8>(), 0..4),
    ) {
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + removed), inserted);
        if let Err(error) = opened(bytes) {
            // The terminal program would print a source after the message.
            prop_assert!(std::error::Error::source(&error).is_none());
            let message = error.to_string();
            prop_assert!(message.len() < 200 && !message.contains(char::is_control), "{message}");
            prop_assert!(!message.starts_with(char::is_uppercase) && !message.ends_with('.'));
        }
    }
}

#[test]
fn the_result_is_given_once() {
    let mut opening = Opening::begin(b"1100".to_vec(), NOW).unwrap();
    assert!(matches!(opening.step(), Ok(Some(Opened::Game(_)))));
    assert_eq!(opening.step(), Err(Refusal::Empty));
}

#[test]
fn each_format_is_named() {
    for (text, format) in [
        ("#seed=1", Format::SeedLink),
        ("#board=1100", Format::BoardLink),
        (
            &format!("#replay={}", crate::fixtures::REPLAY_LINK),
            Format::ReplayLink,
        ),
        ("18ff07ff15ff1334", Format::BoardCode),
        ("2x3-1_00000k", Format::Verse),
        ("replay_%)", Format::OlderVerse),
        (crate::fixtures::GAME, Format::GameFile),
    ] {
        assert_eq!(opened_game(text).format, format, "{text}");
    }
}

#[test]
fn no_message_quotes_an_invisible_character() {
    for invisible in "\u{202e}\u{2066}\u{2069}\u{200f}\u{61c}\u{ad}\u{2028}\u{e0041}".chars() {
        for fragment in ["seed=4?2", "board=11?0", "view=?", "si?ze=1"] {
            let fragment = fragment.replace('?', invisible.encode_utf8(&mut [0; 4]));
            if let Err(error) = link::read(&fragment) {
                assert!(!error.to_string().contains(invisible), "{fragment:?}");
            }
        }
    }
    let message = refusal("seed=4%E2%80%AE2");
    assert!(message.starts_with("the seed “4�2” is not"), "{message}");
}
