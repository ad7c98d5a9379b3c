use game::Direction;
use records::player::Player;
use records::save::{MemoryStore, NoRoom, Store, Work, damaged_key};

use super::{board, forked, step, study};
use crate::analysis::recent::{Recent, Restored, restore};
use crate::analysis::stored::{self, ReadError};
use crate::analysis::study::Study;
use crate::analysis::target::Aim;

fn fixture() -> String {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/fixtures/analyses-v1.txt"
    );
    std::fs::read_to_string(path).unwrap()
}

const KEY: &str = Work::Analyses.key();

struct Tab {
    player: Player,
    recent: Recent,
}

fn tab(store: &(impl Store + Clone + 'static)) -> Tab {
    let mut player = Player::open(Box::new(store.clone()), || 0, || 0, || 1);
    let mut recent = Recent::default();
    recent.catch_up(&mut player);
    Tab { player, recent }
}

impl Tab {
    fn save(&mut self, study: &Study) {
        self.recent.save(&mut self.player, study);
    }
}

fn kept(store: &MemoryStore) -> Vec<Study> {
    tab(store).recent.studies().to_vec()
}

fn worked(code: &str) -> Study {
    let has_work = true;
    Study {
        has_work,
        ..study(code)
    }
}

#[test]
fn version_1_reads_and_is_still_what_is_written() {
    let formation = Study {
        aim: Aim::new(9, Some(15)),
        earlier_moves: 120,
        draft: Some(board("1233/1679")),
        ..study("18ff/07ff/15ff/1334")
    };
    let studies = vec![forked(), formation];
    assert_eq!(stored::write(&studies), fixture());
    assert_eq!(stored::read(&fixture()), Ok(studies));
}

#[test]
fn no_damage_panics_and_a_cut_is_always_noticed() {
    let whole = fixture();
    for at in 0..whole.len() - 1 {
        assert!(stored::read(&whole[..at]).is_err());
        for wrong in ["9", "é", " @99 ", "99999999999999999999", "\n", ""] {
            let text = format!("{}{wrong}{}", &whole[..at], &whole[at + 1..]);
            if let Ok(studies) = stored::read(&text) {
                assert_eq!(stored::read(&stored::write(&studies)), Ok(studies));
            }
        }
    }
}

#[test]
fn damaged_text_is_set_aside_and_its_line_named() {
    let (store, text) = (MemoryStore::default(), fixture().replace("D002", "U002"));
    store.set(KEY, &text).unwrap();
    let mut tab = tab(&store);
    assert_eq!(tab.recent.take_trouble(), Some(ReadError::Damaged(10)));
    tab.save(&forked());
    let aside = store
        .keys()
        .into_iter()
        .find(|it| it.starts_with("2048:damaged:"));
    assert_eq!(store.get(&aside.unwrap()), Some(text));
    assert_eq!(kept(&store), [forked()]);
}

#[test]
fn damaged_text_is_not_overwritten_until_there_is_room_to_set_it_aside() {
    /// Takes no further key while it has the key `filler`.
    #[derive(Clone)]
    struct Cramped(MemoryStore);
    impl Store for Cramped {
        fn get(&self, key: &str) -> Option<String> {
            self.0.get(key)
        }
        fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
            match self.get("filler").is_some() && self.get(key).is_none() {
                true => Err(NoRoom),
                false => self.0.set(key, text),
            }
        }
        fn remove(&self, key: &str) {
            self.0.remove(key);
        }
        fn keys(&self) -> Vec<String> {
            self.0.keys()
        }
    }
    let (store, text) = (MemoryStore::default(), fixture().replace("D002", "U002"));
    store.set(KEY, &text).unwrap();
    store.set("filler", "").unwrap();
    let mut tab = tab(&Cramped(store.clone()));
    tab.save(&forked());
    assert_eq!(store.get(KEY).as_ref(), Some(&text));
    assert!(!tab.player.is_saved());

    store.remove("filler");
    tab.save(&study("12/00"));
    tab.save(&forked());
    assert_eq!(store.get(&damaged_key(&text, KEY)), Some(text));
    assert_eq!(kept(&store), [forked()]);
}

