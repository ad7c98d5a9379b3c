//! Our links: parameters in a URL fragment, joined by `&`.

use game::board_code::{self, BoardCodeError};
use game::frame::View;
use game::untrusted::{excerpt, number};
use game::{Board, Contest, Rank, ReplayError, Size, SizeError, tile_rank, tile_value};

/// 4, the least tile that a merge makes.
pub const LEAST_GOAL: Rank = 2;
/// 8, the least tile that does not spawn.
pub const LEAST_LOCK: Rank = 3;

/// The parameters that name a [`Target`].
pub(super) const TARGETS: &[&str] = NAMES.split_at(7).0;
const NAMES: [&str; 15] = [
    "board",
    "replay",
    "seed",
    "race",
    "puzzle",
    "beat",
    "analyse",
    "size",
    "view",
    "lang",
    "help",
    "move",
    "goal",
    "lock",
    "formation",
];

/// What a fragment asks for. Every part is `None` if it has no parameter of ours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub target: Option<Target>,
    pub view: Option<View>,
    /// The value of `lang=`, which may name no language.
    pub language: Option<String>,
    /// `help=1`, beside `beat=`: that score was made with undo or hints.
    pub had_help: bool,
    /// `move=`, beside `replay=`: the replay opens after so many moves.
    pub moves: Option<u64>,
}

/// What a link puts on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// `size=` alone: the game in progress at that size, or a new one.
    Size(Size),
    /// `seed=`: a new game.
    Seed(Size, u64),
    /// `board=`: a position to practise, with the seed of its spawns if one is given.
    Board(Board, Option<u64>),
    /// `replay=`: a recorded game, still encoded.
    Replay(String),
    /// `race=`: a race to this tile, with its seed if one is given.
    Race(Size, Rank, Option<u64>),
    /// `seed=` and `beat=`: the game of this seed, and then the score to beat.
    Challenge(Size, u64, u64),
    /// `puzzle=`: its number, from 1.
    Puzzle(u64),
    /// `analyse=`. Without a code it asks for the analysis that was open last.
    Analysis(Option<Analysis>),
}

/// A position for the analysis board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub board: Board,
    pub goal: Option<Rank>,
    pub lock: Option<Rank>,
    /// `formation=no`: tiles of 32768 merge, even on a board that looks like a formation.
    pub has_usual_rules: bool,
}

/// Why a fragment cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("“{0}” is not seed, board, size, replay, race, beat, analyse, view or lang")]
    Unknown(String),
    #[error("“{0}” is given twice")]
    Repeated(String),
    #[error("the seed “{0}” is not a whole number from 0 to {most}", most = u64::MAX)]
    Seed(String),
    #[error("“{0}” is not a size: {SizeError}")]
    Size(String),
    #[error("the view “{0}” is neither 3d nor flat")]
    View(String),
    #[error(transparent)]
    Board(BoardCodeError),
    #[error("{}", ReplayError::NoTiles)]
    EmptyBoard,
    #[error("a replay has its own seed, board and size")]
    ReplayNotAlone,
    #[error("“{0}” is not a tile to race to on {1}")]
    RaceTile(String, Size),
    #[error("a race takes no board, replay or beat")]
    RaceNotAlone,
    #[error("the score to beat “{0}” is not a whole number")]
    Score(String),
    #[error("a score to beat needs a seed, and takes no board or replay")]
    ScoreWithoutSeed,
    #[error("its “{0}” cannot be read")]
    Number(&'static str),
    #[error("the goal “{0}” is not a tile from 4 up")]
    Goal(String),
    #[error("the lock “{0}” is not a tile from 8 up")]
    Lock(String),
    #[error("the goal is above the lock")]
    GoalAboveLock,
    #[error("“{0}” does not go with analyse")]
    AnalysisNotAlone(&'static str),
}

/// Reads a fragment, with or without its `#`, whose `%20` and the like have been undone.
///
/// What chats and sites add to a link is passed over: punctuation, and parameters of their own.
///
/// ```
/// use game::Size;
/// use records::formats::link::{self, Target};
///
/// let link = link::read("#seed=42&beat=6292?fbclid=x")?;
/// assert_eq!(link.target, Some(Target::Challenge(Size::CLASSIC, 42, 6292)));
/// # Ok::<(), link::LinkError>(())
/// ```
pub fn read(fragment: &str) -> Result<Link, LinkError> {
    let values = values(fragment)?;
    let [
        board,
        replay,
        seed,
        race,
        puzzle,
        beat,
        analyse,
        size,
        view,
        language,
        help,
        moves,
        aim @ ..,
    ] = values;
    let seed = parse(seed, number, LinkError::Seed)?;
    let size = parse(size, |it| it.parse().ok(), LinkError::Size)?;
    let usual_size = size.unwrap_or(Size::CLASSIC);
    let is_set = board.is_some() || replay.is_some();
    let target = if let Some(code) = analyse {
        if let Some(index) = values[..5].iter().position(Option::is_some) {
            return Err(LinkError::AnalysisNotAlone(NAMES[index]));
        }
        Some(Target::Analysis(analysis(code, size, aim)?))
    } else if let Some(text) = puzzle {
        let puzzle = number(text).filter(|&it| it > 0);
        Some(Target::Puzzle(puzzle.ok_or(LinkError::Number("puzzle"))?))
    } else if let Some(text) = race {
        if is_set || beat.is_some() {
            return Err(LinkError::RaceNotAlone);
        }
        let tile = tile(text, 0).filter(|it| Contest::race_tiles(usual_size).contains(it));
        let tile = tile.ok_or_else(|| LinkError::RaceTile(excerpt(text), usual_size))?;
        Some(Target::Race(usual_size, tile, seed))
    } else if let Some(score) = parse(beat, number, LinkError::Score)? {
        let seed = seed
            .filter(|_| !is_set)
            .ok_or(LinkError::ScoreWithoutSeed)?;
        Some(Target::Challenge(usual_size, seed, score))
    } else {
        match (replay, board, seed, size) {
            (Some(replay), None, None, None) => Some(Target::Replay(replay.to_owned())),
            (Some(_), ..) => return Err(LinkError::ReplayNotAlone),
            (None, Some(code), ..) => Some(Target::Board(position(code, size)?, seed)),
            (None, None, Some(seed), _) => Some(Target::Seed(usual_size, seed)),
            (None, None, None, size) => size.map(Target::Size),
        }
    };
    let named_view = |text: &str| {
        let mut views = [View::Flat, View::Blocks].into_iter();
        views.find(|view| view.name().eq_ignore_ascii_case(text))
    };
    Ok(Link {
        target,
        view: parse(view, named_view, LinkError::View)?,
        language: language.map(excerpt),
        had_help: beat.is_some() && help == Some("1"),
        moves: parse(replay.and(moves), number, |_| LinkError::Number("move"))?,
    })
}

/// The value of each of the [`NAMES`], which may come in any case.
fn values(fragment: &str) -> Result<[Option<&str>; NAMES.len()], LinkError> {
    let mut values = [None; NAMES.len()];
    let mut unknown = None;
    let parameters = fragment.strip_prefix('#').unwrap_or(fragment);
    for parameter in parameters.split(['&', '?']) {
        let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
        let value = value.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '%');
        match NAMES.iter().position(|it| it.eq_ignore_ascii_case(name)) {
            Some(index) if values[index].is_none() => values[index] = Some(value),
            Some(_) => return Err(LinkError::Repeated(excerpt(name))),
            None if name != parameter => unknown = Some(name),
            None => {}
        }
    }
    match unknown.filter(|_| values.iter().all(Option::is_none)) {
        Some(name) => Err(LinkError::Unknown(excerpt(name))),
        None => Ok(values),
    }
}

