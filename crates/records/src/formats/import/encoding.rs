//! Bytes to text, however an editor or a system saved them.

use game::untrusted::is_invisible;

use super::meter::{BYTES_PER_MOVE, Meter, Stretch};

/// The bytes that are decoded between two chances to pause.
const PIECE: usize = 32 * 1024;
/// The bytes that tell text from other files.
const OPENING: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    Latin1,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// `None` for what is not text. Latin-1 shows itself only later, by not being UTF-8.
    pub fn guess(bytes: &[u8]) -> Option<Self> {
        let opening = &bytes[..bytes.len().min(OPENING)];
        // Without a mark, UTF-16 shows in the zero halves of the ASCII that every format opens with.
        let encoding = match (opening, opening.iter().position(|&byte| byte == 0)) {
            ([0xff, 0xfe, ..], _) => Self::Utf16Little,
            ([0xfe, 0xff, ..], _) => Self::Utf16Big,
            (_, None) => return Some(Self::Utf8),
            (_, Some(zero)) if zero % 2 == 1 => Self::Utf16Little,
            _ => Self::Utf16Big,
        };
        let has_null = opening.chunks(2).any(|unit| unit == [0, 0]);
        (!has_null).then_some(encoding)
    }

    /// The text, without invisible characters, and with plain spaces and `\n` for line ends.
    pub async fn decode(mut self, bytes: Vec<u8>, meter: &Meter) -> String {
        let mut text = Text::with_capacity(bytes.len());
        // A tool may put the mark of UTF-8 before any bytes, so it decides nothing.
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes);
        let mut done = 0;
        while done < bytes.len() {
            match self.decode_piece(&bytes[done..], &mut text) {
                Some(length) => done += length,
                None => {
                    (self, done) = (Self::Latin1, 0);
                    text.clear();
                }
            }
            let progress = Stretch::DECODING.at(done, bytes.len());
            meter.spend(PIECE / BYTES_PER_MOVE, progress).await;
        }
        text.decoded
    }

    /// The text of a few bytes, as far as its ASCII goes.
    pub fn decode_at_once(self, bytes: &[u8]) -> String {
        let mut text = Text::with_capacity(bytes.len());
        match self {
            Self::Utf8 => text.extend(String::from_utf8_lossy(bytes).chars()),
            _ => bytes
                .chunks(PIECE)
                .for_each(|piece| _ = self.decode_piece(piece, &mut text)),
        }
        text.decoded
    }

    /// Appends the start of `rest`, and returns its length. `None` if UTF-8 was the wrong guess.
    fn decode_piece(self, rest: &[u8], text: &mut Text) -> Option<usize> {
        let piece = &rest[..rest.len().min(PIECE)];
        match self {
            Self::Utf8 => return decode_utf8(piece, piece.len() == rest.len(), text),
            Self::Latin1 => text.extend(piece.iter().map(|&byte| latin1(byte))),
            Self::Utf16Little => text.extend(utf16(piece, u16::from_le_bytes)),
            Self::Utf16Big => text.extend(utf16(piece, u16::from_be_bytes)),
        }
        Some(piece.len())
    }
}

/// The text of a short file, as far as its ASCII goes. `None` for what is not text.
pub fn short_text(bytes: &[u8]) -> Option<String> {
    Some(Encoding::guess(bytes)?.decode_at_once(bytes))
}

fn decode_utf8(piece: &[u8], is_last: bool, text: &mut Text) -> Option<usize> {
    let mut done = 0;
    for chunk in piece.utf8_chunks() {
        text.extend(chunk.valid().chars());
        done += chunk.valid().len();
        let invalid = chunk.invalid().len();
        // A piece may end within a character, which the next then begins with.
        if invalid == 0 || (done + invalid == piece.len() && !is_last) {
            break;
        }
        if !text.has_shown_utf8() {
            return None;
        }
        // Damage, whose place the reader will name.
        text.extend([char::REPLACEMENT_CHARACTER].into_iter());
        done += invalid;
    }
    Some(done)
}

/// Latin-1 lacks the older replay's `ƒ`, and curly quotes. Windows, whose "ANSI" it stands for,
/// puts them here.
fn latin1(byte: u8) -> char {
    match byte {
        0x83 => 'ƒ',
        0x91 => '‘',
        0x92 => '’',
        0x93 => '“',
        0x94 => '”',
        _ => byte.into(),
    }
}

/// No format has a character beyond 16 bits, so surrogates need no pairing.
fn utf16(piece: &[u8], unit: fn([u8; 2]) -> u16) -> impl Iterator<Item = char> {
    piece.chunks(2).map(move |pair| {
        let whole = pair.try_into().ok().map(unit);
        let decoded = whole.and_then(|unit| char::from_u32(unit.into()));
        decoded.unwrap_or(char::REPLACEMENT_CHARACTER)
    })
}

/// Text being decoded.
struct Text {
    decoded: String,
    follows_return: bool,
    beyond_ascii: usize,
}

impl Text {
    fn with_capacity(bytes: usize) -> Self {
        Self {
            decoded: String::with_capacity(bytes),
            follows_return: false,
            beyond_ascii: 0,
        }
    }

    fn clear(&mut self) {
        self.decoded.clear();
        self.follows_return = false;
    }

    /// A pair of Latin-1 symbols may be valid UTF-8 by chance, but not so many in a row.
    const fn has_shown_utf8(&self) -> bool {
        self.beyond_ascii >= 4
    }

    fn extend(&mut self, chars: impl Iterator<Item = char>) {
        for next in chars {
            match next {
                '\n' if self.follows_return => {}
                '\r' | '\u{2028}' | '\u{2029}' => self.decoded.push('\n'),
                '\u{a0}' | '\u{202f}' | '\u{3000}' => self.decoded.push(' '),
                // Full-width forms, as East Asian keyboards type digits and commas.
                '！'..='～' => self.decoded.push(char::from((next as u32 - 0xfee0) as u8)),
                _ if !next.is_ascii() && is_invisible(next) => {}
                _ => self.decoded.push(next),
            }
            self.follows_return = next == '\r';
            self.beyond_ascii += usize::from(!next.is_ascii());
        }
    }
}

/// Whether the bytes begin with a byte order mark of UTF-16.
pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// UTF-8, or UTF-16 by its mark.
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return String::from_utf8_lossy(rest),
    };
    let units = rest.chunks(2).map(|it| it.try_into().map_or(0xfffd, unit));
    String::from_utf16_lossy(&Vec::from_iter(units)).into()
}
