use super::Store;

/// Writes to a store in order, and holds on to what does not fit yet.
///
/// Reads see the waiting writes, so play goes on from memory. A write never overtakes an earlier
/// one, so a save is never replaced before the copy that was queued ahead of it is safe.
pub struct Queue {
    store: Box<dyn Store>,
    waiting: Vec<Write>,
    /// The texts that never reached their keys, because another tab wrote there first.
    overruled: Vec<(String, String)>,
}

struct Write {
    key: String,
    /// `None` removes the key.
    text: Option<String>,
    /// What the store should hold by its turn. If it does not, another tab has had its say.
    replaces: Option<String>,
    /// Nothing depends on it, so if it does not fit it lets later writes pass.
    is_note: bool,
}

impl Queue {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            waiting: Vec::new(),
            overruled: Vec::new(),
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let mut text = self.store.get(key);
        for write in &self.waiting {
            if write.key == key && write.replaces == text {
                text.clone_from(&write.text);
            }
        }
        text
    }

    /// Queues a write for the next [`flush`](Self::flush).
    pub fn set(&mut self, key: &str, text: String) {
        self.push(key, Some(text));
    }

    /// As [`set`](Self::set), for a small value that must not keep a long game from freeing its room.
    pub fn note(&mut self, key: &str, text: String) {
        self.set(key, text);
        if let Some(write) = self.waiting.last_mut() {
            write.is_note = true;
        }
    }

    /// Queues a removal, for text that is still needed until the writes ahead of it are safe.
    pub fn remove_in_turn(&mut self, key: &str) {
        self.push(key, None);
    }

    fn push(&mut self, key: &str, text: Option<String>) {
        // A removal keeps its turn, since the writes behind it may need the room.
        self.waiting
            .retain(|write| write.key != key || write.text.is_none());
        let (key, replaces) = (key.to_owned(), self.get(key));
        self.waiting.push(Write {
            key,
            text,
            replaces,
            is_note: false,
        });
    }

    /// Removes a key at once, since that can only make room.
    pub fn remove(&mut self, key: &str) {
        self.waiting.retain(|write| write.key != key);
        self.store.remove(key);
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys();
        for write in &self.waiting {
            keys.retain(|key| *key != write.key);
            if write.text.is_some() {
                keys.push(write.key.clone());
            }
        }
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Writes what fits.
    pub fn flush(&mut self) {
        let mut is_stuck = false;
        self.waiting.retain(|write| {
            if is_stuck {
                return true;
            }
            let is_overruled = self.store.get(&write.key) != write.replaces;
            match &write.text {
                Some(text) if is_overruled => {
                    self.overruled.push((write.key.clone(), text.clone()))
                }
                Some(text) if self.store.set(&write.key, text).is_err() => {
                    is_stuck = !write.is_note;
                    return true;
                }
                None if !is_overruled => self.store.remove(&write.key),
                _ => {}
            }
            false
        });
    }

    pub fn take_overruled(&mut self) -> Vec<(String, String)> {
        std::mem::take(&mut self.overruled)
    }

    /// Whether nothing waits.
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}
