//! The parameters of a URL fragment, joined by `&`.

use game::board_code::{self, BoardCodeError};
use game::frame::View;
use game::untrusted::{excerpt, number};
use game::{Board, ReplayError, Size, SizeError};

/// The game that a link asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// `size=` alone: the game in progress at that size, or a new one.
    Size(Size),
    /// `seed=`: a new game.
    Seed(Size, u64),
    /// `board=`: a position to practise, with the seed of its spawns if one is given.
    Board(Board, Option<u64>),
    /// `replay=`: a recorded game, still encoded.
    Replay(String),
}

/// What a fragment asks for. Both parts are `None` if it has no parameter of ours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// The game to open.
    pub start: Option<Start>,
    /// The view to show it in.
    pub view: Option<View>,
}

/// Why a fragment cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// A parameter with this name, which links do not have.
    #[error("“{0}” is not seed, board, size, replay or view")]
    Unknown(String),
    /// This parameter is given twice.
    #[error("“{0}” is given twice")]
    Repeated(String),
    /// This is not a seed.
    #[error("the seed “{0}” is not a whole number from 0 to {most}", most = u64::MAX)]
    Seed(String),
    /// This is not a size.
    #[error("“{0}” is not a size: {SizeError}")]
    Size(String),
    /// This is not a view.
    #[error("the view “{0}” is neither 3d nor flat")]
    View(String),
    /// The board code is wrong.
    #[error(transparent)]
    Board(BoardCodeError),
    /// The board code has no tile.
    #[error("{}", ReplayError::NoTiles)]
    EmptyBoard,
    /// A replay comes with a seed, board or size, though it holds its own.
    #[error("a replay has its own seed, board and size")]
    ReplayNotAlone,
}

/// Reads a fragment, with or without its `#`.
///
/// Unknown parameters beside known ones are passed over, since sites add their own to shared links.
pub fn read(fragment: &str) -> Result<Link, LinkError> {
    let names = ["seed", "board", "size", "replay", "view"];
    let values = values(fragment, &names)?.map(|value| value.map(percent_decode));
    from_values(values.each_ref().map(Option::as_deref))
}

/// The value of each of these parameters, whose names may come in any case.
pub fn values<'a, const N: usize>(
    fragment: &'a str,
    names: &[&str; N],
) -> Result<[Option<&'a str>; N], LinkError> {
    let mut values = [None; N];
    let mut unknown = None;
    for (name, value) in parameters(fragment) {
        match names.iter().position(|n| n.eq_ignore_ascii_case(name)) {
            Some(index) if values[index].is_some() => {
                return Err(LinkError::Repeated(excerpt(name)));
            }
            Some(index) => values[index] = Some(value.unwrap_or_default()),
            None if value.is_some() => unknown = Some(name),
            None => {}
        }
    }
    if let Some(name) = unknown.filter(|_| values.iter().all(Option::is_none)) {
        return Err(LinkError::Unknown(excerpt(name)));
    }
    Ok(values)
}

pub(super) fn from_values(
    [seed, board, size, replay, view]: [Option<&str>; 5],
) -> Result<Link, LinkError> {
    let seed = seed.map(|text| number(text).ok_or_else(|| LinkError::Seed(excerpt(text))));
    let (size, view) = (size.map(read_size), view.map(read_view));
    let start = match (replay, board, seed.transpose()?, size.transpose()?) {
        (Some(replay), None, None, None) => Some(Start::Replay(replay.to_owned())),
        (Some(_), ..) => return Err(LinkError::ReplayNotAlone),
        (None, Some(code), seed, size) => {
            let board = board_code::read(code, size).map_err(LinkError::Board)?;
            if board.highest() == 0 {
                return Err(LinkError::EmptyBoard);
            }
            Some(Start::Board(board, seed))
        }
        (None, None, Some(seed), size) => Some(Start::Seed(size.unwrap_or(Size::CLASSIC), seed)),
        (None, None, None, size) => size.map(Start::Size),
    };
    let view = view.transpose()?;
    Ok(Link { start, view })
}

pub fn read_size(text: &str) -> Result<Size, LinkError> {
    text.parse().map_err(|_| LinkError::Size(excerpt(text)))
}

pub fn read_view(text: &str) -> Result<View, LinkError> {
    let mut views = [View::Flat, View::Blocks].into_iter();
    let named = views.find(|view| view.name().eq_ignore_ascii_case(text));
    named.ok_or_else(|| LinkError::View(excerpt(text)))
}

/// Each name, with its value if it has an `=`.
fn parameters(fragment: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let parameters = fragment.strip_prefix('#').unwrap_or(fragment).split('&');
    parameters.map(|it| match it.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (it, None),
    })
}

/// Whether a fragment has a parameter of this name, in any case.
pub fn has(fragment: &str, name: &str) -> bool {
    parameters(fragment).any(|(found, _)| found.eq_ignore_ascii_case(name))
}

/// What may be a fragment in each word of a text: all after its `#`, or else the whole word.
pub(super) fn fragments(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split_whitespace();
    words.map(|word| word.split_once('#').map_or(word, |(_, fragment)| fragment))
}

/// The fragment that opens this position.
pub fn to_board(board: &Board) -> String {
    format!("board={}{}", board_code::write(board), sized(board.size()))
}

/// The fragment that starts this seed's game.
pub fn to_seed(size: Size, seed: u64) -> String {
    format!("seed={seed}{}", sized(size))
}

fn sized(size: Size) -> String {
    match size {
        Size::CLASSIC => String::new(),
        _ => format!("&size={size}"),
    }
}

/// Undoes `%20` and the like. A stray `%` stays, to be named by whoever reads the value.
pub fn percent_decode(text: &str) -> String {
    let hex = |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as u8);
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        if let [b'%', high, low, tail @ ..] = rest
            && let (Some(high), Some(low)) = (hex(*high), hex(*low))
        {
            bytes.push(high << 4 | low);
            rest = tail;
        } else {
            bytes.push(*first);
            rest = tail;
        }
    }
    String::from_utf8(bytes).unwrap_or_else(|_| text.to_owned())
}