#[test]
fn a_later_version_is_never_overwritten() {
    let store = MemoryStore::default();
    let mut tab = tab(&store);
    store.set(KEY, "2048-analyses 2\nanything").unwrap();
    tab.save(&forked());
    tab.recent.delete(&mut tab.player, &forked());
    assert_eq!(tab.recent.take_trouble(), Some(ReadError::Newer));
    assert_eq!(store.get(KEY).unwrap(), "2048-analyses 2\nanything");
}

#[test]
fn a_full_store_is_reported_and_the_work_stays_in_memory() {
    #[derive(Clone)]
    struct Full;
    impl Store for Full {
        fn get(&self, _: &str) -> Option<String> {
            None
        }
        fn set(&self, _: &str, _: &str) -> Result<(), NoRoom> {
            Err(NoRoom)
        }
        fn remove(&self, _: &str) {}
        fn keys(&self) -> Vec<String> {
            Vec::new()
        }
    }
    let mut tab = tab(&Full);
    tab.save(&forked());
    assert!(!tab.player.is_saved());
    assert_eq!(tab.recent.studies(), [forked()]);
}

#[test]
fn two_tabs_keep_each_others_work_and_a_glance_displaces_none() {
    let store = MemoryStore::default();
    let (mut first, mut second) = (tab(&store), tab(&store));
    first.save(&forked());
    second.save(&worked("12/00"));
    for tile in 'a'..='z' {
        first.save(&study(&format!("1{tile}/00")));
    }
    assert_eq!(kept(&store), [study("1z/00"), worked("12/00"), forked()]);
}

#[test]
fn no_number_of_analyses_displaces_one() {
    let store = MemoryStore::default();
    let mut tab = tab(&store);
    for tile in 'a'..='z' {
        tab.save(&worked(&format!("1{tile}/00")));
    }
    tab.save(&study("12/00"));
    assert_eq!(kept(&store).len(), 27);
}

#[test]
fn a_position_that_opens_again_has_its_lines_and_unless_it_brings_one_its_aim() {
    let (mut tab, fresh) = (tab(&MemoryStore::default()), study("110/000/002"));
    let aim = Aim::new(5, Some(6));
    tab.save(&Study { aim, ..forked() });
    let kept = tab.recent.reopened(fresh.clone(), false);
    assert_eq!(
        (
            kept.board(),
            kept.lines.list().len(),
            kept.has_work,
            kept.aim
        ),
        (fresh.board(), 2, true, aim)
    );
    assert_eq!(tab.recent.reopened(fresh.clone(), true).aim, fresh.aim);
}

#[test]
fn a_restore_adds_analyses_and_lines_and_doubles_none() {
    let store = MemoryStore::default();
    let (mut tab, mut ours) = (tab(&store), worked("110/000/002"));
    ours.lines.play(step(Direction::Left, 1, 1)).unwrap();
    tab.save(&ours);
    // Two backups in one file, and an analysis that was only looked at.
    let theirs = stored::write(&[study("13/00"), forked()]) + &stored::write(&[worked("12/00")]);
    for analyses in [2, 0] {
        let is_whole = true;
        assert_eq!(
            restore(&mut tab.player, &theirs),
            Restored { analyses, is_whole }
        );
    }
    let [merged, added] = &kept(&store)[..] else {
        panic!("not two analyses");
    };
    assert_eq!(
        (merged.lines.list().len(), merged.board()),
        (3, ours.board())
    );
    assert_eq!(*added, worked("12/00"));
}

#[test]
fn a_restore_says_when_it_left_analyses_out() {
    let store = MemoryStore::default();
    let mut tab = tab(&store);
    assert!(restore(&mut tab.player, "").is_whole);
    assert!(!restore(&mut tab.player, &fixture()[..99]).is_whole);
    store.set(KEY, "2048-analyses 2").unwrap();
    assert!(!restore(&mut tab.player, &fixture()).is_whole);
    assert_eq!(store.get(KEY).unwrap(), "2048-analyses 2");
}