fn parse<T>(
    value: Option<&str>,
    read: impl FnOnce(&str) -> Option<T>,
    error: fn(String) -> LinkError,
) -> Result<Option<T>, LinkError> {
    let parsed = value.map(|text| read(text).ok_or_else(|| error(excerpt(text))));
    parsed.transpose()
}

fn position(code: &str, size: Option<Size>) -> Result<Board, LinkError> {
    let board = board_code::read(code, size).map_err(LinkError::Board)?;
    (board.highest() > 0)
        .then_some(board)
        .ok_or(LinkError::EmptyBoard)
}

fn analysis(
    code: &str,
    size: Option<Size>,
    [goal, lock, formation]: [Option<&str>; 3],
) -> Result<Option<Analysis>, LinkError> {
    let goal = parse(goal, |it| tile(it, LEAST_GOAL), LinkError::Goal)?;
    let lock = parse(lock, |it| tile(it, LEAST_LOCK), LinkError::Lock)?;
    if lock.is_some() && goal > lock {
        return Err(LinkError::GoalAboveLock);
    }
    if code.is_empty() {
        return Ok(None);
    }
    Ok(Some(Analysis {
        board: position(code, size)?,
        goal,
        lock,
        has_usual_rules: formation == Some("no"),
    }))
}

/// The rank of the tile with this number on it, if that is `least` or more.
pub fn tile(text: &str, least: Rank) -> Option<Rank> {
    tile_rank(number(text)?).filter(|&rank| rank >= least)
}

pub fn to_board(board: &Board) -> String {
    format!("board={}{}", board_code::write(board), sized(board.size()))
}

pub fn to_seed(size: Size, seed: u64) -> String {
    format!("seed={seed}{}", sized(size))
}

pub fn to_race(size: Size, tile: Rank, seed: u64) -> String {
    format!("race={}&{}", tile_value(tile), to_seed(size, seed))
}

pub fn to_challenge(size: Size, seed: u64, score: u64) -> String {
    format!("{}&beat={score}", to_seed(size, seed))
}

/// A challenge whose score was made with undo or hints.
pub fn with_help(challenge: &str) -> String {
    format!("{challenge}&help=1")
}

/// A replay that opens after so many moves.
pub fn at_move(replay: &str, moves: usize) -> String {
    format!("{replay}&move={moves}")
}

pub fn to_puzzle(number: u64) -> String {
    format!("puzzle={number}")
}

pub fn to_analysis(analysis: &Analysis) -> String {
    let (code, size) = (board_code::write(&analysis.board), analysis.board.size());
    let mut fragment = format!("analyse={code}{}", sized(size));
    for (name, rank) in [("goal", analysis.goal), ("lock", analysis.lock)] {
        if let Some(rank) = rank {
            fragment += &format!("&{name}={}", tile_value(rank));
        }
    }
    if analysis.has_usual_rules {
        fragment += "&formation=no";
    }
    fragment
}

fn sized(size: Size) -> String {
    match size {
        Size::CLASSIC => String::new(),
        _ => format!("&size={size}"),
    }
}
