//! Finds a position that has no mark among other text: tile values, a board code or a GNOME save.

use game::untrusted::{excerpt, number};
use game::{Board, Position, Size, tile_value};

use super::grid::{self, Grid, SEPARATORS, USUAL_SYMBOLS, could_arise, is_symbols, is_usual};
use super::text::bare;
use super::{Format, OpenedGame, Place, Refusal};
use crate::formats::reader::{playable_size, unseeded};

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
/// Among words, anything shorter is more likely a number or a date than a code with a slip.
const SURELY_A_CODE: usize = 14;
/// A text with a longer table is about something else, and is not searched any further.
const MOST_ROWS: usize = 100;

pub(super) fn read(text: &str) -> Result<OpenedGame, Refusal> {
    let text = text.trim_matches('\n');
    let quoted = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let text = arrays_as_rows(quoted.filter(|it| !it.contains('"')).unwrap_or(text))?;
    let (blocks, has_words) = blocks(&text);
    let weight = |block: &[&str]| {
        block
            .iter()
            .flat_map(|it| words(it))
            .map(|it| it.len() + 1)
            .sum()
    };
    let readings = blocks
        .iter()
        .map(|block| (weight(block), read_block(block, has_words)));
    let readings = readings.filter(|(_, it)| *it != Err(Refusal::Unrecognised));
    let readings: Vec<(usize, _)> = readings.take(64).collect();

    // A date or a telephone number beside the board may read as one too, but is smaller.
    let (_, largest) = readings
        .iter()
        .max_by_key(|it| it.0)
        .ok_or(Refusal::Unrecognised)?;
    let board = largest
        .as_ref()
        .map_err(Refusal::clone)?
        .session
        .game
        .board();
    let mut others = readings
        .iter()
        .flat_map(|it| &it.1)
        .map(|it| it.session.game.board());
    match others.any(|other| other.size() == board.size() && other != board) {
        true => Err(Refusal::SeveralGames),
        false => largest.clone(),
    }
}

/// The text with a line for each row of its arrays of cells.
fn arrays_as_rows(mut text: &str) -> Result<String, Refusal> {
    let mut plain = String::new();
    while let Some(start) = text.find(OPENERS) {
        let mut depth = 0;
        // Deeper brackets are no board, and stopping there keeps the search linear.
        let length = text[start..].find(|c| {
            depth += i32::from(OPENERS.contains(&c)) - i32::from(CLOSERS.contains(&c));
            depth == 0 || depth > 3
        });
        let array = &text[start..length.map_or(text.len(), |it| start + it + 1)];
        let is_array = !array.contains(':') && words(array).nth(1).is_some() && is_cells(array);
        if is_array && length.is_none() && array.starts_with('[') {
            return Err(Refusal::CutShort);
        } else if !is_array || depth > 0 {
            plain += &text[..=start];
            text = &text[start + 1..];
            continue;
        }
        let inner = array
            .split(CLOSERS)
            .filter_map(|it| Some(it.rsplit_once(OPENERS)?.1));
        let mut rows = Vec::from_iter(inner);
        if let [flat] = rows[..] {
            // It may have a line for each cell, or be wrapped anywhere.
            let lines = Vec::from_iter(flat.split(['\n', ';', '/']).filter(|it| count(it) > 0));
            let is_row =
                |line: &&str| count(line) == count(lines[0]) && (2..=8).contains(&count(line));
            if !flat.trim().contains('\n') || lines.iter().all(is_row) {
                rows = lines;
            }
        }
        let gap = if array[1..].contains(OPENERS) || rows.len() > 1 {
            "\n\n"
        } else {
            ""
        };
        let rows = rows
            .iter()
            .map(|row| Vec::from_iter(words(row)).join(" ") + "\n");
        plain += &[&text[..start], gap, &String::from_iter(rows), gap].concat();
        text = text[start + array.len()..].trim_start_matches([',', ';', ' ']);
        text = text.strip_prefix('\n').unwrap_or(text);
    }
    Ok(plain + text)
}

