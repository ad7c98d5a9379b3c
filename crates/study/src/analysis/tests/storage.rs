use records::save::{MemoryStore, NoRoom, Store, damaged_key};

use super::{board, forked, study};
use crate::analysis::recent::{KEY, Recent, Trouble};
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

fn tab(store: &MemoryStore) -> Recent {
    Recent::open(Box::new(store.clone()))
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
    let mut recent = tab(&store);
    assert_eq!(
        recent.take_trouble(),
        Some(Trouble::Unreadable(ReadError::Damaged(10)))
    );
    recent.save(&forked());
    let aside = store
        .keys()
        .into_iter()
        .find(|it| it.starts_with("2048:damaged:"));
    assert_eq!(store.get(&aside.unwrap()), Some(text));
    assert_eq!(tab(&store).studies(), [forked()]);
}

#[test]
fn damaged_text_is_not_overwritten_until_there_is_room_to_set_it_aside() {
    /// Takes no further key while it has the key `filler`.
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
    let mut recent = Recent::open(Box::new(Cramped(store.clone())));
    recent.save(&forked());
    assert_eq!(store.get(KEY).as_ref(), Some(&text));
    assert_eq!(recent.take_trouble(), Some(Trouble::NoRoom));

    store.remove("filler");
    recent.save(&forked());
    assert_eq!(store.get(&damaged_key(&text, KEY)), Some(text));
    assert_eq!(tab(&store).studies(), [forked()]);
}

#[test]
fn a_later_version_is_never_overwritten() {
    let store = MemoryStore::default();
    let mut recent = tab(&store);
    store.set(KEY, "2048-analyses 2\nanything").unwrap();
    recent.save(&forked());
    recent.delete(&forked());
    assert_eq!(
        recent.take_trouble(),
        Some(Trouble::Unreadable(ReadError::Newer))
    );
    assert_eq!(store.get(KEY).unwrap(), "2048-analyses 2\nanything");
}

#[test]
fn a_full_store_is_reported_and_the_work_stays_in_memory() {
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
    let mut recent = Recent::open(Box::new(Full));
    recent.save(&forked());
    assert_eq!(
        (recent.take_trouble(), recent.studies()),
        (Some(Trouble::NoRoom), &[forked()][..])
    );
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
    assert_eq!(
        tab(&store).studies(),
        [study("1z/00"), worked("12/00"), forked()]
    );
}

#[test]
fn a_position_that_opens_again_has_its_lines() {
    let (mut recent, fresh) = (tab(&MemoryStore::default()), study("110/000/002"));
    recent.save(&forked());
    let mut kept = recent.find(&fresh).unwrap().clone();
    kept.reopen_as(&fresh);
    assert_eq!(
        (kept.board(), kept.lines.list().len(), kept.has_work),
        (fresh.board(), 2, true)
    );
}
