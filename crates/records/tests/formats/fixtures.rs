//! Each version of each stored format. Players have such files, so these are never rewritten.

use game::{Details, Origin};
use records::formats::import::OpenedBackup;
use records::formats::{game_text, replay_link};
use records::stats::Summary;
use testkit::{board, size};

use crate::files::{opened_backup, turns};

pub const GAME: &str = include_str!("../../../../tests/fixtures/game-v1.txt");
pub const BACKUP: &str = include_str!("../../../../tests/fixtures/backup-v1.txt");
pub const SUMMARY: &str = include_str!("../../../../tests/fixtures/summary-v1.txt");
pub const REPLAY_LINK: &str = include_str!("../../../../tests/fixtures/replay-link-v1.txt");
const POSITION_LINK: &str = include_str!("../../../../tests/fixtures/replay-link-v1-position.txt");

#[test]
fn a_game_opens_whole() {
    let session = game_text::read(GAME).unwrap();
    let details = Details {
        id: 7,
        revision: 902,
        played_at: 1_798_175_582_000,
        origin: Origin::Daily(20_812),
        assisted: true,
        autoplayed: false,
        keep_going: false,
        raised_best: true,
    };
    assert_eq!(session.details, details);
    let (game, record) = (&session.game, session.game.record());
    assert_eq!(
        game.board(),
        &board("143221 654300 136431 821732 497643 718754")
    );
    assert_eq!((game.cursor(), record.moves.len()), (898, 900));
    assert_eq!((game.score(), record.seed), (12_040, 20_261_225));
    assert_eq!(record.moves[1].time.millis(), Some(137));
}

#[test]
fn a_backup_opens_whole() {
    let backup = opened_backup(BACKUP);
    assert!(backup.damaged.is_empty() && !backup.is_incomplete);
    let OpenedBackup { bests, games, .. } = backup;
    assert_eq!(bests, [(size("4x4"), 20_412), (size("6x6"), 12_040)]);
    let [(_, daily), (practice, _)] = &games[..] else {
        panic!("not two games");
    };
    assert_eq!(game_text::read(daily), game_text::read(GAME));
    assert_eq!(
        (practice.details.id, practice.details.origin),
        (8, Origin::Practice)
    );
    assert_eq!(
        (practice.size, practice.moves, practice.score),
        (size("2x4"), 6, 4_124)
    );
}

#[test]
fn a_summary_opens_whole() {
    assert_eq!(
        SUMMARY.parse(),
        Ok(Summary::of(&game_text::read(GAME).unwrap()))
    );
}

#[test]
fn a_replay_link_opens_whole() {
    let linked = replay_link::decode(REPLAY_LINK.trim()).unwrap();
    assert_eq!(turns(&linked), turns(&game_text::read(GAME).unwrap().game));

    let linked = replay_link::decode(POSITION_LINK.trim()).unwrap();
    assert_eq!(linked.record().start.board, board("8811 0000"));
    assert_eq!(
        (*linked.board(), linked.cursor(), linked.score()),
        (board("2120 9321"), 9, 4_136)
    );
}

#[test]
fn a_backup_of_version_2_opens_with_its_settings() {
    let backup = opened_backup(include_str!("../../../../tests/fixtures/backup-v2.txt"));
    assert_eq!(backup.settings.as_deref(), Some("theme=dark lang=ja"));
    assert_eq!(backup.bests, [(size("4x4"), 20_412)]);
    assert_eq!(backup.games, opened_backup(BACKUP).games[1..]);
    assert!(backup.damaged.is_empty() && !backup.is_incomplete);
}
