//! The analysis board's figures and findings.

use coach::tutor::Outlook;
use coach::{Band, RISK_TURNS};
use game::Direction;
use study::analysis::comparison::Comparison;
use study::analysis::exact::{Check, Tally};
use study::analysis::rules::Rules;
use study::analysis::spawns::Measure;
use study::analysis::stored::ReadError;
use study::analysis::study::{Deadlock, Study};
use study::analysis::target::{Outcome, Target};

use super::coach::{CERTAIN, estimate, least_shown, percentage};
use super::{Label, intl, more, sentences, speech, text};

/// Perfect play often turns on the fifth or sixth digit.
const EXACT_DECIMALS: u8 = 4;

/// An estimate is not worth a decimal.
pub fn chance(chance: f64, is_exact: bool) -> String {
    match is_exact {
        true => percentage(chance, EXACT_DECIMALS),
        false => estimate(chance as f32),
    }
}

/// The figure of a new tile, in full.
pub fn figure(figure: f64, measure: Measure) -> String {
    match measure {
        Measure::Risk => text!(more::MoveRisk {
            odds: percentage(figure, 1)
        }),
        _ => chance(figure, measure == Measure::ExactChance),
    }
}

/// Without words, to fit in a cell.
pub fn short_chance(chance: f64, decimals: u8) -> String {
    let least = least_shown(decimals);
    let shown = match chance {
        ..=0.0 | CERTAIN.. => chance,
        _ => chance.clamp(least, 1.0 - least),
    };
    intl::percent(shown, decimals)
}

pub const fn grade(band: Band, is_exact: bool) -> Label {
    match band {
        Band::Best => more::MOVE_BEST,
        Band::Good if is_exact => more::MOVE_WEAKER,
        Band::Good => more::MOVE_AS_GOOD,
        Band::Inaccuracy => more::MOVE_WEAKER,
        Band::Mistake => more::MOVE_BAD,
        Band::Blunder => more::MOVE_VERY_BAD,
    }
}

/// What is said of one move. A part that is not known is empty.
#[derive(Clone, Default, PartialEq)]
pub struct MoveText {
    pub chance: String,
    pub grade: String,
    pub risk: String,
    pub reason: String,
}

impl MoveText {
    pub fn new(comparison: &Comparison, outlook: Option<&Outlook>, direction: Direction) -> Self {
        let (is_exact, tile) = (comparison.is_exact, speech::cell(comparison.target.goal));
        let Some(it) = comparison.of(direction) else {
            let grade = more::MOVE_BLOCKED.text();
            return Self {
                grade,
                ..Self::default()
            };
        };
        let risk = (it.risk > 0.0).then(|| figure(it.risk.into(), Measure::Risk));
        let reason = match it.outcome {
            Some(Outcome::MakesGoal) => Some(text!(more::AnalysisMakes { tile })),
            Some(Outcome::ShiftsLock) => Some(more::ANALYSIS_SHIFTS_LOCK.text()),
            None => (outlook.filter(|_| it.has_reason))
                .and_then(|outlook| super::reasons::of_move(outlook, direction)),
        };
        Self {
            chance: (it.chance.map(|it| chance(it, is_exact))).unwrap_or_default(),
            grade: (it.band.map(|it| grade(it, is_exact).text())).unwrap_or_default(),
            risk: risk.unwrap_or_default(),
            reason: reason.unwrap_or_default(),
        }
    }

    /// `Left, 93%, best, 2% risk.`, and the reason.
    pub fn spoken(self, direction: Direction) -> String {
        let name = speech::direction(direction).text();
        let mut facts = vec![name, self.chance, self.grade, self.risk];
        facts.retain(|it| !it.is_empty());
        sentences(&[as_sentence(intl::list(&facts)), self.reason])
    }
}

/// With the language's full stop.
pub fn as_sentence(words: String) -> String {
    text!(more::AnalysisSentence { words })
}

pub fn heading(target: Target) -> String {
    text!(more::AnalysisChanceOf {
        tile: speech::cell(target.goal)
    })
}

/// Whether the chances are exact, estimated or missing.
pub fn basis(comparison: &Comparison) -> Label {
    match (comparison.is_exact, comparison.has_chances()) {
        (true, _) => more::ANALYSIS_EXACT,
        (false, true) => more::ANALYSIS_ESTIMATE,
        (false, false) => more::ANALYSIS_NO_ESTIMATE,
    }
}

/// The lock and the rules, unless they are the usual ones.
pub fn conditions(target: Target) -> String {
    let lock = target.lock.map(speech::cell);
    let lock = lock.map(|tile| text!(more::AnalysisLocked { tile }));
    let rules = (target.rules == Rules::Formation).then(|| more::ANALYSIS_FORMATION.text());
    sentences(&[lock.unwrap_or_default(), rules.unwrap_or_default()])
}

pub fn offer(target: Target) -> String {
    let goal = speech::cell(target.goal);
    match target.lock.map(speech::cell) {
        Some(lock) => text!(more::AnalysisOfferLocked { goal, lock }),
        None => text!(more::AnalysisOffer { goal }),
    }
}

pub const fn deadlock(deadlock: Deadlock) -> Label {
    match deadlock {
        Deadlock::NoTiles => more::ANALYSIS_NO_TILES,
        Deadlock::NoMove => more::ANALYSIS_NO_MOVE,
    }
}

/// How the line has ended at the cursor. Nothing if it goes on.
pub fn ending(study: &Study) -> String {
    let outcome = study.outcome().map(|(outcome, target)| match outcome {
        Outcome::MakesGoal => text!(more::AnalysisMade {
            tile: speech::cell(target.goal)
        }),
        Outcome::ShiftsLock => more::ANALYSIS_SHIFTED_LOCK.text(),
    });
    let stuck = study.deadlock().map(|it| deadlock(it).text());
    sentences(&[outcome.unwrap_or_default(), stuck.unwrap_or_default()])
}

pub fn check(check: Check) -> String {
    let direction = speech::direction(check.played).text();
    match check.is_perfect() {
        true => text!(more::AnalysisPerfect { direction }),
        false => text!(more::AnalysisImperfect {
            direction,
            chance: chance(check.chance, true),
            best: speech::direction(check.best).text(),
            bestchance: chance(check.best_chance, true),
        }),
    }
}

pub fn tally(
    Tally {
        moves,
        perfect,
        kept,
    }: Tally,
) -> String {
    let kept = percentage(kept, 2);
    text!(more::AnalysisTally {
        perfect,
        moves,
        kept
    })
}

/// What the figures in the empty cells are.
pub fn measure(measure: Measure, target: Target) -> String {
    let tile = speech::cell(target.goal);
    match measure {
        Measure::ExactChance => text!(more::AnalysisMapExact { tile }),
        Measure::EstimatedChance => text!(more::AnalysisMapEstimate { tile }),
        Measure::Risk => text!(more::AnalysisMapRisk { turns: RISK_TURNS }),
    }
}

pub fn trouble(trouble: ReadError) -> String {
    match trouble {
        ReadError::Newer => more::ANALYSIS_NEWER.text(),
        ReadError::Damaged(line) => text!(more::AnalysisDamaged { line }),
    }
}
