//! Remembers the values of boards that a search reaches by more than one road.

const SLOT_BITS: u32 = 14;

/// Where in a table of `1 << bits` slots a key belongs, by Fibonacci hashing.
pub const fn slot(key: u64, bits: u32) -> usize {
    ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - bits)) as usize
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: f32,
    depth: u8,
    search: u16,
}

/// A fixed table in which the newest entry takes the slot.
#[derive(Clone)]
pub struct Transpositions {
    entries: Box<[Entry]>,
    /// Entries that bear another number are stale, which saves wiping the table for every search.
    search: u16,
}

impl Default for Transpositions {
    fn default() -> Self {
        Self {
            entries: vec![Entry::default(); 1 << SLOT_BITS].into(),
            search: 1,
        }
    }
}

impl Transpositions {
    /// Forgets everything, so that no answer depends on the questions before it.
    pub fn clear(&mut self) {
        match self.search.checked_add(1) {
            Some(next) => self.search = next,
            None => *self = Self::default(),
        }
    }

    /// The value of a board, if it was searched at least this deep.
    pub fn get(&self, key: u64, depth: u8) -> Option<f32> {
        let entry = self.entries[slot(key, SLOT_BITS)];
        let known = entry.key == key && entry.search == self.search && entry.depth >= depth;
        known.then_some(entry.value)
    }

    /// Records the value that a search of this depth found.
    pub fn insert(&mut self, key: u64, depth: u8, value: f32) {
        self.entries[slot(key, SLOT_BITS)] = Entry {
            key,
            value,
            depth,
            search: self.search,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shallow_value_does_not_answer_a_deeper_question() {
        let mut table = Transpositions::default();
        table.insert(7, 2, 0.5);
        assert_eq!(
            [1, 2, 3].map(|d| table.get(7, d)),
            [Some(0.5), Some(0.5), None]
        );
    }

    #[test]
    fn nothing_comes_back_when_the_search_number_wraps() {
        let mut table = Transpositions::default();
        table.insert(7, 2, 0.5);
        for _ in 0..=u16::MAX {
            table.clear();
            assert_eq!(table.get(7, 1), None);
        }
    }
}
