//! A board as rows of cells, which are either the values of tiles or the symbols of a code.

use game::untrusted::{excerpt, number};
use game::{Board, Rank, Size, tile_rank};

use super::Refusal;
use super::text::bare;
use crate::formats::reader::playable_size;

/// What sets cells apart where a blank is a cell too. The first that a board has is the one.
pub(super) const SEPARATORS: [char; 5] = ['\t', '|', '│', ';', ','];
const BARS: [char; 2] = ['|', '│'];
/// Digits and letters up to `h`, which is 131072, the largest tile of a 4x4 game.
pub(super) const USUAL_SYMBOLS: u32 = 18;

pub(super) struct Grid<'a> {
    pub rows: Vec<Vec<&'a str>>,
}

impl<'a> Grid<'a> {
    pub fn split(lines: &[&'a str]) -> Self {
        let lines = match lines {
            [line] => rows_of(line),
            _ => lines.to_vec(),
        };
        let separator =
            (SEPARATORS.into_iter()).find(|&it| lines.iter().any(|row| row.contains(it)));
        let mut rows = Vec::from_iter(lines.iter().map(|line| cells(line, separator)));
        if rows
            .iter()
            .flatten()
            .any(|it| !it.is_empty() && is_empty(it))
        {
            // Empty cells are written out, so blanks at the edges are margins, unless the board is
            // square only with them.
            let is_square = |rows: &[Vec<&str>]| rows.iter().all(|row| row.len() == rows.len());
            let inner = without_blank_edges(rows.clone());
            if is_square(&inner) || !is_square(&rows) {
                rows = inner;
            }
        } else if separator == Some('\t')
            && let [first, .., last] = &mut rows[..]
        {
            // A paste loses its last tabs.
            last.resize(first.len().max(last.len()), "");
        }
        Self { rows }
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flatten().copied()
    }

    /// Reads each cell as the number on its tile.
    pub fn values(&self) -> Result<Board, Refusal> {
        self.board(value)
    }

    /// Reads each cell as one symbol of a board code, or else as one row of it.
    pub fn code(&self) -> Result<Board, Refusal> {
        let symbol = |cell: &str, symbols| Some(cell.chars().next()?.to_digit(symbols)? as Rank);
        if self.cells().all(|cell| cell.len() == 1 || is_empty(cell)) {
            return self.board(|it| {
                symbol(it, USUAL_SYMBOLS)
                    .filter(|_| !is_empty(it))
                    .or(value(it))
            });
        }
        let rows = self.cells().map(|row| {
            let hexadecimal = row
                .strip_prefix("0x")
                .filter(|it| (15..=17).contains(&it.len()));
            Vec::from_iter(hexadecimal.unwrap_or(row).split_inclusive(|_| true))
        });
        Self {
            rows: rows.collect(),
        }
        .board(|it| symbol(it, 36))
    }

    fn board(&self, rank: impl Fn(&str) -> Option<Rank>) -> Result<Board, Refusal> {
        let cols = self.rows.first().map_or(0, Vec::len);
        if let Some(index) = self.rows.iter().position(|row| row.len() != cols) {
            return Err(Refusal::UnevenRow(index + 1));
        }
        let ranks = self
            .cells()
            .map(|it| rank(it).ok_or_else(|| Refusal::NotATile(excerpt(it))));
        let ranks: Vec<Rank> = ranks.collect::<Result<_, _>>()?;
        let size: Option<Size> = match (self.rows.len(), cols) {
            // One run of cells is a square, or one of 2048verse's 2x4 and 3x4.
            (1, 8 | 12) => playable_size(cols / 4, 4).ok(),
            (1, _) => playable_size(cols.isqrt(), cols.isqrt()).ok(),
            (rows, _) => Some(playable_size(rows, cols)?),
        };
        let board = size.and_then(|size| Board::from_ranks(size, &ranks));
        board.ok_or(Refusal::CellCount(ranks.len()))
    }
}

/// A board of n cells never comes to hold more than 2^(n+1), unlike most ids read as a code.
pub(super) fn could_arise(board: &Board) -> bool {
    usize::from(board.highest()) <= board.size().area() + 1
}

pub(super) fn is_usual(word: &str) -> bool {
    word.chars().all(|c| c.is_digit(USUAL_SYMBOLS))
}

/// Whether a word may be part of a code. Any letters are valid, so it needs a digit or only usual
/// tiles. One stray mark is a slip, while more are a file name, a date or an address.
pub(super) fn is_symbols(word: &str) -> bool {
    let marks = word.matches(|c: char| !c.is_ascii_alphanumeric()).count();
    let has_digit = word.contains(|c: char| c.is_ascii_digit());
    (1..=66).contains(&word.len()) && (is_usual(word) || has_digit && marks <= 1)
}

pub(super) fn is_empty(cell: &str) -> bool {
    cell.bytes().all(|it| it == b'_')
        || ["0", ".", "·", "-", "–", "null", "None", "nil"].contains(&cell)
}

/// The rank of a tile's number, which a spreadsheet may write as `1,024`, `2.00` or `1.024E+03`.
pub(super) fn value(cell: &str) -> Option<Rank> {
    if is_empty(cell) {
        return Some(0);
    }
    let whole = match cell.rsplit_once(['.', ',']) {
        _ if cell.contains("E+") || cell.contains("e+") => {
            let value = serde_json::from_str(cell)
                .ok()
                .filter(|it: &f64| it.fract() == 0.0)?;
            return if value == 0.0 {
                Some(0)
            } else {
                tile_rank(value as u64)
            };
        }
        Some(("0", "0" | "00")) => return Some(0),
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    };
    let mut groups = whole.split([',', '.', ' ', '\'', '’']);
    // A leading zero is a board code's.
    let first = groups.next().filter(|first| !first.starts_with('0'))?;
    tile_rank(groups.try_fold(number(first)?, |value, group| {
        let group = number(group).filter(|_| group.len() == 3)?;
        value.checked_mul(1_000)?.checked_add(group)
    })?)
}

/// A cell without quotes, emphasis, or the marks of a new tile as in `> 2 <`.
pub(super) fn unmarked(cell: &str) -> &str {
    if cell.trim() == "." { "." } else { bare(cell) }
}

/// On one line, slashes end rows. So do bars or semicolons, if something else sets cells apart.
fn rows_of(line: &str) -> Vec<&str> {
    let split = |ends: &[char]| Vec::from_iter(line.split(ends).filter(|it| !it.trim().is_empty()));
    let parts = split(&['|', ';']);
    let has_cells = |part: &&str| part.trim().contains([' ', ',', '\t']);
    match !line.contains('/') && parts.iter().all(has_cells) {
        true => parts,
        false => split(&['/']),
    }
}

fn cells(row: &str, separator: Option<char>) -> Vec<&str> {
    let row = row.trim_matches([' ', '/']);
    let spaced = || {
        Vec::from_iter(
            row.split_whitespace()
                .map(unmarked)
                .filter(|it| !it.is_empty()),
        )
    };
    let Some(separator) = separator else {
        return spaced();
    };
    let framed = row.strip_prefix(BARS).and_then(|it| it.strip_suffix(BARS));
    let mut in_quotes = false;
    let parts = framed.unwrap_or(row).split(|c| {
        in_quotes ^= c == '"';
        c == separator && !in_quotes
    });
    let cells = Vec::from_iter(parts.map(unmarked));
    // Spaces set the cells apart after all, and a comma only ends the row or groups digits.
    match cells
        .iter()
        .any(|it| it.contains(' ') && value(it).is_none())
        && separator == ','
    {
        true => spaced(),
        false => cells,
    }
}

fn without_blank_edges(mut rows: Vec<Vec<&str>>) -> Vec<Vec<&str>> {
    let is_written = |cell: &&str| !cell.is_empty();
    rows.retain(|row| row.iter().any(is_written));
    let left = rows
        .iter()
        .filter_map(|row| row.iter().position(is_written))
        .min();
    let right = rows
        .iter()
        .filter_map(|row| row.iter().rposition(is_written))
        .max();
    for row in &mut rows {
        row.truncate(right.map_or(0, |last| last + 1));
        row.drain(..left.unwrap_or(0));
    }
    rows
}