/// The runs of lines that could be a board, and whether the text has words besides.
fn blocks(text: &str) -> (Vec<Vec<&str>>, bool) {
    let (mut blocks, mut block) = (Vec::new(), Vec::<&str>::new());
    let (mut has_words, mut is_apart) = (false, false);
    for whole in text
        .lines()
        .map(|line| line.trim_start_matches(['>', '<', ' ']))
    {
        let line = without_words(whole);
        if block.len() > MOST_ROWS {
            break;
        } else if whole.is_empty() {
            is_apart = true;
            continue;
        } else if is_border(whole) {
            // The blank heading that a Markdown table needs.
            let is_heading = block.len() == 1 && whole.starts_with('|');
            block.pop_if(|first| is_heading && count(first) == 0);
            if !whole.contains(['|', '+', '┼']) {
                blocks.push(std::mem::take(&mut block));
            }
            continue;
        }
        let last = block.last().map_or(0, |last| width(last));
        let lacks_row = width(line) == last && block.len() < last && last <= 8;
        // Two numbers over wider rows are the size in a GNOME save.
        let has_size = block.first().is_some_and(|it| count(it) == 2) && block.len() <= 9;
        // A slip in one row must not leave a smaller board.
        let is_row = is_cells(line)
            || lacks_row && !is_apart && words(line).all(|it| it.len() <= 2 || is_usual(it));
        let stands_alone = line != whole && count(line) == 1;
        if !is_row || stands_alone || is_apart && !lacks_row && !has_size {
            blocks.push(std::mem::take(&mut block));
        }
        match (is_row, stands_alone) {
            (true, false) => block.push(line),
            (true, true) => blocks.push(vec![line]),
            (false, _) => {
                let is_code =
                    |word: &&str| word.len() >= 16 && is_usual(word.trim_start_matches("0x"));
                blocks.extend(
                    whole
                        .split(' ')
                        .map(bare)
                        .filter(is_code)
                        .map(|it| vec![it]),
                );
            }
        }
        has_words |= line != whole || !is_row && !whole.starts_with("```");
        is_apart = false;
    }
    blocks.push(block);
    blocks.retain(|block| !block.is_empty());
    (blocks, has_words)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || SEPARATORS.contains(&c) || "/[](){}".contains(c);
    line.split(is_gap)
        .map(grid::unmarked)
        .filter(|word| !word.is_empty())
}

fn count(line: &str) -> usize {
    words(line).count()
}

/// The cells in a row, which are its characters if it is one word.
fn width(line: &str) -> usize {
    match count(line) {
        1 => bare(line).len(),
        count => count,
    }
}

/// Whether most of a line's words are cells.
fn is_cells(line: &str) -> bool {
    let is_value = |word: &str| grid::value(word).is_some();
    let is_cell = |word: &&str| is_value(word) || is_symbols(word) && word.parse::<Size>().is_err();
    let cells = words(line).filter(is_cell).count();
    match words(line).next() {
        None => line.contains(SEPARATORS),
        Some(first) => cells * 2 + usize::from(first.len() < 4 && is_value(first)) > count(line),
    }
}

/// A table's border. Dashes and underscores that stand apart are empty cells.
fn is_border(line: &str) -> bool {
    let is_drawing = |c: char| "-=+|:_ ".contains(c) || ('─'..='╿').contains(&c);
    let has_run = ["--", "==", "─", "═", ":-"]
        .iter()
        .any(|run| line.contains(run));
    line.chars().all(is_drawing)
        && !line.starts_with("-- ")
        && (has_run || line.contains("___") && !line.trim().contains(' '))
}

