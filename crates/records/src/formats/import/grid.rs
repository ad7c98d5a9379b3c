//! A board as rows of cells: typed, copied from a spreadsheet, or written as arrays.

use game::untrusted::{excerpt, number};
use game::{Board, Rank, tile_rank};

use super::found::playable_size;
use super::{Refusal, code};

pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSERS: [char; 3] = [']', ')', '}'];
/// What sets cells apart where a blank is a cell too. The first that a board has is the one.
pub(super) const SEPARATORS: [char; 5] = ['\t', '|', '│', ';', ','];
const BARS: [char; 2] = ['|', '│'];
const EMPTY_CELLS: [&str; 10] = ["", "0", ".", "·", "-", "–", "_", "null", "None", "nil"];

/// Cells that are not yet known to be tiles.
pub(super) struct Grid<'a> {
    rows: Vec<Vec<&'a str>>,
}

impl<'a> Grid<'a> {
    pub fn split(text: &'a str) -> Self {
        let is_array = text.contains(OPENERS);
        let rows = if is_array {
            array_rows(text)
        } else {
            plain_rows(text)
        };
        let separator = SEPARATORS.into_iter().find(|&separator| {
            // An array is indented with tabs.
            rows.iter().any(|row| row.contains(separator)) && !(is_array && separator == '\t')
        });
        let is_framed = rows
            .iter()
            .all(|row| row.trim().starts_with(BARS) && row.trim().ends_with(BARS));
        let mut rows: Vec<_> = rows
            .iter()
            .map(|row| cells(row, separator, is_framed))
            .collect();

        if rows
            .iter()
            .flatten()
            .any(|cell| !cell.is_empty() && is_empty(cell))
        {
            // Empty cells are written out, so blanks at the edges are margins, unless the
            // board is square only with them.
            let mut inner = rows.clone();
            drop_blank_edges(&mut inner);
            if is_square(&inner) || !is_square(&rows) {
                rows = inner;
            }
        } else if separator == Some('\t')
            && let [first, .., last] = &mut rows[..]
            && last.len() < first.len()
        {
            // A paste loses its last tabs.
            last.resize(first.len(), "");
        }
        // A flat array may have a line for each cell, or be wrapped anywhere.
        let is_flat = is_array && text.matches(CLOSERS).count() == 1;
        if is_flat
            && rows
                .iter()
                .any(|row| row.len() == 1 || row.len() != rows[0].len() || row.len() > 8)
        {
            rows = vec![rows.concat()];
        }
        Self { rows }
    }

    pub fn is_one_row(&self) -> bool {
        self.rows.len() == 1
    }

    pub fn is_uneven(&self) -> bool {
        self.rows.iter().any(|row| row.len() != self.rows[0].len())
    }

    /// Whether any cells stand apart in a row.
    pub fn has_columns(&self) -> bool {
        self.rows.iter().any(|row| row.len() > 1)
    }

    /// Whether the cells are near enough to tile values for their fault to be named.
    pub fn is_nearly_values(&self) -> bool {
        let cells = || self.rows.iter().flatten();
        let wrong = cells().filter(|cell| value(cell).is_none()).count();
        cells().count() >= 4 && wrong * 2 <= cells().count()
    }

    /// Reads each cell as the number on its tile.
    pub fn values(&self) -> Result<Board, Refusal> {
        self.board(value)
    }

    /// Reads each cell as one character of a board code.
    pub fn code(&self) -> Result<Board, Refusal> {
        self.board(|cell| match cell.as_bytes() {
            _ if is_empty(cell) => Some(0),
            &[symbol] => char::from(symbol)
                .to_digit(code::USUAL_SYMBOLS)
                .map(|rank| rank as Rank),
            _ => None,
        })
    }

    fn board(&self, rank: impl Fn(&str) -> Option<Rank>) -> Result<Board, Refusal> {
        let cols = self.rows.first().map_or(0, Vec::len);
        if let Some(index) = self.rows.iter().position(|row| row.len() != cols) {
            return Err(Refusal::UnevenRow(index + 1));
        }
        let cells = self.rows.iter().flatten();
        let ranks = cells.map(|cell| rank(cell).ok_or_else(|| Refusal::NotATile(excerpt(cell))));
        let ranks: Vec<Rank> = ranks.collect::<Result<_, _>>()?;
        let size = match self.rows.len() {
            1 => code::size_of(cols).ok_or(Refusal::CellCount(cols))?,
            rows => playable_size(rows, cols)?,
        };
        Board::from_ranks(size, &ranks).ok_or(Refusal::CellCount(ranks.len()))
    }
}

