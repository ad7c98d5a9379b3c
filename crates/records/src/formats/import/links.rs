//! Our links and other sites' links to a board, as they arrive from chats and mail.

use game::board_code;
use game::{Board, Game, Position};

use super::code::{self, could_arise, looks_like_code};
use super::failure::Failure;
use super::found::Found;
use super::meter::{Meter, Stretch};
use super::quoting::strip_wrapping;
use super::{Format, ImportError, extent};
use crate::formats::link::{self, Start};
use crate::formats::replay_link;

/// More than the replay link of the longest game.
const LONGEST_LINK: usize = 2 * 1024 * 1024;
/// Shorter parts of an address, such as `2048`, are too often something else.
const SHORTEST_CODE_IN_LINK: usize = 9;

/// `None` if the text has no link to a game.
pub(super) async fn read(text: &str, meter: &Meter) -> Result<Option<Found>, Failure> {
    if text.len() > LONGEST_LINK {
        return Ok(None);
    }
    let mut first_failure = None;
    let mut tried = String::new();
    for joins in [Joins::Sure, Joins::Doubtful, Joins::None] {
        let joined = unwrapped(text, joins);
        meter.pass_over(text.len()).await;
        if joined != tried {
            match read_unwrapped(&joined, meter).await {
                Ok(None) => {}
                Ok(found) => return Ok(found),
                Err(failure) => first_failure = first_failure.or(Some(failure)),
            }
        }
        tried = joined;
    }
    first_failure.map_or(Ok(None), Err)
}

/// Says of an unrecognised text with a link in it that the link holds no game.
pub(super) fn explain(text: &str, failure: Failure) -> Failure {
    let has_link = text.len() <= LONGEST_LINK && text.split_whitespace().any(is_address);
    match failure {
        Failure::Import(ImportError::Unrecognised) if has_link => {
            ImportError::LinkWithoutGame.into()
        }
        other => other,
    }
}

/// Which line ends after a link are taken for wrapping.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joins {
    /// Those at a usual width, unless words follow.
    Sure,
    /// Also those at other widths, and one before a last piece that looks like a word.
    Doubtful,
    None,
}

fn unwrapped(text: &str, joins: Joins) -> String {
    let mut joined = String::with_capacity(text.len());
    // The width of the last line, if it ended within a link.
    let mut open_at: Option<usize> = None;
    let mut is_continued = false;
    // A replay that is joined wrongly fails its check, where a board would be another board.
    let has_check = text.contains("replay=");
    for line in text.lines() {
        let content = line.trim_start_matches(['>', ' ', '\t']).trim_end();
        let first_word = content.split(' ').next().unwrap_or_default();
        // A reply's margin may have been added before the wrapping or after it.
        let widths = [line.trim_end(), content].map(|line| line.chars().count());
        let usual = widths
            .into_iter()
            .find(|width| extent::WRAP_WIDTHS.contains(width));
        let width = usual.unwrap_or(widths[0]);
        let continues = open_at.is_some_and(|last| match joins {
            Joins::Sure => {
                extent::WRAP_WIDTHS.contains(&last) && !extent::could_be_text(first_word)
            }
            Joins::Doubtful => {
                !first_word.is_empty() && (has_check || last >= extent::WRAP_WIDTHS[0])
            }
            Joins::None => false,
        });
        if !continues {
            joined.push('\n');
        }
        joined.push_str(content);
        let is_full =
            continues && first_word == content && (!is_continued || open_at <= Some(widths[0]));
        let last_word = content.rsplit(' ').next().unwrap_or_default();
        let begins_link = !continues && (is_address(last_word) || last_word.contains(['#', '=']));
        open_at = (begins_link || is_full && width >= extent::NARROWEST_WRAP).then_some(width);
        is_continued = continues;
    }
    joined
}

async fn read_unwrapped(text: &str, meter: &Meter) -> Result<Option<Found>, Failure> {
    Ok(Some(match own_link(text)? {
        Some(Start::Seed(size, seed)) => Found::new(Format::SeedLink, Game::new(size, seed)),
        Some(Start::Board(board, None)) => Found::board(Format::BoardLink, board)?,
        Some(Start::Board(board, Some(seed))) => {
            let game = Game::from_position(Position { board, score: 0 }, seed);
            Found::new(Format::BoardLink, game.map_err(|_| ImportError::NoTiles)?)
        }
        Some(Start::Replay(value)) => {
            let (start, mut reader) = replay_link::open(&value)?;
            let game = meter.replay(start, &mut reader, Stretch::READING).await?;
            Found::new(Format::ReplayLink, game)
        }
        Some(Start::Size(_)) | None => {
            let mut addresses = text.split_whitespace().filter(|word| is_address(word));
            match addresses.find_map(|address| code_in_link(strip_wrapping(address))) {
                Some(board) => Found::board(Format::BoardCode, board?)?,
                None => return Ok(None),
            }
        }
    }))
}

/// A host and a path, with or without a scheme.
fn is_address(word: &str) -> bool {
    let before_path = word.split_once('/').map(|(before, _)| before);
    before_path
        .is_some_and(|before| before.contains(['.', ':']) && before.contains(char::is_alphanumeric))
}

/// One of our links, or only its fragment, anywhere in the text.
fn own_link(text: &str) -> Result<Option<Start>, ImportError> {
    let mut words = link::fragments(text).map(strip_wrapping);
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
fn code_in_link(address: &str) -> Option<Result<Board, ImportError>> {
    let is_verse = address.contains("2048verse");
    for part in address.split(['?', '#', '&']) {
        let part = link::percent_decode(part.trim_end_matches('/'));
        // 2048verse marks a position so. What follows is meant as a code, even if it is damaged.
        if let Some((_, marked)) = part.rsplit_once("/p/")
            && looks_like_code(marked)
        {
            return Some(code::read(marked));
        }
        let last = part
            .rsplit(['/', '='])
            .next()
            .filter(|last| looks_like_code(last));
        let board = last.and_then(|last| match last.len() {
            8 | 12 if is_verse => code::read(last).ok(),
            SHORTEST_CODE_IN_LINK.. if last.contains(' ') => code::read(last).ok(),
            SHORTEST_CODE_IN_LINK.. => board_code::read(last, None).ok(),
            _ => None,
        });
        if let Some(board) = board.filter(could_arise) {
            return Some(Ok(board));
        }
    }
    None
}
