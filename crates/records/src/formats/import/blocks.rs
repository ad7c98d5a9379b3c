//! Picks out of a text the runs of lines that could be a board.

use super::code::{is_usual, looks_like_code};
use super::grid::{self, CLOSERS, OPENERS, SEPARATORS};
use super::quoting::strip_wrapping;

/// A shorter word in a sentence is more likely a number than a code.
const SHORTEST_CODE_IN_SENTENCE: usize = 16;

pub(super) struct Blocks<'a> {
    pub blocks: Vec<Vec<&'a str>>,
    /// Whether the text has words besides.
    pub has_words: bool,
}

pub(super) fn of(text: &str) -> Blocks<'_> {
    let mut blocks: Vec<Vec<&str>> = Vec::new();
    let mut has_words = false;
    // Whether the last block can take another line, and whether a blank one came after it.
    let (mut is_open, mut is_apart) = (false, false);
    for whole in text
        .lines()
        .map(|line| line.trim_start_matches(['>', '<', ' ']))
    {
        let line = without_sentence(without_label(whole));
        if whole.is_empty() {
            is_apart = true;
        } else if is_rule(whole) {
            // The blank heading that a Markdown table needs.
            blocks.pop_if(|block| {
                is_open
                    && whole.starts_with('|')
                    && block.len() == 1
                    && words(block[0]).count() == 0
            });
            is_open &= blocks.last().is_some() && whole.contains(['|', '+', '┼']);
        } else if is_cells(line)
            || is_open
                && !is_apart
                && blocks
                    .last()
                    .is_some_and(|block| is_spoilt_row(block, line))
        {
            let is_labelled = line.len() < whole.len() && whole.contains(char::is_alphabetic);
            let stands_alone = is_labelled && words(line).count() == 1 && !line.contains(OPENERS);
            has_words |= is_labelled;
            match blocks.last_mut() {
                Some(block)
                    if is_open && !stands_alone && (!is_apart || lacks_row(block, line)) =>
                {
                    block.push(line)
                }
                _ => blocks.push(vec![line]),
            }
            (is_open, is_apart) = (!stands_alone, false);
        } else {
            has_words |= !whole.starts_with("```");
            is_open = false;
            let is_code = |word: &&str| word.len() >= SHORTEST_CODE_IN_SENTENCE && is_usual(word);
            let codes = whole.split(' ').map(strip_wrapping).filter(is_code);
            blocks.extend(codes.map(|code| vec![code]));
        }
    }
    Blocks { blocks, has_words }
}

/// The block without a title, date or column letters above it, or a score below it.
pub(super) fn without_captions<'a, 'b>(mut block: &'b [&'a str]) -> &'b [&'a str] {
    while let [first, rest @ ..] = block
        && !rest.is_empty()
        && (is_column_letters(first) || is_caption(first, rest))
    {
        block = rest;
    }
    while let [rest @ .., last] = block
        && !rest.is_empty()
        && is_caption(last, rest)
    {
        block = rest;
    }
    block
}

fn is_caption(line: &str, rows: &[&str]) -> bool {
    let row = rows[(rows.len() - 1) / 2];
    let is_value = |word: &str| grid::value(word).is_some();
    let (count, values) = (
        words(line).count(),
        words(line).filter(|word| is_value(word)).count(),
    );
    if count == 0 || count > 1 && values * 2 > count {
        return false;
    }
    if words(row).count() == 1 && !row.contains(SEPARATORS) {
        // Beside the rows of a code, or a whole one.
        let is_unlike = count > 1 || width(line) != width(row);
        let is_whole = width(row) >= 8 && is_usual(row.trim()) && width(line) < width(row) - 2;
        return is_unlike && (is_whole || !words(line).all(is_usual)) && !row.contains(OPENERS);
    }
    // One small tile may be all that is left of a row.
    let is_cell = line.contains(SEPARATORS)
        || line.contains(CLOSERS)
        || values == 1
            && line.trim() != "2048"
            && (rows.len() < words(row).count() || row.contains(SEPARATORS));
    if count == 1 {
        !is_cell
    } else {
        values == 0 && !words(line).all(is_usual)
    }
}

