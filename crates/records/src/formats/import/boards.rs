//! Reads a position that has no mark: tile values, a board code or a GNOME save.

use game::Board;

use super::code::{self, could_arise};
use super::failure::Failure;
use super::found::Found;
use super::grid::{CLOSERS, Grid, OPENERS};
use super::quoting::strip_wrapping;
use super::{Format, ImportError, Refusal, blocks, gnome};

/// Room for a board in a long mail.
const LONGEST_TEXT: usize = 32 * 1024;
/// More boards than a message has.
const MOST_BLOCKS: usize = 64;
/// Among words, fewer cells on one line are more likely a number.
const FEWEST_CELLS_AMONG_WORDS: usize = 8;
/// Among words, anything shorter that is no board is more likely a date than a slip.
const SHORTEST_FAULTY_CODE_AMONG_WORDS: usize = 14;

pub(super) fn read(text: &str) -> Result<Found, Failure> {
    let text = text.trim_end_matches([' ', '\n']);
    if text.len() > LONGEST_TEXT {
        return Err(ImportError::Unrecognised.into());
    }
    let blocks::Blocks { blocks, has_words } = blocks::of(without_quotes(text));
    let readings = blocks
        .iter()
        .map(|block| (weight(block), read_block(block, has_words)));
    let is_board =
        |result: &Result<_, _>| !matches!(result, Err(Failure::Import(ImportError::Unrecognised)));
    let mut readings: Vec<_> = readings
        .filter(|reading| is_board(&reading.1))
        .take(MOST_BLOCKS)
        .collect();

    // A date or a telephone number beside the board may read as one too, but is smaller.
    let largest = (0..readings.len()).max_by_key(|&index| readings[index].0);
    let found = readings
        .swap_remove(largest.ok_or(ImportError::Unrecognised)?)
        .1?;
    let board = found.game.board();
    let mut others = readings
        .iter()
        .filter_map(|reading| reading.1.as_ref().ok());
    if others.any(|other| other.game.size() == board.size() && other.game.board() != board) {
        return Err(Refusal::SeveralGames.into());
    }
    Ok(found)
}

/// The characters of a block, without its padding.
fn weight(block: &[&str]) -> usize {
    let words = block
        .iter()
        .flat_map(|line| line.split(' '))
        .filter(|word| !word.is_empty());
    words.map(|word| word.len() + 1).sum()
}

/// Drops one pair of quotes around the whole text, unless they are a spreadsheet's around cells.
fn without_quotes(text: &str) -> &str {
    let quotes = ['"', '\'', '“', '”', '‘', '’', '«', '»', '<'];
    let inner = text
        .strip_prefix(quotes)
        .and_then(|rest| rest.strip_suffix(quotes).or(rest.strip_suffix('>')));
    inner
        .filter(|inner| !inner.contains(quotes))
        .unwrap_or(text)
}

fn read_block(block: &[&str], among_words: bool) -> Result<Found, Failure> {
    let is_title =
        |line: &&&str| line.contains(char::is_alphabetic) || blocks::words(line).count() == 1;
    let from_header = &block[block.iter().take_while(is_title).count()..];
    if let Some(save) = gnome::read(from_header) {
        return Ok(save?);
    }
    let text = blocks::without_captions(block).join("\n");
    let grid = Grid::split(&text);
    if text.matches(OPENERS).count() > text.matches(CLOSERS).count() && grid.is_nearly_values() {
        return Err(Refusal::CutShort.into());
    }
    let values = grid.has_columns().then(|| grid.values());
    let code = read_code(&text, &grid);
    let is_one_run = grid.is_one_row();
    let is_enough = |board: &Board| {
        !among_words || !is_one_run || board.size().area() >= FEWEST_CELLS_AMONG_WORDS
    };

    let as_values = values.clone().and_then(Result::ok).filter(is_enough);
    let as_code = code.clone().ok().filter(|board| {
        is_enough(board)
            && (!among_words
                || could_arise(board)
                || u32::from(board.highest()) < code::USUAL_SYMBOLS && board.size().area() > 8)
    });
    let (first, second) = match (as_values, as_code) {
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
            code.map(|code| (Format::BoardCode, code)),
        ),
        (None, Some(code)) => ((Format::BoardCode, code), None),
        (None, None) => {
            return Err(match (values, code) {
                (Some(Err(refusal)), _) if grid.is_nearly_values() => refusal.into(),
                (_, Err(error))
                    if code::is_nearly_code(strip_wrapping(&text))
                        && (!among_words || text.len() >= SHORTEST_FAULTY_CODE_AMONG_WORDS) =>
                {
                    error.into()
                }
                _ => ImportError::Unrecognised.into(),
            });
        }
    };
    let mut found = Found::board(first.0, first.1)?;
    let other = second.and_then(|(format, board)| Found::board(format, board).ok());
    found.other_reading = other.map(Box::new);
    Ok(found)
}

fn read_code(text: &str, grid: &Grid<'_>) -> Result<Board, ImportError> {
    if grid.has_columns()
        && let Ok(board) = grid.code()
    {
        return Ok(board);
    }
    let text = strip_wrapping(text);
    // Single digits in rows were a code only as a grid. Run together, they would lose their rows.
    let is_spelt_out =
        !grid.is_one_row() && grid.has_columns() && blocks::words(text).all(|word| word.len() == 1);
    if !code::looks_like_code(text) || is_spelt_out && grid.is_uneven() {
        return Err(ImportError::Unrecognised);
    }
    let board = code::read(text)?;
    if code::is_word(text, &board) {
        return Err(ImportError::Unrecognised);
    }
    Ok(board)
}
