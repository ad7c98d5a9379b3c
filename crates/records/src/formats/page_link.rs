//! A URL fragment as the page takes it: a [`link`], with the parameters that only the page has.

use game::frame::View;
use game::untrusted::{excerpt, number};
use game::{Contest, Rank, Size, tile_rank};

use super::link::{self, Link, LinkError, Start};

/// The longest text, in bytes, that is searched for a link to a contest or the analysis board.
pub const LONGEST_MESSAGE: usize = 10_000;

const NAMES: [&str; 9] = [
    "seed", "board", "size", "replay", "view", "lang", "race", "beat", "analyse",
];

/// What a fragment asks of the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PageLink {
    /// What to put on the board.
    pub target: Option<Target>,
    /// The view to show it in.
    pub view: Option<View>,
    /// The value of `lang=`, which may name no language.
    pub language: Option<String>,
}

/// What a link puts on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A game that is played against nothing.
    Game(Start),
    /// `race=`: a race to this tile, with its seed if one is given.
    Race(Size, Rank, Option<u64>),
    /// `seed=` and `beat=`: the game of this seed, and then the score to beat.
    Challenge(Size, u64, u64),
    /// `analyse=`: the analysis board, which reads the other parameters itself.
    Analysis,
}

/// Why the page cannot follow a fragment.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PageLinkError {
    /// A parameter of any link is wrong.
    #[error(transparent)]
    Link(#[from] LinkError),
    /// This is none of the [`Contest::race_tiles`] of this size.
    #[error("“{0}” is not a tile to race to on {1}")]
    RaceTile(String, Size),
    /// A race comes with a board, a replay or a score to beat.
    #[error("a race takes no board, replay or beat")]
    RaceNotAlone,
    /// This is not a score.
    #[error("the score to beat “{0}” is not a whole number")]
    Score(String),
    /// A score to beat comes without a seed, or with a board.
    #[error("a score to beat needs a seed, and takes no board or replay")]
    ScoreWithoutSeed,
}

/// Reads a fragment, with or without its `#`, whose `%20` and the like have been undone.
///
/// ```
/// use records::formats::page_link::{self, Target};
/// use game::Size;
///
/// let link = page_link::read("#seed=42&beat=6292")?;
/// assert_eq!(link.target, Some(Target::Challenge(Size::CLASSIC, 42, 6292)));
/// # Ok::<(), page_link::PageLinkError>(())
/// ```
pub fn read(fragment: &str) -> Result<PageLink, PageLinkError> {
    let [common @ .., language, race, beat, analyse] = link::values(fragment, &NAMES)?;
    let language = language.map(excerpt);
    let (mut target, mut view) = (Some(Target::Analysis), None);
    if analyse.is_none() {
        let link: Link = link::from_values(common)?;
        (target, view) = (with_contest(link.start, race, beat)?, link.view);
    }
    Ok(PageLink {
        target,
        view,
        language,
    })
}

fn with_contest(
    start: Option<Start>,
    race: Option<&str>,
    beat: Option<&str>,
) -> Result<Option<Target>, PageLinkError> {
    Ok(Some(match (race, beat, start) {
        (None, None, start) => return Ok(start.map(Target::Game)),
        (None, Some(text), Some(Start::Seed(size, seed))) => {
            let score = number(text).ok_or_else(|| PageLinkError::Score(excerpt(text)))?;
            Target::Challenge(size, seed, score)
        }
        (None, Some(_), _) => return Err(PageLinkError::ScoreWithoutSeed),
        (Some(text), beat, start) => {
            let (size, seed) = match (beat, start) {
                (None, None) => (Size::CLASSIC, None),
                (None, Some(Start::Size(size))) => (size, None),
                (None, Some(Start::Seed(size, seed))) => (size, Some(seed)),
                _ => return Err(PageLinkError::RaceNotAlone),
            };
            let tile = number(text).and_then(tile_rank);
            let tile = tile.filter(|tile| Contest::race_tiles(size).contains(tile));
            let tile = tile.ok_or_else(|| PageLinkError::RaceTile(excerpt(text), size))?;
            Target::Race(size, tile, seed)
        }
    }))
}

/// The first link to a race or a challenge among the words of a message.
pub fn contest_among_words(text: &str) -> Option<Result<PageLink, PageLinkError>> {
    among_words(text, &["race", "beat"]).map(|it| read(&link::percent_decode(it)))
}

/// The fragment of the first link to the analysis board among the words of a message.
pub fn analysis_among_words(text: &str) -> Option<&str> {
    among_words(text, &["analyse"])
}

/// The first fragment with one of these parameters, without the punctuation around it.
fn among_words<'a>(text: &'a str, names: &[&str]) -> Option<&'a str> {
    let fragments = (text.len() <= LONGEST_MESSAGE).then(|| link::fragments(text))?;
    let mut bare = fragments.map(|it| it.trim_matches(|c: char| !c.is_ascii_alphanumeric()));
    bare.find(|it| it.contains('=') && names.iter().any(|name| link::has(it, name)))
}

/// The fragment that starts a race with this seed's tiles.
pub fn to_race(size: Size, tile: Rank, seed: u64) -> String {
    format!("race={}&{}", 1_u64 << tile, link::to_seed(size, seed))
}

/// The fragment that starts this seed's game, with a score to beat.
pub fn to_challenge(size: Size, seed: u64, score: u64) -> String {
    format!("{}&beat={score}", link::to_seed(size, seed))
}
