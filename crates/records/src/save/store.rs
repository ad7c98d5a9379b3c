use std::{cell::RefCell, rc::Rc};

/// A write was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// Text under keys, shared with other tabs and with other pages of the origin.
pub trait Store {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Replaces the text under a key, or leaves it as it was.
    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom>;
    /// Forgets a key.
    fn remove(&self, key: &str);
    /// Every key, in no particular order.
    fn keys(&self) -> Vec<String>;
}

/// A store that lasts as long as the page. Clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<Vec<(String, String)>>>);

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        let entries = self.0.borrow();
        let (_, text) = entries.iter().find(|(known, _)| known == key)?;
        Some(text.clone())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        self.remove(key);
        self.0.borrow_mut().push((key.to_owned(), text.to_owned()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|(known, _)| known != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|(key, _)| key.clone()).collect()
    }
}
