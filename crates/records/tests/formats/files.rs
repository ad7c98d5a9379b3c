//! Opens files as the page does, and makes sessions to put in them.

use game::{Details, Direction, Game, Origin, Session, Spawn};
use proptest::prelude::*;
use records::formats::import::{Opened, OpenedBackup, OpenedGame, Opening, Refusal};
use testkit::any_game;

/// The time at which every file is opened.
pub const NOW: u64 = 1_800_000_000_000;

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

#[track_caller]
pub fn open_game(bytes: impl AsRef<[u8]>) -> Session {
    opened_game(bytes).session
}

/// The message for a file that must be refused.
#[track_caller]
pub fn refusal(bytes: impl AsRef<[u8]>) -> String {
    opened(bytes).unwrap_err().to_string()
}

pub fn from_latin1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

/// The moves up to the cursor, without their times.
pub fn turns(game: &Game) -> Vec<(Direction, Spawn)> {
    game.played()
        .iter()
        .map(|m| (m.direction, m.spawn))
        .collect()
}

/// Any game with any details, and at times with moves to redo.
pub fn any_session() -> impl Strategy<Value = Session> {
    let origin = prop_oneof![
        Just(Origin::Fresh),
        any::<u32>().prop_map(Origin::Daily),
        Just(Origin::Practice),
        Just(Origin::Imported),
    ];
    let parts = (
        any_game(),
        0..80_usize,
        origin,
        any::<[u64; 3]>(),
        any::<[bool; 4]>(),
    );
    parts.prop_map(|(mut game, cursor, origin, numbers, flags)| {
        game.seek(cursor);
        let [id, revision, played_at] = numbers;
        let [assisted, autoplayed, keep_going, raised_best] = flags;
        let details = Details {
            id,
            revision,
            played_at,
            origin,
            assisted,
            autoplayed,
            keep_going,
            raised_best,
        };
        Session { game, details }
    })
}