pub(super) fn is_empty(cell: &str) -> bool {
    EMPTY_CELLS.contains(&cell)
}

/// The rank of a tile's number.
pub(super) fn value(cell: &str) -> Option<Rank> {
    if is_empty(cell) {
        return Some(0);
    }
    match whole_number(cell)? {
        0 => Some(0),
        value => tile_rank(value),
    }
}

/// A spreadsheet may write `1,024`, `2.00` or `1.024E+03`. A leading zero is a board code's.
fn whole_number(cell: &str) -> Option<u64> {
    if cell.contains("E+") || cell.contains("e+") {
        let value: f64 = serde_json::from_str(cell).ok()?;
        return (value >= 0.0 && value.fract() == 0.0).then_some(value as u64);
    }
    let whole = match cell.rsplit_once(['.', ',']) {
        Some((whole, "" | "0" | "00")) => whole,
        _ => cell,
    };
    let mut groups = whole.split([',', '.', ' ', '\'', '’']);
    let first = groups
        .next()
        .filter(|first| whole == "0" || !first.starts_with('0'))?;
    groups.try_fold(number(first)?, |value, group| {
        let group = number(group).filter(|_| group.len() == 3)?;
        value.checked_mul(1_000)?.checked_add(group)
    })
}

/// What the innermost brackets hold, or the lines of a flat array.
fn array_rows(text: &str) -> Vec<&str> {
    let inner = text
        .split(CLOSERS)
        .filter_map(|part| Some(part.rsplit_once(OPENERS)?.1));
    let mut rows: Vec<&str> = inner.collect();
    if let [only] = rows[..] {
        rows = plain_rows(only);
    }
    let trimmed = rows
        .into_iter()
        .map(|row| row.trim().trim_end_matches([',', ';']));
    trimmed.filter(|row| !row.is_empty()).collect()
}

fn plain_rows(text: &str) -> Vec<&str> {
    let is_row = |row: &&str| !row.trim_matches(' ').is_empty();
    let between_rows = if text.trim().contains('\n') || !text.contains('/') {
        '\n'
    } else {
        '/'
    };
    let rows = text
        .split(between_rows)
        .map(|row| row.trim_matches([' ', '/']));
    let rows: Vec<&str> = rows.filter(is_row).collect();
    // On one line, bars or semicolons end rows if something else sets their cells apart.
    if let [line] = rows[..] {
        let parts: Vec<&str> = line.split(['|', ';']).filter(is_row).collect();
        if parts
            .iter()
            .all(|part| part.trim().contains([' ', ',', '\t']))
        {
            return parts;
        }
    }
    rows
}

fn cells(row: &str, separator: Option<char>, is_framed: bool) -> Vec<&str> {
    let Some(separator) = separator else {
        return row.split_whitespace().map(unquote).collect();
    };
    let mut in_quotes = false;
    let parts = row.split(|c| {
        in_quotes ^= c == '"';
        c == separator && !in_quotes
    });
    let mut cells: Vec<&str> = parts.map(unquote).collect();
    if is_framed && BARS.contains(&separator) && cells.len() > 2 {
        cells.pop();
        cells.remove(0);
    }
    // A row that is spaced and only ends in a comma.
    match cells[..] {
        [spaced] | [spaced, ""] if spaced.contains(' ') && value(spaced).is_none() => {
            spaced.split_whitespace().collect()
        }
        _ => cells,
    }
}

pub(super) fn unquote(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || "\"'`*“”‘’".contains(c))
}

fn is_square(rows: &[Vec<&str>]) -> bool {
    rows.iter().all(|row| row.len() == rows.len())
}

fn drop_blank_edges(rows: &mut Vec<Vec<&str>>) {
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    let blanks =
        |cells: &mut dyn Iterator<Item = &&str>| cells.take_while(|cell| cell.is_empty()).count();
    let left = rows
        .iter()
        .map(|row| blanks(&mut row.iter()))
        .min()
        .unwrap_or(0);
    let width = rows
        .iter()
        .map(|row| row.len() - blanks(&mut row.iter().rev()))
        .max()
        .unwrap_or(0);
    for row in rows {
        row.truncate(width);
        row.drain(..left);
    }
}
