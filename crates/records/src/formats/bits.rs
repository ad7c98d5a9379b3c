//! Fields of any width as base64url text, the highest bits first.

/// The bits that one character holds.
pub(super) const PER_SYMBOL: usize = 6;

/// The base64url character for the low six bits.
pub(super) const fn symbol(bits: u32) -> char {
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"[bits as usize & 63] as char
}

/// The six bits of a base64url character.
pub(super) const fn sextet(symbol: u8) -> Option<u32> {
    Some(match symbol {
        b'A'..=b'Z' => symbol - b'A',
        b'a'..=b'z' => symbol - b'a' + 26,
        b'0'..=b'9' => symbol - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    } as u32)
}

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
