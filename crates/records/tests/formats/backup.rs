use proptest::prelude::*;
use records::formats::backup::{BackupFull, Writer};
use records::formats::game_text;
use records::formats::import::{Imported, MAX_FILE_BYTES};
use records::stats::Summary;
use testkit::{cases, size};

use crate::files::{any_session, open, refusal};
use crate::fixtures::{BACKUP, GAME};
use crate::opening::opened_backup;

#[test]
fn a_backup_cut_anywhere_is_known_to_be_cut() {
    let lengths = "2048-backup 1".len()..BACKUP.trim_end().len();
    for length in lengths.rev().step_by(7) {
        let message = refusal(&BACKUP[..length]);
        assert_eq!(
            message,
            "the backup is cut short before its “end-of-backup” line"
        );
    }
}

#[test]
fn damage_is_refused_with_its_cause_and_place() {
    for (old, new, message) in [
        (
            "2048-backup 1",
            "2048-backup 4",
            "it is from a newer version (format 4)",
        ),
        (
            "2048-backup 1",
            "2048-backup",
            "its first line is not that of a backup",
        ),
        (
            "best 4x4 20412",
            "best 4x4 lots",
            "one of its best scores reads “4x4 lots”",
        ),
        (
            "best 6x6",
            "best 4x4",
            "one of its best scores reads “4x4 12040”",
        ),
        (
            "gn__QH__",
            "gn__gn__",
            "game 2 is damaged: move 2 slides nothing",
        ),
        (
            "id 8",
            "id eight",
            "game 2 is damaged: its “id” line reads “eight”",
        ),
        (GAME, "", "the backup counts 2 games but holds 1"),
    ] {
        assert_eq!(refusal(BACKUP.replace(old, new)), message);
    }
}

#[test]
fn spaces_around_its_lines_make_no_difference() {
    let Ok(Imported::Backup { bests, games }) = open(BACKUP.replace('\n', " \n  ")) else {
        panic!("not a backup");
    };
    assert_eq!((bests.len(), games.len()), (2, 2));
    assert_eq!(game_text::read(&games[0].1), game_text::read(GAME));
}

#[test]
fn no_backup_is_written_that_is_too_large_to_restore() {
    let megabyte = "x".repeat(1 << 20);
    let mut writer = Writer::new(&[]);
    for _ in 0..99 {
        writer.push(&megabyte).unwrap();
    }
    assert_eq!(writer.push(&megabyte), Err(BackupFull));
    let text = writer.finish();
    assert!(text.len() <= MAX_FILE_BYTES && text.ends_with("\nend-of-backup 99\n"));
}

#[test]
fn only_a_backup_with_settings_is_of_version_2() {
    let bests = [(size("4x4"), 8)];
    assert!(
        Writer::new(&bests)
            .finish()
            .starts_with("2048-backup 1\nbest")
    );
    assert_eq!(
        Writer::with_settings(&bests, " a=1\n2048-game  b=2").finish(),
        "2048-backup 2\nsettings a=1 2048-game b=2\nbest 4x4 8\n\nend-of-backup 0\n"
    );
}

#[test]
fn settings_hold_512_bytes() {
    let read = |words: &str| opened_backup(Writer::with_settings(&[], words).finish()).settings;
    let longest = "x".repeat(512);
    assert_eq!(read(&longest), Some(longest.clone()));
    assert_eq!(read(&format!("a=1 {longest}")).as_deref(), Some("a=1"));
    assert_eq!(read(""), None);
    let too_long = opened_backup(format!(
        "2048-backup 2\nsettings {longest}x\nend-of-backup 0"
    ));
    assert_eq!((too_long.settings, too_long.is_incomplete), (None, true));
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn a_backup_round_trips(
        sessions in prop::collection::vec(any_session(), 0..4),
        scores in prop::collection::vec(any::<u64>(), 0..3),
    ) {
        let bests: Vec<_> = [size("4x4"), size("2x8")].into_iter().zip(scores).collect();
        let games: Vec<_> = sessions.iter().map(|s| (Summary::of(s), game_text::write(s))).collect();
        let mut writer = Writer::new(&bests);
        for (_, text) in &games {
            writer.push(text)?;
        }
        prop_assert_eq!(open(writer.finish()), Ok(Imported::Backup { bests, games }));
    }
}
