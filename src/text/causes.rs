//! Why something was refused, as a clause to follow a colon.

use game::board_code::BoardCodeError;
use game::untrusted::visible;
use game::{Contest, ReplayError};
use records::formats::game_text::GameTextError;
use records::formats::import::{FileKind, Place, Refusal};
use records::formats::link::LinkError;
use records::player::past::ArchiveError;

use super::{Label, more, speech, text};

/// The whole sentence.
pub fn refused_link(error: &LinkError) -> String {
    text!(more::Refused {
        source: "link",
        cause: link(error)
    })
}

fn link(error: &LinkError) -> String {
    match error {
        LinkError::Unknown(name) => text!(more::CauseUnknownParameter { name: *name }),
        LinkError::Repeated(name) => text!(more::CauseRepeatedParameter { name: *name }),
        LinkError::Seed(found) => text!(more::CauseSeed {
            found: *found,
            most: u64::MAX.to_string()
        }),
        LinkError::Size(found) => text!(more::CauseSize { found: *found }),
        LinkError::View(found) => text!(more::CauseView { found: *found }),
        LinkError::Board(BoardCodeError::Symbol(found)) => {
            text!(more::CauseNotATile {
                found: visible(*found).to_string()
            })
        }
        LinkError::Board(BoardCodeError::WrongLength(cells, size)) => {
            text!(more::CauseWrongLength {
                cells: *cells,
                size: size.to_string(),
                area: size.area()
            })
        }
        LinkError::Board(BoardCodeError::NotSquare(cells)) => {
            text!(more::CauseNotSquare { cells: *cells })
        }
        LinkError::EmptyBoard => illegal(ReplayError::NoTiles),
        LinkError::ReplayNotAlone => more::CAUSE_REPLAY_NOT_ALONE.text(),
        LinkError::RaceTile(found, size) => text!(more::CauseRaceTile {
            found: *found,
            size: size.to_string(),
            most: speech::cell(*Contest::race_tiles(*size).end())
        }),
        LinkError::RaceNotAlone => more::CAUSE_RACE_NOT_ALONE.text(),
        LinkError::Score(found) => text!(more::CauseBeat { found: *found }),
        LinkError::ScoreWithoutSeed => more::CAUSE_BEAT_WITHOUT_SEED.text(),
        LinkError::Number(name) => damaged(Place::Field(name)),
        LinkError::Goal(found) => text!(more::CauseGoal { found: *found }),
        LinkError::Lock(found) => text!(more::CauseLock { found: *found }),
        LinkError::GoalAboveLock => more::CAUSE_GOAL_ABOVE_LOCK.text(),
        LinkError::AnalysisNotAlone(name) => text!(more::CauseAnalysisNotAlone { name: *name }),
    }
}

pub fn import(refusal: &Refusal) -> String {
    match refusal {
        Refusal::TooLarge => more::CAUSE_TOO_LARGE.text(),
        Refusal::TooMuchText => more::CAUSE_TOO_MUCH_TEXT.text(),
        Refusal::Empty => more::CAUSE_EMPTY.text(),
        Refusal::Unrecognised => more::CAUSE_UNRECOGNISED.text(),
        Refusal::OtherKind(kind) => other_kind(*kind).text(),
        Refusal::LinkWithoutGame => more::CAUSE_LINK_WITHOUT_GAME.text(),
        Refusal::Link(error) => link(error),
        Refusal::SeveralGames => more::CAUSE_SEVERAL_GAMES.text(),
        Refusal::BestScoreOnly(_) => more::CAUSE_BEST_SCORE_ONLY.text(),
        Refusal::Newer(version) => text!(more::CauseNewer {
            version: version.to_string()
        }),
        Refusal::OtherRules(name) => text!(more::CauseOtherRules { name: *name }),
        Refusal::Size(found) => text!(more::CauseSize { found: *found }),
        Refusal::CutShort => more::CAUSE_CUT_SHORT.text(),
        Refusal::Damaged(place) => damaged(*place),
        Refusal::Altered => more::CAUSE_ALTERED.text(),
        Refusal::Illegal(error) => illegal(*error),
        Refusal::Inconsistent => more::CAUSE_INCONSISTENT.text(),
        Refusal::WordOrMoves(found) => text!(more::CauseWordOrMoves { found: *found }),
        Refusal::NotATile(found) | Refusal::SlipOrCode(found, _) => {
            text!(more::CauseNotATile { found: *found })
        }
        Refusal::UnevenRow(row) => text!(more::CauseUnevenRow { row: *row }),
        Refusal::CellCount(cells) => text!(more::CauseCellCount { cells: *cells }),
    }
}

pub fn save(error: &GameTextError) -> String {
    match error {
        GameTextError::MissingPart(_) => more::CAUSE_MISSING_PART.text(),
        _ => import(&error.clone().into()),
    }
}

pub fn archive(error: ArchiveError) -> String {
    match error {
        ArchiveError::Unavailable => more::CAUSE_NO_DATABASE.text(),
        ArchiveError::NotWritten => more::CAUSE_DATABASE_FULL.text(),
        ArchiveError::Unreadable(count) => text!(more::CauseUnreadableGames { count }),
        ArchiveError::Missing => more::CAUSE_NO_LONGER_STORED.text(),
    }
}

const fn other_kind(kind: FileKind) -> Label {
    match kind {
        FileKind::RichText => more::CAUSE_RICH_TEXT,
        FileKind::Image => more::CAUSE_IMAGE,
        FileKind::Archive => more::CAUSE_ARCHIVE,
        FileKind::Document => more::CAUSE_DOCUMENT,
        FileKind::Recording => more::CAUSE_RECORDING,
        FileKind::WebPage => more::CAUSE_WEB_PAGE,
    }
}

fn damaged(place: Place) -> String {
    match place {
        Place::Header => more::CAUSE_DAMAGED_HEADER.text(),
        Place::StartingTiles => more::CAUSE_DAMAGED_START.text(),
        Place::Move(number) => text!(more::CauseDamagedMove { number }),
        Place::Field(name) => text!(more::CauseDamagedField { name }),
        Place::Cell(cell) => {
            text!(more::CauseDamagedCell {
                row: u32::from(cell.row) + 1,
                column: u32::from(cell.col) + 1
            })
        }
        Place::Character(number) => text!(more::CauseDamagedCharacter { number }),
        Place::Text { line, column } => text!(more::CauseDamagedText { line, column }),
    }
}

fn illegal(error: ReplayError) -> String {
    match error {
        ReplayError::NoTiles => more::CAUSE_NO_TILES.text(),
        ReplayError::TooLong => more::CAUSE_TOO_LONG.text(),
        ReplayError::SlidesNothing(number) => text!(more::CauseSlidesNothing { number }),
        ReplayError::SpawnOffBoard(number) => text!(more::CauseSpawnOffBoard { number }),
        ReplayError::SpawnOnTile(number) => text!(more::CauseSpawnOnTile { number }),
    }
}
