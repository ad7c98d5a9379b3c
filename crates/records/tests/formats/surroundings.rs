//! Text around a file, and files of other kinds.

use game::{Game, ReplayError, Size};
use proptest::prelude::*;
use records::formats::backup::Writer;
use records::formats::import::{FIRST_BYTES, FileKind, Refusal, check_first_bytes};
use records::formats::{game_text, link, replay_link, verse};
use serde_json::json;
use testkit::{cases, play_on, session, size};

use crate::files::{from_latin1, opened, opened_backup, opened_game};
use crate::{andstatus, older_replay, original_save, rpl1};

/// A text of each format that records moves.
fn records(game: &Game) -> Vec<String> {
    let text = game_text::write(&session(game.clone()));
    let settings = "theme=dark lang=ja ".repeat(9);
    let mut backup = Writer::new(&[(Size::CLASSIC, 8)]).with("settings", &settings);
    backup.push(&text).unwrap();
    vec![
        from_latin1(&verse::write(game).unwrap()),
        older_replay::write(game),
        rpl1::as_text(&rpl1::write(game)),
        andstatus::write(game),
        format!(
            "https://example.org/2048/#replay={}",
            replay_link::encode(game)
        ),
        text,
        backup.finish(),
    ]
}

/// A text of each format.
pub fn texts(seed: u64, moves: usize) -> Vec<String> {
    let large = play_on(Game::new(size("8x7"), seed), moves);
    let mut texts = records(&play_on(Game::new(Size::CLASSIC, seed), moves));
    texts.extend([
        original_save::save().to_string(),
        format!(
            "https://example.org/2048/#{}",
            link::to_board(large.board())
        ),
        format!("https://example.org/games/puzzles/numbers/2048/index.html#seed={seed}"),
        "18ff07ff15ff1334".into(),
        "23451679".into(),
        "18ff\n07ff\n15ff\n1334".into(),
        "2 4 8 2\n0 0 2 4\n0 0 0 2\n0 0 0 0".into(),
        "3 3\n64 8 2\n4 2 0\n0 0 0\n340\n".into(),
    ]);
    texts
}

