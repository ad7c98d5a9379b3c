//! The open analysis and the few before it, kept in a [`Store`] that other tabs share.

use records::save::{NoRoom, Store, damaged_key};

use super::stored::{self, ReadError};
use super::study::Study;

pub const KEY: &str = "2048:analyses";
/// Beyond so many, the one that was open longest ago is forgotten.
const KEPT: usize = 10;

/// Why the analyses are not as they were left, or will not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A newer version's are left alone, and damaged ones are set aside.
    Unreadable(ReadError),
    NoRoom,
}

pub struct Recent {
    store: Box<dyn Store>,
    /// The latest first.
    studies: Vec<Study>,
    /// The text that was last read or written.
    seen: Option<String>,
    is_newer: bool,
    /// That text is damaged, and there has been no room to set it aside.
    is_damaged: bool,
    trouble: Option<Trouble>,
}

impl Recent {
    pub fn open(store: Box<dyn Store>) -> Self {
        let mut recent = Self {
            store,
            studies: Vec::new(),
            seen: None,
            is_newer: false,
            is_damaged: false,
            trouble: None,
        };
        recent.catch_up();
        recent
    }

    /// The latest first.
    pub fn studies(&self) -> &[Study] {
        &self.studies
    }

    /// What is kept of the analysis with the same root.
    pub fn find(&self, study: &Study) -> Option<&Study> {
        self.studies.iter().find(|it| it.has_root_of(study))
    }

    /// What has gone wrong since this was last asked.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }

    /// Takes in what other tabs have saved, and says whether there was any.
    pub fn catch_up(&mut self) -> bool {
        let text = self.store.get(KEY);
        if text == self.seen {
            return false;
        }
        (self.is_newer, self.is_damaged) = (false, false);
        match text.as_deref().map(stored::read).transpose() {
            Ok(studies) => self.studies = studies.unwrap_or_default(),
            Err(cause) => {
                self.trouble = Some(Trouble::Unreadable(cause));
                self.is_newer = cause == ReadError::Newer;
                self.is_damaged = !self.is_newer;
            }
        }
        self.seen = text;
        // Every write tries again, and reports the lack of room.
        _ = self.set_damaged_aside();
        true
    }

    fn set_damaged_aside(&mut self) -> Result<(), NoRoom> {
        if let Some(text) = self.seen.as_deref().filter(|_| self.is_damaged) {
            self.store.set(&damaged_key(text, KEY), text)?;
            self.store.remove(KEY);
            (self.seen, self.is_damaged) = (None, false);
        }
        Ok(())
    }

    /// Keeps an analysis as the latest. Those that were only looked at make way for it.
    pub fn save(&mut self, study: &Study) {
        self.catch_up();
        (self.studies).retain(|it| it.has_work && !it.has_root_of(study));
        self.studies.insert(0, study.clone());
        self.studies.truncate(KEPT);
        self.write();
    }

    pub fn delete(&mut self, study: &Study) {
        self.catch_up();
        self.studies.retain(|it| !it.has_root_of(study));
        self.write();
    }

    fn write(&mut self) {
        let text = stored::write(&self.studies);
        if self.is_newer || self.seen.as_ref() == Some(&text) {
            return;
        }
        let aside = self.set_damaged_aside();
        match aside.and_then(|()| self.store.set(KEY, &text)) {
            Ok(()) => self.seen = Some(text),
            Err(_) => self.trouble = Some(Trouble::NoRoom),
        }
    }
}
