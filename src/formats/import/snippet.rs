//! Board codes and links, as they arrive from chats and address bars.

use super::ImportError;
use crate::formats::board_code;
use crate::formats::link::{self, Start};
use crate::game::{Board, Size};

/// More than the replay link of the longest game.
const LONGEST_LINK: usize = 2 * 1024 * 1024;
/// More than the code of the largest board, however it is spaced.
const LONGEST_CODE: usize = 256;
/// Shorter parts of an address, such as `2048`, are too often something else.
const SHORTEST_CODE_IN_LINK: usize = 9;
/// What messages and markup put around a link or a code.
const WRAPPING: &str = "\"'`“”‘’<>()[].,;!?";

pub(super) fn read(text: &str) -> Result<Start, ImportError> {
    if text.len() > LONGEST_LINK {
        return Err(ImportError::Unrecognised);
    }
    let text = strip_wrapping(text);
    if let Some(start) = own_link(text)? {
        return Ok(start);
    }
    let board = match text.split_whitespace().find(|word| is_address(word)) {
        Some(address) => code_in_link(strip_wrapping(address))?,
        None if looks_like_code(text) && !is_word(text) => code(text)?,
        None => return Err(ImportError::Unrecognised),
    };
    Ok(Start::Board(board, None))
}

fn strip_wrapping(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || WRAPPING.contains(c))
}

/// A host and a path, with or without a scheme.
fn is_address(word: &str) -> bool {
    let before_path = word.split_once('/').map(|(before, _)| before);
    before_path.is_some_and(|before| before.contains(['.', ':']))
}

/// One of our links, or only its fragment, anywhere in the text.
fn own_link(text: &str) -> Result<Option<Start>, ImportError> {
    let mut words = text.split_whitespace().map(|word| {
        let fragment = word.split_once('#').map_or(word, |(_, fragment)| fragment);
        strip_wrapping(fragment)
    });
    let Some(fragment) = words.find(|word| names_game(word)) else {
        return Ok(None);
    };
    Ok(link::read(&with_further_rows(fragment, words))?.start)
}

/// Joins a code that was typed with spaces, whose first row would else pass for a 2x2 board.
fn with_further_rows<'a>(fragment: &str, words: impl Iterator<Item = &'a str>) -> String {
    let lower_case = fragment.to_ascii_lowercase();
    let first_row = lower_case.rsplit_once("board=").map_or("", |(_, row)| row);
    let further = words.take_while(|word| {
        let row = word.split_once('&').map_or(*word, |(row, _)| row);
        row.len() == first_row.len() && looks_like_code(row)
    });
    further.fold(fragment.to_owned(), |joined, word| joined + word)
}

fn names_game(fragment: &str) -> bool {
    let mut parameters = fragment.split('&').filter_map(|p| p.split_once('='));
    !is_address(fragment)
        && parameters.any(|(name, _)| {
            let mut names = ["seed", "board", "replay"].into_iter();
            names.any(|known| known.eq_ignore_ascii_case(name))
        })
}

/// Another site's link, with a code as the last part of its path, its fragment or a parameter.
fn code_in_link(address: &str) -> Result<Board, ImportError> {
    for part in address.split(['?', '#', '&']) {
        let part = link::percent_decode(part.trim_end_matches('/'));
        // 2048verse marks a position so. What follows is meant as a code, even if it is damaged.
        if let Some((_, marked)) = part.rsplit_once("/p/")
            && looks_like_code(marked)
        {
            return code(marked);
        }
        if let Some(last) = part.rsplit(['/', '=']).next()
            && last.len() >= SHORTEST_CODE_IN_LINK
            && looks_like_code(last)
            && let Some(board) = code(last).ok().filter(could_arise)
        {
            return Ok(board);
        }
    }
    Err(ImportError::LinkWithoutGame)
}

/// A board of n cells never comes to hold more than 2^(n+1), unlike most ids read as a code.
fn could_arise(board: &Board) -> bool {
    usize::from(board.highest()) <= board.size().area() + 1
}

/// `2048` and `face` are codes of 2x2 boards, but of none that can arise.
fn is_word(text: &str) -> bool {
    text.len() == 4 && code(text).is_ok_and(|board| !could_arise(&board))
}

fn rows(code: &str) -> impl Iterator<Item = &str> {
    let parts = code.split(|c: char| c == '/' || c.is_whitespace());
    parts.filter(|row| !row.is_empty())
}

/// Any word of four letters is a valid code, so a row must have a digit or only tiles up to 131072.
fn looks_like_code(text: &str) -> bool {
    let is_row = |row: &str| {
        row.contains(|c: char| c.is_ascii_digit()) || row.chars().all(|c| c.is_digit(18))
    };
    (1..=LONGEST_CODE).contains(&text.len()) && rows(text).all(is_row)
}

/// Rows that stand apart give the size, so the board need not be square.
fn code(text: &str) -> Result<Board, ImportError> {
    let lengths: Vec<usize> = rows(text).map(|row| row.chars().count()).collect();
    let cols = lengths.first().copied().unwrap_or(0);
    if let Some(index) = lengths.iter().position(|&length| length != cols) {
        return Err(ImportError::UnevenRow(index + 1));
    }
    let sides = u8::try_from(lengths.len()).ok().zip(cols.try_into().ok());
    let size = sides.and_then(|(rows, cols)| Size::new(rows, cols));
    Ok(board_code::read(text, size)?)
}
