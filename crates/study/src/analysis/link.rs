//! `#analyse=CODE`, with `size`, `goal`, `lock`, `formation` and `view`.

use game::board_code;
use game::frame::View;
use game::untrusted::{excerpt, number};
use game::{Position, Rank, Size, tile_rank, tile_value};
use records::formats::link::{self, LinkError, percent_decode};

use super::rules::Rules;
use super::study::Study;
use super::target::{Aim, LEAST_GOAL, LEAST_LOCK};

const NAMES: [&str; 6] = ["analyse", "size", "view", "goal", "lock", "formation"];
/// The parameters that open a game, which an analysis is not.
const GAMES: [&str; 4] = ["board", "replay", "seed", "race"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// `None` for an empty code, which asks for the analysis that was open last.
    pub study: Option<Study>,
    pub view: Option<View>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("the goal “{0}” is not a tile from 4 up")]
    Goal(String),
    #[error("the lock “{0}” is not a tile from 8 up")]
    Lock(String),
    #[error("the goal is above the lock")]
    GoalAboveLock,
    #[error("“{0}” does not go with analyse")]
    NotAlone(&'static str),
}

/// Reads a fragment, with or without its `#`. As in any link, unknown parameters are passed over.
pub fn read(fragment: &str) -> Result<Link, Error> {
    let values = link::values(fragment, &NAMES)?.map(|value| value.map(percent_decode));
    let [code, size, view, goal, lock, formation] = values.each_ref().map(Option::as_deref);
    if let Some(name) = GAMES.into_iter().find(|name| link::has(fragment, name)) {
        return Err(Error::NotAlone(name));
    }
    let (size, view) = (size.map(link::read_size), view.map(link::read_view));
    let goal = goal.map(|it| rank(it, LEAST_GOAL).ok_or_else(|| excerpt(it)));
    let lock = lock.map(|it| rank(it, LEAST_LOCK).ok_or_else(|| excerpt(it)));
    let (size, view) = (size.transpose()?, view.transpose()?);
    let aim = Aim {
        goal: goal.transpose().map_err(Error::Goal)?,
        lock: lock.transpose().map_err(Error::Lock)?,
    };
    if aim.with_lock(aim.lock) != aim {
        return Err(Error::GoalAboveLock);
    }
    let Some(code) = code.filter(|code| !code.is_empty()) else {
        return Ok(Link { study: None, view });
    };
    let board = board_code::read(code, size).map_err(LinkError::Board)?;
    if board.highest() == 0 {
        return Err(LinkError::EmptyBoard.into());
    }
    let mut study = match formation {
        Some("no") => Study::new(Position { board, score: 0 }, Rules::Usual, aim),
        _ => Study::of_board(board),
    };
    if aim.goal.is_some() {
        study.aim = aim;
    } else if aim.lock.is_some() {
        study.aim = study.aim.with_lock(aim.lock);
    }
    let study = Some(study);
    Ok(Link { study, view })
}

/// The fragment that opens the cursor's position, with the same aim.
pub fn write(study: &Study) -> String {
    let board = study.board();
    let mut fragment = format!("analyse={}", board_code::write(&board));
    if board.size() != Size::CLASSIC {
        fragment += &format!("&size={}", board.size());
    }
    for (name, rank) in [("goal", study.aim.goal), ("lock", study.aim.lock)] {
        if let Some(rank) = rank {
            fragment += &format!("&{name}={}", tile_value(rank));
        }
    }
    if study.lines.rules() != Rules::of(&board) {
        fragment += "&formation=no";
    }
    fragment
}

/// The rank of the tile with this number on it, if that is `least` or more.
pub(super) fn rank(text: &str, least: Rank) -> Option<Rank> {
    tile_rank(number(text)?).filter(|&rank| rank >= least)
}
