//! Our links and other sites' links to a board, as they arrive from chats and mail.

use game::{Board, Game, Position, board_code};
use percent_encoding::percent_decode_str;

use super::grid::{Grid, could_arise, is_symbols};
use super::meter::{Meter, Stretch};
use super::text::{bare, is_prose};
use super::{Format, Opened, OpenedGame, Refusal};
use crate::formats::link::{self, Target};
use crate::formats::replay_link;

/// The widths at which mail programs break a link.
const WRAPPED: std::ops::RangeInclusive<usize> = 60..=80;
/// Shorter parts of an address, such as `2048`, are too often something else.
const SHORTEST_CODE: usize = 9;

/// `None` if the text has no link to a game.
pub(super) async fn read(text: &str, meter: &Meter) -> Result<Option<Opened>, Refusal> {
    let mut result = read_unwrapped(&unwrapped(text, Joins::Likely), meter).await;
    // A replay that is joined wrongly fails its check, where a seed would be another seed.
    for joins in [Joins::All, Joins::None] {
        if result.is_err() && (joins == Joins::None || text.contains("replay=")) {
            result = read_unwrapped(&unwrapped(text, joins), meter)
                .await
                .or(result);
        }
    }
    result
}

/// Which line ends after a link are taken for wrapping.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joins {
    /// Those of a long line, unless words follow.
    Likely,
    All,
    None,
}

fn unwrapped(text: &str, joins: Joins) -> String {
    let mut joined = String::with_capacity(text.len());
    // The width of the line that a link begins on, as long as the link fills each line.
    let mut open_at = None;
    for line in text.lines() {
        let (content, width) = (line.trim_start_matches(['>', ' ', '\t']), line.len());
        let first_word = content.split(' ').next().unwrap_or_default();
        let continues = open_at.is_some_and(|open_at| match joins {
            Joins::Likely => WRAPPED.contains(&open_at) && width > 0 && !is_prose(first_word),
            _ => joins == Joins::All,
        });
        let last_word = content.rsplit(' ').next().unwrap_or_default();
        if continues {
            open_at = open_at.filter(|&full| first_word == content && width + 2 >= full);
        } else {
            joined.push('\n');
            open_at = (is_address(last_word) || last_word.contains(['#', '='])).then_some(width);
        }
        joined.push_str(content);
    }
    joined
}

async fn read_unwrapped(text: &str, meter: &Meter) -> Result<Option<Opened>, Refusal> {
    let Some(fragment) = own_fragment(text) else {
        let mut addresses = text.split_whitespace().filter(|word| is_address(word));
        let Some(board) = addresses.find_map(|address| code_in_link(bare(address))) else {
            return Ok(None);
        };
        return Ok(Some(OpenedGame::board(Format::BoardCode, board?)?.into()));
    };
    let link = link::read(&percent_decode_str(&fragment).decode_utf8_lossy())?;
    let game = match link.target {
        Some(Target::Seed(size, seed)) => OpenedGame::new(Format::SeedLink, Game::new(size, seed)),
        Some(Target::Board(board, None)) => OpenedGame::board(Format::BoardLink, board)?,
        Some(Target::Board(board, Some(seed))) => {
            let game = Game::from_position(Position { board, score: 0 }, seed)?;
            OpenedGame::new(Format::BoardLink, game)
        }
        Some(Target::Replay(value)) => {
            let (start, mut reader) = replay_link::open(&value)?;
            let game = meter.replay(start, &mut reader, Stretch::READING).await?;
            OpenedGame::new(Format::ReplayLink, game)
        }
        _ => return Ok(Some(Opened::Link(link))),
    };
    Ok(Some(game.into()))
}

/// A host and a path, with or without a scheme.
pub(super) fn is_address(word: &str) -> bool {
    let host = word.split_once('/').map(|(before, _)| before);
    host.is_some_and(|it| it.contains(['.', ':']) && it.contains(char::is_alphanumeric))
}

/// The fragment of the first of our links, which may stand without its address.
fn own_fragment(text: &str) -> Option<String> {
    let words = text.split(|c: char| c.is_whitespace() || "\"<>".contains(c));
    let mut words = words.map(|word| bare(word.split_once('#').map_or(word, |(_, it)| it)));
    let names_target = |fragment: &&str| {
        let mut parameters = fragment.split('&').filter_map(|it| it.split_once('='));
        let is_target = |name: &str| link::TARGETS.iter().any(|it| it.eq_ignore_ascii_case(name));
        !is_address(fragment) && parameters.any(|(name, _)| is_target(name))
    };
    let fragment = words.find(names_target)?;
    // The first row of a code that was typed with spaces would pass for a 2x2 board.
    let lower_case = fragment.to_ascii_lowercase();
    let mut names = ["board=", "analyse="].into_iter();
    let first_row = names.find_map(|name| Some(lower_case.rsplit_once(name)?.1));
    let further = words.take_while(|word| {
        let row = word.split_once('&').map_or(*word, |(row, _)| row);
        first_row.is_some_and(|first| first.len() == row.len() && row.len() > 1) && is_symbols(row)
    });
    Some(further.fold(fragment.to_owned(), |joined, word| joined + word))
}

/// Another site's link, with a code as the last part of its path, its fragment or a parameter.
fn code_in_link(address: &str) -> Option<Result<Board, Refusal>> {
    address.split(['?', '#', '&']).find_map(|part| {
        let part = percent_decode_str(part.trim_end_matches('/')).decode_utf8_lossy();
        let is_code = |text: &&str| text.split(['/', ' ']).all(is_symbols);
        // 2048verse marks a position so. What follows is meant as a code, even if it is damaged.
        if let Some(code) = part.rsplit_once("/p/").map(|it| it.1).filter(is_code) {
            return Some(Grid::split(&[code]).code());
        }
        let last = part.rsplit(['/', '=']).next().filter(is_code)?;
        let board = match last.len() {
            _ if last.contains(' ') => Grid::split(&[last]).code().ok(),
            8 | 12 if address.contains("2048verse") => Grid::split(&[last]).code().ok(),
            SHORTEST_CODE.. => board_code::read(last, None).ok(),
            _ => None,
        };
        board.filter(could_arise).map(Ok)
    })
}
