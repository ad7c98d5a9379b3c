//! Fuzzes the reader that the environment variable `READER` names. See `docs/formats.md`.
//!
//! No input may panic, every refusal must be one short clause, and whatever is accepted must
//! survive each format that it can be written in.

#![no_main]

use std::{env, fmt::Display, sync::LazyLock};

use crc::{CRC_32_ISO_HDLC, Crc};
use game::fingerprint::fingerprint;
use game::{Game, Session};
use records::formats::import::{Opened, Opening, Refusal, check_first_bytes};
use records::formats::{game_text, link, replay_link, verse};
use records::stats::{Statistics, Summary, plot};

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match env::var("READER").as_deref() {
    Ok("any") | Err(_) => import,
    Ok("verse") => |bytes| import_if(bytes, matches!(bytes, [b'0'..=b'9', b'x', _, b'-', ..])),
    Ok("older-replay") => |bytes| import_if(bytes, bytes.starts_with(b"replay")),
    Ok("rpl1") => read_rpl1,
    Ok("andstatus") => {
        |bytes| import_if(bytes, bytes.windows(10).any(|name| name == b"finalBoard"))
    }
    Ok("tile-values") => |bytes| import_if(bytes, !bytes.iter().any(|byte| b"_#x".contains(byte))),
    Ok("gnome") => |bytes| import_if(bytes, matches!(bytes, [b'1'..=b'9', b' ', _, b'\n', ..])),
    Ok("original-save") => |bytes| import_if(bytes, bytes.contains(&b'{')),
    Ok("backup") => |bytes| import_if(bytes, bytes.starts_with(b"2048-backup")),
    Ok("game-text") => read_game_text,
    Ok("link") => read_link,
    Ok("replay-link") => read_replay_link,
    Ok("summary") => read_summary,
    Ok(other) => panic!("there is no reader called {other}"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));

/// Keeps the fuzzer from wandering off to other readers.
fn import_if(bytes: &[u8], is_for_this_reader: bool) {
    if is_for_this_reader {
        import(bytes);
    }
}

fn import(bytes: &[u8]) {
    if let Err(refusal) = check_first_bytes(bytes, 1 << 20) {
        check_message(&refusal);
    }
    match Opening::begin(bytes.to_vec(), 0).and_then(finish_in_steps) {
        Ok(Opened::Game(opened)) => {
            check_session(&opened.session);
            if let Some((_, other)) = &opened.other_reading {
                check_session(other);
            }
        }
        Ok(Opened::Backup(backup)) => {
            for (summary, text) in backup.games {
                assert_eq!(Summary::of(&game_text::read(&text).unwrap()), summary);
            }
            for game in backup.damaged {
                check_message(&game.cause);
            }
        }
        Ok(Opened::Link(link)) => assert!(link.target.is_some()),
        Err(refusal) => check_message(&refusal),
    }
}

fn finish_in_steps(mut opening: Opening) -> Result<Opened, Refusal> {
    loop {
        let done = opening.progress();
        if let Some(opened) = opening.step()? {
            return Ok(opened);
        }
        assert!((done..=1.0).contains(&opening.progress()));
    }
}

/// Gives each input the magic and a valid checksum too, or none would get past those.
fn read_rpl1(bytes: &[u8]) {
    import_if(bytes, bytes.starts_with(b"REPLAY_"));
    let mut signed = [b"RPL1", bytes.strip_prefix(b"RPL1").unwrap_or(bytes)].concat();
    signed.extend(
        Crc::<u32>::new(&CRC_32_ISO_HDLC)
            .checksum(&signed)
            .to_le_bytes(),
    );
    import(&signed);
}

fn read_game_text(bytes: &[u8]) {
    match game_text::read(&String::from_utf8_lossy(bytes)) {
        Ok(session) => check_session(&session),
        Err(error) => check_message(&error),
    }
    import_if(bytes, bytes.starts_with(b"2048-game"));
}

/// Links and board codes, from the address bar and pasted.
fn read_link(bytes: &[u8]) {
    if let Err(error) = link::read(&String::from_utf8_lossy(bytes)) {
        check_message(&error);
    }
    import_if(bytes, !bytes.contains(&b'{') && !bytes.contains(&b'_'));
}

/// Tries each input with a valid check in place of its own too, or none would get past that.
fn read_replay_link(bytes: &[u8]) {
    const LETTERS: &[u8; 32] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
    let mut signed = bytes.to_vec();
    if let [_version, fields @ .., a, b, c, d] = &mut signed[..] {
        let hash = fingerprint(fields.iter().copied());
        let letter = |shift| LETTERS[((hash ^ hash >> 32) >> shift) as usize & 31];
        [*a, *b, *c, *d] = [0_u32, 5, 10, 15].map(letter);
    }
    for value in [bytes, &signed] {
        match replay_link::decode(&String::from_utf8_lossy(value)) {
            Ok(game) => check_game(&game),
            Err(error) => check_message(&error),
        }
    }
}

fn read_summary(bytes: &[u8]) {
    match String::from_utf8_lossy(bytes).parse() {
        Ok(summary) => check_summary(summary),
        Err(error) => check_message(&error),
    }
}

fn check_session(session: &Session) {
    assert_eq!(
        &game_text::read(&game_text::write(session)).unwrap(),
        session
    );
    check_summary(Summary::of(session));
    check_game(&session.game);
}

fn check_game(game: &Game) {
    let linked = replay_link::decode(&replay_link::encode(game)).unwrap();
    assert_eq!(linked.position(), game.position());
    if let Ok(bytes) = verse::write(game) {
        let Ok(Opened::Game(again)) = Opening::begin(bytes, 0).and_then(Opening::finish) else {
            panic!("an exported replay was refused");
        };
        assert_eq!(again.session.game.position(), game.position());
    }
    assert!(plot(game).is_sorted_by_key(|point| point.score));
}

fn check_summary(summary: Summary) {
    assert_eq!(summary.to_string().parse(), Ok(summary));
    assert!(Statistics::of(summary.size, [&summary]).games <= 1);
}

fn check_message(error: &dyn Display) {
    let message = error.to_string();
    assert!(message.chars().count() < 200, "{message}");
    assert!(!message.contains(char::is_control), "{message:?}");
    assert!(
        !message.contains(['\u{202e}', '\u{2066}', '\u{200f}']),
        "{message:?}"
    );
}
