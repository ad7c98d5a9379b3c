//! What a file turned out to hold.

use game::fingerprint::{self, fingerprint};
use game::{Board, Game, Origin, Position, Session, board_code};

use super::meter::Meter;
use super::{OpenedBackup, Refusal};
use crate::formats::link::{Link, Target};
use crate::formats::reader::unseeded;

/// The moves that are hashed in the time that one is replayed.
const HASHED_PER_MOVE: usize = 32;
/// From 2014, when the game appeared, to 2200. Another program's date outside them is no date.
const DATES: std::ops::Range<u64> = 1_388_534_400_000..7_258_118_400_000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "an import makes only one")]
pub enum Opened {
    Game(OpenedGame),
    Backup(OpenedBackup),
    /// One of our links that asks for more than a game: a race, for example.
    Link(Link),
}

/// One game or position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenedGame {
    /// Its id comes from its content, so the same file gives the same id.
    pub session: Session,
    pub format: Format,
    /// The `bestScore` in a copy of the original game's whole localStorage.
    pub best: Option<u64>,
    /// The other board that the text gives, if it could be tile values or a board code.
    pub other_reading: Option<(Format, Session)>,
}

/// The form that a game or position came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    GameFile,
    SeedLink,
    BoardLink,
    ReplayLink,
    /// Bare, or in another site's link.
    BoardCode,
    TileValues,
    Verse,
    OlderVerse,
    Rpl1,
    Andstatus,
    Gnome,
    OriginalSave,
}

impl Opened {
    /// The one game that it holds or leads to, for whoever has no use for more.
    pub fn into_session(self) -> Result<Session, Refusal> {
        let opened = match self {
            Self::Game(opened) => opened,
            Self::Backup(_) => return Err(Refusal::SeveralGames),
            Self::Link(link) => match link.target {
                Some(Target::Challenge(size, seed, _) | Target::Race(size, _, Some(seed))) => {
                    OpenedGame::new(Format::SeedLink, Game::new(size, seed))
                }
                Some(Target::Analysis(Some(it))) => OpenedGame::board(Format::BoardLink, it.board)?,
                _ => return Err(Refusal::LinkWithoutGame),
            },
        };
        Ok(opened.session)
    }
}

impl From<OpenedGame> for Opened {
    fn from(game: OpenedGame) -> Self {
        Self::Game(game)
    }
}

impl OpenedGame {
    pub(super) fn new(format: Format, mut game: Game) -> Self {
        // Another player's race sets no record here.
        game.contest = None;
        let origin = match format {
            Format::SeedLink => Origin::Fresh,
            Format::BoardLink | Format::BoardCode | Format::TileValues => Origin::Practice,
            _ => Origin::Imported,
        };
        let mut session = Session::new(game, origin, 0, 0);
        session.details.keep_going = session.has_goal();
        Self {
            session,
            format,
            best: None,
            other_reading: None,
        }
    }

    /// A position without a score.
    pub(super) fn board(format: Format, board: Board) -> Result<Self, Refusal> {
        Ok(Self::new(format, unseeded(Position { board, score: 0 })?))
    }

    /// Gives each reading its id, and its date unless the file has one.
    pub(super) async fn stamp(&mut self, now: u64, meter: &Meter) {
        let other = self.other_reading.as_mut().map(|(_, session)| session);
        for Session { game, details } in [&mut self.session].into_iter().chain(other) {
            details.id = content_id(game, meter).await;
            if self.format != Format::GameFile && !DATES.contains(&details.played_at) {
                details.played_at = now;
            }
        }
    }
}

/// From the start, the seed and the moves. Not from their times, which a link leaves out.
async fn content_id(game: &Game, meter: &Meter) -> u64 {
    let record = game.record();
    let (code, score) = (board_code::write(&record.start.board), record.start.score);
    let start = format!("{} {} {code} {score} ", game.size(), record.seed);
    let mut id = fingerprint(start.bytes());
    for moves in record.moves.chunks(HASHED_PER_MOVE) {
        for played in moves {
            let (way, spawn) = (played.direction.index() as u8, played.spawn);
            id = fingerprint::extend(id, [way, spawn.cell.row, spawn.cell.col, spawn.rank()]);
        }
        meter.spend(1, 1.0).await;
    }
    id
}
