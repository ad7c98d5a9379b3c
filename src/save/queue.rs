use super::Store;

/// Writes to a store in order, and holds on to what does not fit yet.
///
/// Reads see the waiting writes, so play goes on from memory. A write never overtakes an earlier
/// one, so a save is never replaced before the copy that was queued ahead of it is safe.
pub struct Queue {
    store: Box<dyn Store>,
    waiting: Vec<Write>,
}

struct Write {
    key: String,
    text: String,
    /// What the store held when this was queued. If that changes, another tab has had its say.
    replaces: Option<String>,
}

impl Queue {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            waiting: Vec::new(),
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let stored = self.store.get(key);
        match self.waiting.iter().find(|write| write.key == key) {
            Some(write) if write.replaces == stored => Some(write.text.clone()),
            _ => stored,
        }
    }

    /// Queues a write for the next [`flush`](Self::flush).
    pub fn set(&mut self, key: &str, text: String) {
        self.waiting.retain(|write| write.key != key);
        self.waiting.push(Write {
            key: key.to_owned(),
            text,
            replaces: self.store.get(key),
        });
    }

    /// Takes effect at once, since it can only make room.
    pub fn remove(&mut self, key: &str) {
        self.waiting.retain(|write| write.key != key);
        self.store.remove(key);
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys();
        for write in &self.waiting {
            if !keys.contains(&write.key) {
                keys.push(write.key.clone());
            }
        }
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Writes what fits, and says whether that was everything.
    pub fn flush(&mut self) -> bool {
        let mut stuck = false;
        self.waiting.retain(|write| {
            stuck = stuck
                || self.store.get(&write.key) == write.replaces
                    && self.store.set(&write.key, &write.text).is_err();
            stuck
        });
        !stuck
    }
}
