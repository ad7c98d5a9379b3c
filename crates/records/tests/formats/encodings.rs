use game::{Game, Size};
use records::formats::{replay_link, verse};
use testkit::{play_on, size};

use crate::files::{from_latin1, open_game, opened, refusal};
use crate::fixtures::{BACKUP, GAME};
use crate::{older_replay, original_save};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// As Windows writes it.
fn latin1(text: &str) -> Vec<u8> {
    let byte = |c| {
        if c == 'ƒ' {
            0x83
        } else {
            u8::try_from(c).unwrap()
        }
    };
    text.chars().map(byte).collect()
}

/// Asserts that the text opens, and as the same however it was saved.
pub fn assert_same_however_saved(text: &str) {
    let expected = Ok(opened(text).unwrap());
    let padded = format!("\n \n{text}\n\n");
    for text in [
        text,
        &padded.replace('\n', "\r\n"),
        &padded.replace('\n', "\r"),
    ] {
        let marked = format!("\u{feff}{text}");
        for (name, bytes) in [
            ("Latin-1", latin1(text)),
            ("UTF-8", text.into()),
            ("UTF-8 with a mark", marked.as_str().into()),
            ("UTF-16LE with a mark", utf16(&marked, u16::to_le_bytes)),
            ("UTF-16BE with a mark", utf16(&marked, u16::to_be_bytes)),
        ] {
            assert!(opened(bytes) == expected, "{name}: {text:?}");
        }
    }
}

fn replay_text() -> String {
    from_latin1(&verse::write(&play_on(Game::new(Size::CLASSIC, 3), 80)).unwrap())
}

#[test]
fn every_format_opens_the_same_however_it_was_saved() {
    let game = play_on(Game::new(Size::CLASSIC, 3), 80);
    for text in [
        &replay_text(),
        &older_replay::write(&game),
        "replay_%)ƒ",
        "replay_%) ",
        &format!("{:#}", original_save::save()),
        "18ff\n07ff\n15ff\n1334",
        &format!("https://example.org/#replay={}", replay_link::encode(&game)),
        GAME,
        BACKUP,
    ] {
        assert_same_however_saved(text);
    }
}

#[test]
fn a_character_may_straddle_the_pieces_that_are_decoded() {
    let text = replay_text();
    for padding in 32 * 1024 - 12..32 * 1024 {
        let padded = "\n".repeat(padding) + &text;
        assert_eq!(opened(&padded), opened(&text), "{padding}");
        assert_eq!(opened(latin1(&padded)), opened(&text), "{padding}");
    }
}

#[test]
fn latin1_is_found_out_even_by_its_last_byte() {
    assert_eq!(open_game(latin1("replay_%)Å")), open_game("replay_%)Å"));
}

#[test]
fn damaged_utf8_is_not_mistaken_for_latin1() {
    let mut bytes = replay_text().into_bytes();
    bytes.push(0xc3);
    assert_eq!(refusal(&bytes), "it is damaged at move 81");
    bytes.extend(b"00");
    assert_eq!(refusal(&bytes), "it is damaged at move 81");
}

#[test]
fn utf16_cut_within_a_character_is_refused() {
    let text = from_latin1(&verse::write(&play_on(Game::new(size("2x2"), 3), 1)).unwrap());
    let bytes = utf16(&format!("\u{feff}{text}"), u16::to_le_bytes);
    assert_eq!(
        refusal(&bytes[..bytes.len() - 1]),
        "it is damaged at move 1"
    );
}
