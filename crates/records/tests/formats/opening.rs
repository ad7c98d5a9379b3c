//! Opens files through `Opening`, and tests what it adds to `Import`.

use records::formats::import::{Format, Opened, OpenedBackup, OpenedGame, Opening, Refusal};
use records::formats::link;

use crate::files::NOW;

pub fn opened(bytes: impl AsRef<[u8]>) -> Result<Opened, Refusal> {
    Opening::begin(bytes.as_ref().to_vec(), NOW)?.finish()
}

#[track_caller]
pub fn opened_game(bytes: impl AsRef<[u8]>) -> OpenedGame {
    match opened(&bytes) {
        Ok(Opened::Game(game)) => game,
        other => panic!(
            "{other:?} for {:?}",
            String::from_utf8_lossy(bytes.as_ref())
        ),
    }
}

#[track_caller]
pub fn opened_backup(bytes: impl AsRef<[u8]>) -> OpenedBackup {
    match opened(bytes) {
        Ok(Opened::Backup(backup)) => backup,
        other => panic!("not a backup: {other:?}"),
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
    let message = link::read("seed=4%E2%80%AE2").unwrap_err().to_string();
    assert!(message.starts_with("the seed “4�2” is not"), "{message}");
}
