//! Chances and hints.

use coach::tutor::Outlook;
use coach::{Band, Basis, RISK_TURNS};
use game::Direction;

use super::reasons::{self, tile};
use super::{Label, intl, more, sentences, speech, text};

/// An exact chance as a percentage, which is never rounded to 0 or to 100.
pub fn odds(chance: f32) -> String {
    percentage(widen(chance), 1)
}

/// The same for an estimate, which is not worth a decimal.
pub fn estimate(chance: f32) -> String {
    percentage(widen(chance).max(f64::MIN_POSITIVE), 0)
}

/// A sum of certainties comes out a little under 1.
fn widen(chance: f32) -> f64 {
    if chance < 0.999_999 {
        chance.into()
    } else {
        1.0
    }
}

/// The same for the solver's sums, which are far more precise.
pub(super) const CERTAIN: f64 = 0.999_999_999_999;

/// The least share that so many decimals of a percentage can show.
pub(super) fn least_shown(decimals: u8) -> f64 {
    0.1_f64.powi(i32::from(decimals) + 2)
}

/// Never rounded to 0 or to 100.
pub(super) fn percentage(chance: f64, decimals: u8) -> String {
    let least = least_shown(decimals);
    let percent = |share| intl::percent(share, decimals);
    match chance {
        ..=0.0 | CERTAIN.. => percent(chance),
        _ if chance < least / 2.0 => text!(more::OddsUnder {
            percent: percent(least)
        }),
        _ if chance >= 1.0 - least / 2.0 => text!(more::OddsOver {
            percent: percent(1.0 - least)
        }),
        _ => percent(chance),
    }
}

/// How a move compares with the best, or that it is blocked.
pub fn grade(outlook: &Outlook, direction: Direction) -> Label {
    let Some(own) = outlook.of(direction) else {
        return more::MOVE_BLOCKED;
    };
    match own.band {
        Band::Best => more::MOVE_BEST,
        Band::Good if outlook.basis == Basis::Heuristic && own.risk == 0.0 => more::MOVE_SAFE,
        Band::Good => more::MOVE_AS_GOOD,
        Band::Inaccuracy => more::MOVE_WEAKER,
        Band::Mistake => more::MOVE_BAD,
        Band::Blunder => more::MOVE_VERY_BAD,
    }
}

/// `12% risk`, for a move that has one.
pub fn risk(outlook: &Outlook, direction: Direction) -> Option<String> {
    let own = outlook.of(direction).filter(|it| it.risk > 0.0)?;
    Some(text!(more::MoveRisk {
        odds: odds(own.risk)
    }))
}

/// `Left: It keeps the 512 in its corner.`
pub fn hint_reason(outlook: &Outlook) -> Option<String> {
    let best = outlook.best?;
    if reasons::is_any_move_fine(outlook) {
        return Some(more::MERIT_ALL_ALIKE.text());
    }
    // Where no fact tells the hint from all the others, the fault of the nearest weaker one has to do.
    let faulty = outlook
        .legal()
        .filter(|(_, it)| !it.is_nearly_best() && it.reason.is_some());
    let nearest = faulty.min_by(|a, b| a.1.loss.total_cmp(&b.1.loss));
    let is_plain = outlook
        .of(best)
        .is_some_and(|it| it.reason.is_none() && it.chance != Some(1.0));
    let about = |way| {
        let (direction, reason) = (
            speech::direction(way).text(),
            reasons::of_move(outlook, way)?,
        );
        Some(text!(more::HintBecause { direction, reason }))
    };
    let rival = nearest.filter(|_| is_plain).and_then(|(way, _)| about(way));
    Some(sentences(&[about(best)?, rival.unwrap_or_default()]))
}

/// `Hint: left. It keeps the 512 in its corner. Up is weaker. Right is blocked.`, with the chance
/// and any risk of losing.
pub fn hint(outlook: &Outlook, best: Direction) -> String {
    let risk = |way| {
        let own = outlook.of(way).filter(|it| it.risk > 0.0)?;
        Some(text!(more::HintRisk {
            odds: odds(own.risk),
            turns: RISK_TURNS
        }))
    };
    let mut all = vec![text!(more::HintIs {
        direction: best.name()
    })];
    all.extend(reasons::of_move(outlook, best));
    if let Some(chance @ 0.01..1.0) = outlook.of(best).and_then(|it| it.chance) {
        all.push(text!(more::HintChance {
            goal: tile(outlook.goal),
            odds: estimate(chance)
        }));
    }
    all.extend(risk(best));
    for way in Direction::ALL.into_iter().filter(|&way| way != best) {
        all.push(text!(more::HintOtherMove {
            direction: speech::direction(way).text(),
            grade: grade(outlook, way).text(),
        }));
        all.extend(risk(way));
    }
    sentences(&all)
}
