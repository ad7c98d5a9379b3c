use game::{Game, Origin, Session, Size};
use proptest::prelude::*;
use records::formats::backup::Writer;
use records::formats::game_text;
use records::formats::import::{OpenedBackup, Place, Refusal};
use testkit::{cases, play_on, size};

use crate::files::opened_backup;

/// Games with the ids 1, 2, 3 and so on.
fn backup(games: u64) -> String {
    let mut writer = Writer::new(&[(size("4x4"), 100), (size("3x3"), 50)]);
    for id in 1..=games {
        let game = play_on(Game::new(Size::CLASSIC, id), 10);
        let session = Session::new(game, Origin::Fresh, id, 0);
        writer.push(&game_text::write(&session)).unwrap();
    }
    writer.finish()
}

fn ids(backup: &OpenedBackup) -> Vec<u64> {
    backup.games.iter().map(|game| game.0.details.id).collect()
}

fn damaged(backup: &OpenedBackup) -> Vec<(usize, Option<u64>, Refusal)> {
    let games = backup.damaged.iter();
    games
        .map(|game| (game.number, game.id, game.cause.clone()))
        .collect()
}

#[test]
fn a_damaged_game_costs_only_itself_and_is_named() {
    let at = Refusal::Damaged;
    for (old, new, id, cause) in [
        ("id 2\n", "id two\n", None, at(Place::Field("id"))),
        ("seed 2\n", "", Some(2), at(Place::Field("seed"))),
        ("1\nid 2\n", "9\nid 2\n", Some(2), Refusal::Newer(9)),
        (
            "game 1\nid 2\n",
            "gone 1\nid 2\n",
            Some(2),
            at(Place::Header),
        ),
        ("2048-game 1\nid 2\n", "id 2\n", Some(2), at(Place::Header)),
        (
            "end\n\n2048-game 1\nid 3",
            "2048-game 1\nid 3",
            Some(2),
            Refusal::CutShort,
        ),
    ] {
        let read = opened_backup(backup(3).replace(old, new));
        assert_eq!(ids(&read), [1, 3], "{new}");
        assert_eq!(damaged(&read), [(2, id, cause)]);
        assert_eq!((read.is_incomplete, read.bests.len()), (false, 2), "{new}");
    }
}

#[test]
fn a_backup_cut_anywhere_gives_the_games_before_the_cut() {
    let text = backup(3);
    for length in "2048-backup 1".len()..text.trim_end().len() {
        let cut = &text[..length];
        let read = opened_backup(cut);
        let whole = text
            .match_indices("\nend\n")
            .filter(|end| end.0 + 4 <= length);
        assert_eq!(read.games.len(), whole.count(), "{cut}");
        assert!(read.is_incomplete && read.damaged.len() <= 1, "{cut}");
        assert!(
            read.damaged
                .iter()
                .all(|game| game.cause == Refusal::CutShort)
        );
    }
}

#[test]
fn a_wrong_count_or_best_score_costs_no_game() {
    for (old, new, bests) in [
        ("of-backup 2", "of-backup 3", 2),
        ("4x4 100", "4x4 lots", 1),
    ] {
        let read = opened_backup(backup(2).replace(old, new));
        assert_eq!((ids(&read), read.bests.len()), (vec![1, 2], bests));
        assert!(read.is_incomplete && read.damaged.is_empty());
    }
}

#[test]
fn backups_joined_into_one_file_give_all_their_games() {
    let read = opened_backup(backup(1) + &backup(2));
    assert_eq!((ids(&read), read.is_incomplete), (vec![1, 1, 2], false));
}

#[test]
fn a_joined_backup_adds_its_best_scores_and_practice() {
    let later = "2048-backup 3\nsettings theme=dark\nbest 4x4 70\nbest 3x3 80\nbest 5x5 90\n\
                 practice offered\n\nend-of-backup 0\n";
    let read = opened_backup(backup(1) + later);
    let bests = [(size("4x4"), 100), (size("3x3"), 80), (size("5x5"), 90)];
    assert_eq!(
        (&read.bests[..], read.work(records::save::Work::Practice)),
        (&bests[..], "offered\n")
    );
    assert_eq!(
        (read.settings.as_deref(), read.is_incomplete),
        (Some("theme=dark"), false)
    );
}

#[test]
fn a_joined_backup_of_a_later_version_is_reported() {
    let read = opened_backup(backup(1) + &backup(2).replace("2048-backup ", "2048-backup 9"));
    assert_eq!((ids(&read), read.is_incomplete), (vec![1, 1, 2], true));
}

#[test]
fn the_list_of_damaged_games_is_bounded() {
    let junk = "2048-game 1\n".repeat(10_002);
    let read = opened_backup(backup(1).replace("2048-game 1\n", &junk));
    assert_eq!((ids(&read), read.damaged.len()), (vec![1], 10_000));
    assert!(read.is_incomplete);
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn damage_in_one_place_loses_no_game_in_silence(
        place: prop::sample::Index,
        removed in 0..4_usize,
        inserted in prop::collection::vec(any::<u8>(), 0..4),
    ) {
        let mut bytes = backup(4).into_bytes();
        let start = 16 + place.index(bytes.len() - 16);
        bytes.splice(start..bytes.len().min(start + removed), inserted);
        let read = opened_backup(bytes);
        // Damage between two games may touch both.
        prop_assert!(read.games.len() >= 2);
        prop_assert!(read.games.len() + read.damaged.len() == 4 || read.is_incomplete);
    }
}