fn is_column_letters(line: &str) -> bool {
    line.contains(SEPARATORS)
        && words(line).count() > 1
        && words(line)
            .zip(b'A'..=b'Z')
            .all(|(word, letter)| word.as_bytes() == [letter])
}

/// The cells in a row, which are its characters if it is one word.
fn width(line: &str) -> usize {
    match words(line).count() {
        1 => line.trim().len(),
        count => count,
    }
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| {
        c.is_whitespace()
            || c == '/'
            || [&SEPARATORS[..], &OPENERS, &CLOSERS]
                .iter()
                .any(|set| set.contains(&c))
    };
    line.split(is_gap)
        .map(grid::unquote)
        .filter(|word| !word.is_empty())
}

/// What follows `board:` or `board =`, or the array in a line of code.
fn without_label(line: &str) -> &str {
    if let Some(start) = line.find('[') {
        let end = line.rfind(']').filter(|&end| end > start);
        return &line[start..end.map_or(line.len(), |end| end + 1)];
    }
    match line.split_once([':', '=']) {
        Some((label, rest))
            if label.contains(char::is_alphabetic)
                && !rest.starts_with('/')
                && !rest.trim().is_empty() =>
        {
            rest.trim_start_matches(' ')
        }
        _ => line,
    }
}

/// The cells within a sentence such as `is 2 4 / 0 0 lost?`.
fn without_sentence(line: &str) -> &str {
    let is_plain = |word: &str| {
        let word = strip_wrapping(word);
        word.len() > 1
            && word.chars().all(char::is_alphabetic)
            && !is_usual(word)
            && !grid::is_empty(word)
    };
    let mut inner = line;
    while let Some((_, rest)) = inner.split_once(' ').filter(|parts| is_plain(parts.0)) {
        inner = rest;
    }
    while let Some((rest, _)) = inner.rsplit_once(' ').filter(|parts| is_plain(parts.1)) {
        inner = rest;
    }
    let is_board = words(inner).count() >= 4
        && words(inner).all(|word| grid::is_empty(word) || is_usual(word));
    if is_board { inner } else { line }
}

/// Whether a line with little of a row but its shape stands where the block lacks one.
fn is_spoilt_row(block: &[&str], line: &str) -> bool {
    let count = words(line).count();
    let is_short = |word: &str| word.len() <= 2 || is_usual(word);
    count > block.len() && count == words(block[0]).count() && words(line).all(is_short)
}

/// A table's border, or the line under a title. Dashes that stand apart are empty cells.
fn is_rule(line: &str) -> bool {
    let is_border = |c: char| "-=+|:_ ".contains(c) || ('─'..='╿').contains(&c);
    line.chars().all(is_border)
        && ["--", "==", "__", "─", "═", ":-"]
            .iter()
            .any(|run| line.contains(run))
}

/// Most words must be cells but not all, or a slip in one row would leave a smaller board.
fn is_cells(line: &str) -> bool {
    let is_cell = |word: &&str| {
        // One stray mark is a slip in a code. More are a file name, a date or an address.
        let marks = word.chars().filter(|c| !c.is_ascii_alphanumeric()).count();
        grid::value(word).is_some() || looks_like_code(word) && marks <= 1
    };
    match words(line).count() {
        0 => line.contains(SEPARATORS) || line.contains(OPENERS) || line.contains(CLOSERS),
        count => {
            let is_value = |word: &str| word.len() < 4 && grid::value(word).is_some();
            let cells = words(line).filter(is_cell).count();
            cells * 2 > count || cells * 2 == count && words(line).next().is_some_and(is_value)
        }
    }
}

/// Whether a line after a blank one is like the block's rows, of which there are too few.
fn lacks_row(block: &[&str], line: &str) -> bool {
    let is_unclosed = block[0].contains(OPENERS) && {
        let count = |set: [char; 3]| {
            block
                .iter()
                .map(|line| line.matches(set).count())
                .sum::<usize>()
        };
        block.len() < 100 && count(OPENERS) > count(CLOSERS)
    };
    // Two numbers over wider rows are the size in a GNOME save.
    let has_size = words(block[0]).count() == 2 && block.len() <= 9;
    is_unclosed
        || has_size
        || width(line) == width(block[0]) && block.len() < width(line) && width(line) <= 8
}
