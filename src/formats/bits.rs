//! Fields of any width as base64url text, the highest bits first.

use super::moves::{sextet, symbol};

/// The bits that one character holds.
pub(super) const PER_SYMBOL: usize = 6;

#[derive(Default)]
pub(super) struct BitWriter {
    text: String,
    pending: u32,
    written: usize,
}

impl BitWriter {
    /// Appends the low `width` bits of `value`.
    pub fn put(&mut self, value: u64, width: usize) {
        for shift in (0..width).rev() {
            self.pending = self.pending << 1 | (value >> shift & 1) as u32;
            self.written += 1;
            if self.written.is_multiple_of(PER_SYMBOL) {
                self.text.push(symbol(self.pending));
            }
        }
    }

    /// Fills the last character with zeros.
    pub fn finish(mut self) -> String {
        self.put(0, self.written.next_multiple_of(PER_SYMBOL) - self.written);
        self.text
    }
}

pub(super) struct BitReader<'a> {
    text: &'a [u8],
    taken: usize,
}

impl<'a> BitReader<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self {
            text: text.as_bytes(),
            taken: 0,
        }
    }

    /// How many bits have been read.
    pub const fn taken(&self) -> usize {
        self.taken
    }

    /// The next `width` bits. `None` if the base64url text ends before them.
    pub fn take(&mut self, width: usize) -> Option<u64> {
        let mut value = 0;
        for _ in 0..width {
            let bits = sextet(*self.text.get(self.taken / PER_SYMBOL)?)?;
            let shift = PER_SYMBOL - 1 - self.taken % PER_SYMBOL;
            value = value << 1 | u64::from(bits >> shift & 1);
            self.taken += 1;
        }
        Some(value)
    }
}