fn wrapped(text: &str, width: usize) -> String {
    let lines = text.split('\n').map(|line| {
        let chars: Vec<char> = line.chars().collect();
        let pieces: Vec<String> = chars.chunks(width).map(String::from_iter).collect();
        pieces.join("\n")
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn surrounded(text: &str) -> Vec<String> {
    let narrow = wrapped(text, 72);
    let quoted: String = narrow.lines().map(|line| format!("> {line}\n")).collect();
    let signature = "Ann Lee\nhttps://example.org/ann\n+1 555 0100";
    vec![
        format!("My best replay: a 2048-game (4x4) {{at last}}\n{text}"),
        format!("replay_2024.txt\n\n{text}\n"),
        format!("今日の記録 🎉\n{text}\n\nありがとう"),
        format!("```\n{text}\n```"),
        format!("Look:\n```text\n{narrow}\n```\nWell?"),
        format!("'{text}'"),
        format!("“{text}”"),
        format!("> copy(saved)\n< {}", json!(text)),
        format!("{text}\n-- \n{signature}"),
        format!("{text}\nSent from my iPhone"),
        format!("Hi Bo,\n\n{narrow}\n\nThanks,\n{signature}"),
        format!("On Monday, Ann wrote:\n{quoted}\nNice"),
        narrow.replace('\n', "\r\n"),
    ]
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn text_around_a_file_changes_nothing(seed: u64, moves in 1..70_usize) {
        for text in texts(seed, moves) {
            let expected = Ok(opened(&text)?);
            for variant in surrounded(&text) {
                let read = opened(&variant);
                prop_assert!(read == expected, "{:?} for {variant:?}", read.err());
            }
        }
    }
}

#[test]
fn a_replay_is_found_within_a_sentence() {
    for text in &records(&play_on(Game::new(Size::CLASSIC, 1), 40))[..3] {
        for sentence in [
            format!("Try {text} and tell me"),
            format!("{text} what a game!"),
            format!("Try this ({text})."),
            format!("```{text}```"),
            format!("**{text}**"),
            format!("[code]{text}[/code]"),
            format!("replay: {text}"),
        ] {
            assert_eq!(opened_game(sentence), opened_game(text));
        }
    }
}

#[test]
fn initials_after_a_long_line_are_no_moves() {
    let game = play_on(Game::new(Size::CLASSIC, 3), 130);
    for text in &records(&game)[..3] {
        for end in ["\nJM", "\n\nBR\nTom", "\n555-0100", "\nJohn_Doe42"] {
            assert_eq!(
                opened_game(format!("{text}{end}")),
                opened_game(text),
                "{end}"
            );
        }
    }
}

#[test]
fn a_code_is_found_between_captions() {
    for text in [
        "4x4\n18ff\n07ff\n15ff\n1334",
        "1st\n18ff\n07ff\n15ff\n1334",
        "2024-01-01\n18ff07ff15ff1334\nEd",
        "Try 18ff 07ff 15ff 1334",
        "Can you win 18ff07ff15ff1334, Bo?",
    ] {
        assert_eq!(opened_game(text), opened_game("18ff07ff15ff1334"), "{text}");
    }
}

#[test]
fn our_files_may_be_wrapped_at_any_width_or_between_words() {
    let text = game_text::write(&session(play_on(Game::new(size("8x8"), 1), 60)));
    for width in 30..90 {
        assert_eq!(
            opened_game(wrapped(&text, width)),
            opened_game(&text),
            "{width}"
        );
    }
    assert_eq!(
        opened_game(text.replace("moves ", "moves\n")),
        opened_game(&text)
    );
}

#[test]
fn a_damaged_last_line_is_not_taken_for_a_signature() {
    let game = play_on(Game::new(Size::CLASSIC, 1), 80);
    for text in &records(&game)[..3] {
        let mut damaged: Vec<char> = wrapped(text, 72).chars().collect();
        let last = damaged.len() - 3;
        damaged[last] = '§';
        assert!(
            matches!(opened(String::from_iter(damaged)), Err(Refusal::Damaged(_))),
            "{text}"
        );
    }
}

#[test]
fn a_second_replay_is_not_dropped_in_silence() {
    for text in &records(&play_on(Game::new(Size::CLASSIC, 1), 40))[..4] {
        assert_eq!(
            opened(format!("{text}\n{text}")),
            Err(Refusal::SeveralGames)
        );
    }
}

#[test]
fn a_backup_that_lost_its_first_line_gives_its_games() {
    let text = crate::fixtures::BACKUP;
    let read = opened_backup(&text[3..]);
    assert_eq!(
        (read.games, read.is_incomplete),
        (opened_backup(text).games, true)
    );
}

#[test]
fn other_text_is_given_no_wrong_cause() {
    for text in [
        "hello_world123",
        "password1234",
        "deadbeef",
        "REPLAY_v9RPL_B64_UlBMOUQAAgkIL2Q7",
        "replay 2048 with me",
        "Invoice 20240101 is due.\nTotal: 1200",
        "name,age\nann,31\nbo,45",
        "{\"name\": \"app\", \"version\": 2}",
        "2024-01-01",
    ] {
        assert_eq!(opened(text), Err(Refusal::Unrecognised), "{text}");
    }
}

#[test]
fn other_kinds_of_file_are_named_from_their_first_bytes() {
    let office = [&b"PK\x03\x04"[..], &[0; 26], b"word/document.xml"].concat();
    for (bytes, kind) in [
        (&b"{\\rtf1\\ansi 18ff07ff15ff1334}"[..], FileKind::RichText),
        (b"\x89PNG\r\n\x1a\n", FileKind::Image),
        (b"\xff\xd8\xff\xe0", FileKind::Image),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", FileKind::Image),
        (b"PK\x03\x04\x14\0", FileKind::Archive),
        (b"\x1f\x8b\x08", FileKind::Archive),
        (&office, FileKind::Document),
        (b"%PDF-1.7", FileKind::Document),
        (b"\0\0\0\x18ftypmp42\0\0\0\0isommp42", FileKind::Recording),
        (b"\n<!DOCTYPE html>", FileKind::WebPage),
    ] {
        assert_eq!(opened(bytes), Err(Refusal::OtherKind(kind)));
        assert_eq!(
            check_first_bytes(bytes, 1 << 30),
            Err(Refusal::OtherKind(kind))
        );
    }
}

#[test]
fn a_large_file_of_junk_is_refused_from_its_first_bytes() {
    let length = 99 << 20;
    for junk in [
        "\0",
        " ",
        "x",
        "2 4 ",
        "some replay, a line\n",
        "{\"grid\":1}",
        "2048-game.log\n",
    ] {
        let first = &junk.repeat(FIRST_BYTES).into_bytes()[..FIRST_BYTES];
        assert_eq!(
            check_first_bytes(first, length),
            Err(Refusal::TooMuchText),
            "{junk}"
        );
    }
    assert_eq!(
        check_first_bytes(b"4x4-1_000", length),
        Err(ReplayError::TooLong.into())
    );
    assert_eq!(
        check_first_bytes(b"2048-backup 1\n", 101 << 20),
        Err(Refusal::TooLarge)
    );
}

#[test]
fn the_first_bytes_of_a_long_record_pass_however_it_was_saved() {
    let game = play_on(Game::new(Size::CLASSIC, 1), 40);
    assert_eq!(check_first_bytes(&rpl1::write(&game), 2 << 20), Ok(()));
    for text in records(&game).iter().flat_map(|text| surrounded(text)) {
        let utf16: Vec<u8> = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for first in [text.as_bytes(), &utf16] {
            assert_eq!(check_first_bytes(first, 2 << 20), Ok(()), "{text:?}");
        }
    }
    assert_eq!(check_first_bytes(b"1100", 4), Ok(()));
}

#[test]
fn a_game_is_found_anywhere_within_the_limit_and_beyond_it_the_limit_is_named() {
    let words = |bytes: usize| "Some more words\n".repeat(bytes / 16);
    for text in texts(1, 20) {
        let late = format!("{}{text}", words(400 << 10));
        assert_eq!(opened(&late), opened(&text), "{text}");
        assert_eq!(opened(words(200 << 10) + &late), Err(Refusal::TooMuchText));
    }
}

#[test]
fn the_last_piece_of_wrapped_moves_may_spell_end() {
    let text = game_text::write(&session(Game::new(Size::CLASSIC, 1)));
    let read = |moves| opened(text.replace("moves \n", moves));
    assert_eq!(read("moves A\nend\n"), read("moves Aend\n"));
}
