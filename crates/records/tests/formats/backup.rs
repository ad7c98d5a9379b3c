use proptest::prelude::*;
use records::formats::backup::{BackupFull, Writer};
use records::formats::game_text;
use records::formats::import::{MAX_FILE_BYTES, OpenedBackup};
use records::save::Work;
use records::stats::Summary;
use testkit::{cases, size};

use crate::files::{any_session, opened_backup, refusal};
use crate::fixtures::{BACKUP, GAME};

#[test]
fn a_backup_cut_anywhere_is_known_to_be_cut() {
    let lengths = "2048-backup 1".len()..BACKUP.trim_end().len();
    for length in lengths.rev().step_by(7) {
        assert!(opened_backup(&BACKUP[..length]).is_incomplete);
    }
}

#[test]
fn damage_is_reported_with_its_cause_and_place() {
    assert_eq!(
        refusal(BACKUP.replace("2048-backup 1", "2048-backup 9")),
        "it is from a newer version (format 9)"
    );
    for (old, new) in [
        ("2048-backup 1", "2048-backup"),
        ("best 4x4 20412", "best 4x4 lots"),
        ("best 6x6", "best 4x4"),
        (GAME, ""),
    ] {
        let read = opened_backup(BACKUP.replace(old, new));
        assert!(read.is_incomplete && read.damaged.is_empty(), "{new}");
    }
    for (old, new, cause) in [
        ("gn__QH__", "gn__gn__", "move 2 slides nothing"),
        ("id 8", "id eight", "it is damaged at “id”"),
    ] {
        let damaged = opened_backup(BACKUP.replace(old, new)).damaged;
        let named = Vec::from_iter(damaged.iter().map(|it| (it.number, it.cause.to_string())));
        assert_eq!(named, [(2, cause.into())]);
    }
}

#[test]
fn spaces_around_its_lines_make_no_difference() {
    assert_eq!(
        opened_backup(BACKUP.replace('\n', " \n  ")),
        opened_backup(BACKUP)
    );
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
fn each_line_of_a_text_goes_under_its_name() {
    assert_eq!(
        Writer::new(&[(size("4x4"), 8)])
            .with("analyses", " a\n\n2048-game 1")
            .finish(),
        "2048-backup 4\nbest 4x4 8\nanalyses a\nanalyses 2048-game 1\n\nend-of-backup 0\n"
    );
}

#[test]
fn each_section_gathers_its_own_lines() {
    let text = "2048-backup 4\nanalyses moves\nplaying 7\nanalyses end\nend-of-backup 0";
    let read = opened_backup(text);
    assert_eq!(
        (read.work(Work::Analyses), &read.playing[..]),
        ("moves\nend\n", &[7][..])
    );
    assert!(!read.is_incomplete);
}

#[test]
fn settings_hold_512_bytes() {
    let read =
        |words: &str| opened_backup(Writer::new(&[]).with("settings", words).finish()).settings;
    let longest = "x".repeat(512);
    assert_eq!(read(&longest), Some(longest.clone()));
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
        prop_assert_eq!(opened_backup(writer.finish()), OpenedBackup { bests, games, ..Default::default() });
    }
}
