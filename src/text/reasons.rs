//! Why a move is good or bad, and what to do about a fault.

use coach::tutor::{Fault, Level, MoveOutlook, Outlook, Reason};
use coach::{Basis, RISK_TURNS};
use game::{Direction, Rank, tile_value};

use super::coach::{estimate, odds};
use super::{Label, more, text};

/// A tile's number, which is never grouped.
pub(super) fn tile(rank: Rank) -> String {
    tile_value(rank).to_string()
}

/// A sentence in which "it" is the move: what the best does right, or what another does wrong.
pub fn of_move(outlook: &Outlook, direction: Direction) -> Option<String> {
    let own = outlook.of(direction)?;
    match outlook.best == Some(direction) {
        true => Some(of_best(outlook, own)),
        false => own.reason.map(fault),
    }
}

fn of_best(outlook: &Outlook, own: MoveOutlook) -> String {
    let goal = tile(outlook.goal);
    match (own.reason, own.chance) {
        _ if outlook.legal().count() == 1 => more::MERIT_ONLY_MOVE.text(),
        (_, Some(1.0)) => text!(more::MeritMakesGoal { goal }),
        (Some(reason), _) => merit(reason),
        _ if outlook.basis == Basis::Heuristic => more::MERIT_SAFEST.text(),
        _ if is_any_move_fine(outlook) => more::MERIT_ALL_ALIKE.text(),
        (_, Some(chance @ 0.01..)) => text!(more::MeritChance {
            goal,
            odds: estimate(chance)
        }),
        _ => more::MERIT_POINTS.text(),
    }
}

/// Whether there is a choice, and nothing to say for any move of it.
pub(super) fn is_any_move_fine(outlook: &Outlook) -> bool {
    let is_plain =
        |own: MoveOutlook| own.is_nearly_best() && own.reason.is_none() && own.chance != Some(1.0);
    let is_judged = outlook.basis != Basis::Heuristic;
    is_judged && outlook.legal().count() > 1 && outlook.legal().all(|(_, own)| is_plain(own))
}

fn line(reason: Reason) -> &'static str {
    if reason.is_column() { "column" } else { "row" }
}

pub(super) fn fault(reason: Reason) -> String {
    let (tile, [own, other]) = (tile(reason.tile), reason.amounts);
    match reason.fault {
        Fault::LeftCorner => text!(more::FaultLeftCorner { tile }),
        Fault::ForcedOut => text!(more::FaultForcedOut {
            tile,
            odds: odds(own)
        }),
        Fault::OpenedRow => text!(more::FaultOpenedRow {
            tile,
            line: line(reason)
        }),
        Fault::MissedChain => text!(more::FaultMissedChain { tile }),
        Fault::BuriedTile => text!(more::FaultBuriedTile { tile }),
        Fault::SplitPair => text!(more::FaultSplitPair { tile }),
        Fault::MissedCorner => text!(more::FaultMissedCorner { tile }),
        Fault::LessRoom => text!(more::FaultLessRoom {
            count: own as u64,
            most: other as u64
        }),
        Fault::NoMerge => more::FAULT_NO_MERGE.text(),
        Fault::Risk => text!(more::FaultRisk {
            turns: RISK_TURNS,
            odds: odds(own),
            other: odds(other)
        }),
    }
}

/// The same with no figures, to be taken in at a glance.
pub fn plain_fault(reason: Reason) -> String {
    match reason.fault {
        Fault::ForcedOut => text!(more::PuzzleForcedOut {
            tile: tile(reason.tile)
        }),
        Fault::LessRoom | Fault::Risk => more::FAULT_CROWDED.text(),
        _ => fault(reason),
    }
}

fn merit(reason: Reason) -> String {
    let (tile, [other, own]) = (tile(reason.tile), reason.amounts);
    match reason.fault {
        Fault::LeftCorner => text!(more::MeritLeftCorner { tile }),
        Fault::ForcedOut => text!(more::MeritForcedOut { tile }),
        Fault::OpenedRow => text!(more::MeritOpenedRow {
            tile,
            line: line(reason)
        }),
        Fault::MissedChain => text!(more::MeritMissedChain { tile }),
        Fault::BuriedTile => text!(more::MeritBuriedTile { tile }),
        Fault::SplitPair => text!(more::MeritSplitPair { tile }),
        Fault::MissedCorner => text!(more::MeritMissedCorner { tile }),
        Fault::LessRoom | Fault::NoMerge => more::MERIT_NO_MERGE.text(),
        Fault::Risk => text!(more::MeritRisk {
            turns: RISK_TURNS,
            odds: odds(own),
            other: odds(other)
        }),
    }
}

/// `Leaving the corner`.
pub const fn fault_name(fault: Fault) -> Label {
    match fault {
        Fault::LeftCorner => more::NAME_LEFT_CORNER,
        Fault::ForcedOut => more::NAME_FORCED_OUT,
        Fault::OpenedRow => more::NAME_OPENED_ROW,
        Fault::MissedChain => more::NAME_MISSED_CHAIN,
        Fault::BuriedTile => more::NAME_BURIED_TILE,
        Fault::SplitPair => more::NAME_SPLIT_PAIR,
        Fault::MissedCorner => more::NAME_MISSED_CORNER,
        Fault::LessRoom => more::NAME_LESS_ROOM,
        Fault::NoMerge => more::NAME_NO_MERGE,
        Fault::Risk => more::NAME_RISK,
    }
}

/// The habit that cures a fault. A strong player knows the rules of thumb, and has to look further.
pub fn habit(fault: Fault, level: Level) -> Label {
    use Fault::*;
    match fault {
        LeftCorner | ForcedOut | OpenedRow | MissedCorner if level >= Level::Strong => {
            more::HABIT_STRONG_CORNER
        }
        MissedChain | BuriedTile | SplitPair if level >= Level::Strong => more::HABIT_STRONG_ORDER,
        LessRoom | NoMerge | Risk if level >= Level::Strong => more::HABIT_STRONG_ROOM,
        LeftCorner => more::HABIT_LEFT_CORNER,
        ForcedOut => more::HABIT_FORCED_OUT,
        OpenedRow => more::HABIT_OPENED_ROW,
        MissedChain => more::HABIT_MISSED_CHAIN,
        BuriedTile => more::HABIT_BURIED_TILE,
        SplitPair => more::HABIT_SPLIT_PAIR,
        MissedCorner => more::HABIT_MISSED_CORNER,
        LessRoom => more::HABIT_LESS_ROOM,
        NoMerge => more::HABIT_NO_MERGE,
        Risk => more::HABIT_RISK,
    }
}
