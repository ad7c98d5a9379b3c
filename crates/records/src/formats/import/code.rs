//! Board codes as people paste them, and how they are told from words.

use game::board_code;
use game::{Board, Size};

use super::ImportError;

/// More than the code of the largest board, however it is spaced.
const LONGEST_CODE: usize = 256;
/// Digits and letters up to `h`, which is 131072, the largest tile of a 4x4 game.
pub(super) const USUAL_SYMBOLS: u32 = 18;

/// Rows that stand apart give the size, so the board need not be square.
pub(super) fn read(text: &str) -> Result<Board, ImportError> {
    let lengths: Vec<usize> = rows(text).map(|row| row.chars().count()).collect();
    let cols = lengths.first().copied().unwrap_or(0);
    if let Some(index) = lengths.iter().position(|&length| length != cols) {
        return Err(ImportError::UnevenRow(index + 1));
    }
    let sides = u8::try_from(lengths.len()).ok().zip(cols.try_into().ok());
    let size = sides.and_then(|(rows, cols)| Size::new(rows, cols));
    Ok(board_code::read(
        text,
        size.or(size_of(lengths.len() * cols)),
    )?)
}

/// The size of so many cells in one run: a square, or one of 2048verse's 2x4 and 3x4.
pub(super) fn size_of(cells: usize) -> Option<Size> {
    let (rows, cols) = match cells {
        8 | 12 => (cells / 4, 4),
        _ => (cells.isqrt(), cells.isqrt()),
    };
    Size::new(rows.try_into().ok()?, cols.try_into().ok()?).filter(|size| size.area() == cells)
}

/// A board of n cells never comes to hold more than 2^(n+1), unlike most ids read as a code.
pub(super) fn could_arise(board: &Board) -> bool {
    usize::from(board.highest()) <= board.size().area() + 1
}

/// Any word of four letters is a valid code, so a row must have a digit or only usual tiles.
pub(super) fn looks_like_code(text: &str) -> bool {
    let is_row = |row: &str| row.contains(|c: char| c.is_ascii_digit()) || is_usual(row);
    (1..=LONGEST_CODE).contains(&text.len()) && rows(text).all(is_row)
}

/// Whether the text has nothing but usual tiles.
pub(super) fn is_usual(text: &str) -> bool {
    text.chars().all(|c| c.is_digit(USUAL_SYMBOLS))
}

/// Whether a text that is no valid code is near enough to one for its fault to be named.
pub(super) fn is_nearly_code(text: &str) -> bool {
    let symbols = || rows(text).flat_map(str::chars);
    let unusual = symbols().filter(|c| !c.is_digit(USUAL_SYMBOLS)).count();
    symbols().count() >= 6 && unusual * 8 <= symbols().count()
}

/// `2048`, `face` and `password1234` are valid codes, but are not meant as such.
pub(super) fn is_word(text: &str, board: &Board) -> bool {
    let is_unusual = u32::from(board.highest()) >= USUAL_SYMBOLS;
    match text.len() {
        4 => !could_arise(board),
        8 | 12 if rows(text).count() == 1 => {
            is_unusual || text.chars().all(char::is_alphabetic) && !could_arise(board)
        }
        _ => false,
    }
}

fn rows(code: &str) -> impl Iterator<Item = &str> {
    let parts = code.split(|c: char| c == '/' || c.is_whitespace());
    parts.filter(|row| !row.is_empty())
}