/// The cells after a label such as `board:`, or within a sentence such as `is 2 4 / 0 0 lost?`.
fn without_words(line: &str) -> &str {
    let line = match line.split_once([':', '=']) {
        Some((label, rest)) if label.contains(char::is_alphabetic) && !rest.starts_with('/') => {
            rest.trim_start_matches(' ')
        }
        _ => line,
    };
    let is_plain = |word: &str| {
        let word = bare(word);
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
    let is_board = count(inner) >= 4 && words(inner).all(|it| grid::is_empty(it) || is_usual(it));
    if is_board { inner } else { line }
}

/// Whether a line beside these rows is a title, a score or a spreadsheet's column letters.
fn is_caption(line: &str, rows: &[&str]) -> bool {
    let Some(row) = rows.get(rows.len().saturating_sub(1) / 2) else {
        return false;
    };
    if line.contains(SEPARATORS) || count(line) != 1 {
        count(line) > 1
            && words(line)
                .zip(b'A'..=b'Z')
                .all(|(word, it)| word.as_bytes() == [it])
    } else if count(row) == 1 && !row.contains(SEPARATORS) {
        width(row) >= 8 && width(line) + 2 < width(row)
            || width(line) != width(row) && !is_usual(bare(line))
    } else {
        // One small tile may be all that is left of a row.
        let is_tile = grid::value(bare(line)).is_some() && bare(line) != "2048";
        !is_tile || rows.len() >= count(row) && !row.contains(SEPARATORS)
    }
}

fn read_block(mut block: &[&str], among_words: bool) -> Result<OpenedGame, Refusal> {
    while let Some((_, rest)) = block.split_first().filter(|it| is_caption(it.0, it.1)) {
        block = rest;
    }
    if let Some(save) = gnome_save(block) {
        return save;
    }
    while let Some((_, rest)) = block.split_last().filter(|it| is_caption(it.0, it.1)) {
        block = rest;
    }
    let grid = Grid::split(block);
    let (cells, is_one_run) = (grid.cells().count(), grid.rows.len() == 1);
    let wrong = Vec::from_iter(grid.cells().filter(|it| grid::value(it).is_none()));
    let tiles = grid.cells().filter(|it| grid::value(it) != Some(0)).count();
    let has_columns = cells >= 4 && cells > grid.rows.len();
    let is_enough = |board: &Board| !among_words || !is_one_run || board.size().area() >= 8;
    let values = grid.values().ok().filter(|it| has_columns && is_enough(it));
    let code = grid
        .code()
        .ok()
        .filter(|it| is_enough(it) && is_meant(&grid, it, among_words));
    let (first, second) = match (values, code) {
        // `2048 1024 2048 1024` is four rows sooner than a 2x2 board.
        (Some(values), Some(code))
            if is_one_run && values.size() != code.size() && !could_arise(&values) =>
        {
            (
                (Format::BoardCode, code),
                Some((Format::TileValues, values)),
            )
        }
        (Some(values), code) => (
            (Format::TileValues, values),
            code.map(|it| (Format::BoardCode, it)),
        ),
        // In a code, most boards have a 1.
        (None, Some(code))
            if has_columns
                && (wrong.len() * 4 <= tiles || wrong.len() == 1 && wrong != ["1"])
                && !wrong.is_empty() =>
        {
            return Err(Refusal::SlipOrCode(excerpt(wrong[0]), code));
        }
        (None, Some(code)) => ((Format::BoardCode, code), None),
        (None, None) => {
            let symbols = String::from_iter(grid.cells());
            let unusual = symbols
                .matches(|c: char| !c.is_digit(USUAL_SYMBOLS))
                .count();
            let least = if among_words { SURELY_A_CODE } else { 6 };
            let is_nearly_values = has_columns && wrong.len() * 2 <= cells;
            let is_nearly_code = symbols.len() >= least && unusual * 8 <= symbols.len();
            let fault = grid.values().err().filter(|_| is_nearly_values);
            let fault = fault.or(grid.code().err().filter(|_| is_nearly_code));
            return Err(fault.unwrap_or(Refusal::Unrecognised));
        }
    };
    let other = second.and_then(|(format, board)| OpenedGame::board(format, board).ok());
    Ok(OpenedGame {
        other_reading: other.map(|it| (it.format, it.session)),
        ..OpenedGame::board(first.0, first.1)?
    })
}

/// `2048`, `face` and `password1234` are valid codes, but are not meant as such.
fn is_meant(grid: &Grid<'_>, code: &Board, among_words: bool) -> bool {
    let has_usual_tiles = u32::from(code.highest()) < USUAL_SYMBOLS;
    let has_digit = code.ranks().any(|rank| rank < 10);
    let is_word = match (grid.cells().count(), code.size().area()) {
        (1, 4) => true,
        (1, 8 | 12) => !has_usual_tiles || !has_digit,
        (_, area) => among_words && (!has_usual_tiles || area <= 8),
    };
    could_arise(code) || !is_word
}

/// The `saved` file of GNOME 2048: `ROWS COLS`, the rows of tile values, then the score.
fn gnome_save(lines: &[&str]) -> Option<Result<OpenedGame, Refusal>> {
    let (header, lines) = lines.split_first()?;
    let side = |word: &str| {
        bare(word)
            .parse()
            .ok()
            .filter(|side| (1..=9).contains(side))
    };
    let (rows, cols) = header.trim().split_once(char::is_whitespace)?;
    let (rows, cols): (usize, usize) = (side(rows)?, side(cols)?);
    // With two columns, only the score tells the header from a first row.
    let has_score = lines.get(rows).is_some_and(|line| count(line) == 1);
    let is_save =
        !header.contains(',') && count(lines.first()?) == cols && (cols != 2 || has_score);
    is_save.then(|| {
        playable_size(rows, cols)?;
        let (grid, rest) = lines.split_at_checked(rows).ok_or(Refusal::CutShort)?;
        let rows = Vec::from_iter(grid.iter().map(|row| words(row).collect()));
        let board = Grid { rows }.values()?;
        let score = match rest.iter().find(|line| count(line) > 0) {
            Some(line) => number(bare(line)).ok_or(Place::Field("score"))?,
            // GNOME then counts every tile as made from 2s.
            None => board
                .tiles()
                .map(|(_, it)| tile_value(it) * u64::from(it - 1))
                .sum(),
        };
        Ok(OpenedGame::new(
            Format::Gnome,
            unseeded(Position { board, score })?,
        ))
    })
}
