//! `#analyse=CODE`, with `size`, `goal`, `lock`, `formation` and `view`.

use super::rules::Rules;
use super::study::Study;
use super::target::{Aim, LEAST_GOAL, LEAST_LOCK};
use crate::formats::link::{LinkError, percent_decode};
use crate::formats::{board_code, excerpt, number};
use crate::frame::View;
use crate::game::{MAX_RANK, Position, Rank, Size, tile_value};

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
    let value = |name| value(fragment, name);
    for name in GAMES {
        if value(name)?.is_some() {
            return Err(Error::NotAlone(name));
        }
    }
    let size = value("size")?.map(|it| it.parse().map_err(|_| LinkError::Size(excerpt(&it))));
    let view = value("view")?.map(|it| view(&it).ok_or_else(|| LinkError::View(excerpt(&it))));
    let goal = value("goal")?.map(|it| rank(&it, LEAST_GOAL).ok_or_else(|| excerpt(&it)));
    let lock = value("lock")?.map(|it| rank(&it, LEAST_LOCK).ok_or_else(|| excerpt(&it)));
    let (size, view) = (size.transpose()?, view.transpose()?);
    let aim = Aim {
        goal: goal.transpose().map_err(Error::Goal)?,
        lock: lock.transpose().map_err(Error::Lock)?,
    };
    if aim.with_lock(aim.lock) != aim {
        return Err(Error::GoalAboveLock);
    }
    let Some(code) = value("analyse")?.filter(|code| !code.is_empty()) else {
        return Ok(Link { study: None, view });
    };
    let board = board_code::read(&code, size).map_err(LinkError::Board)?;
    if board.highest() == 0 {
        return Err(LinkError::EmptyBoard.into());
    }
    let mut study = match value("formation")?.as_deref() {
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

fn value(fragment: &str, name: &str) -> Result<Option<String>, LinkError> {
    let parameters = fragment.strip_prefix('#').unwrap_or(fragment).split('&');
    let mut values = parameters.filter_map(|parameter| {
        let (found, value) = parameter.split_once('=').unwrap_or((parameter, ""));
        found.eq_ignore_ascii_case(name).then_some(value)
    });
    match (values.next(), values.next()) {
        (value, None) => Ok(value.map(percent_decode)),
        _ => Err(LinkError::Repeated(name.to_owned())),
    }
}

fn view(name: &str) -> Option<View> {
    let mut views = [View::Flat, View::Blocks].into_iter();
    views.find(|view| view.name().eq_ignore_ascii_case(name))
}

/// The rank of the tile with this number on it, if that is `least` or more.
pub(super) fn rank(text: &str, least: Rank) -> Option<Rank> {
    let value = number(text)?;
    (least..=MAX_RANK).find(|&rank| tile_value(rank) == value)
}
