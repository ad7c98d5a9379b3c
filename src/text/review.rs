//! A review's findings.

use coach::tutor::{Level, Luck, Mark, Rating, RatingBasis, Report, Skill};
use coach::{Band, Basis};
use game::Rank;

use super::coach::{estimate, odds};
use super::reasons::{self, tile};
use super::{Label, intl, more, sentences, speech, text};

/// `Steady`.
pub const fn level(level: Level) -> Label {
    match level {
        Level::Beginner => more::LEVEL_BEGINNER,
        Level::Casual => more::LEVEL_CASUAL,
        Level::Steady => more::LEVEL_STEADY,
        Level::Strong => more::LEVEL_STRONG,
        Level::Expert => more::LEVEL_EXPERT,
    }
}

/// `Rating 54`, and its level or why it has none.
pub fn rating(Rating { value, basis, .. }: Rating) -> (String, String) {
    let rating = u64::from(value);
    match basis {
        RatingBasis::RiskOnly => (
            text!(more::Safety { rating }),
            more::RATING_RISK_ONLY.text(),
        ),
        RatingBasis::FewMoves => (
            text!(more::Rating { rating }),
            more::RATING_FEW_MOVES.text(),
        ),
        RatingBasis::Full => (
            text!(more::Rating { rating }),
            level(Skill(value).level()).text(),
        ),
    }
}

/// The move that was played, what it did wrong, and what was better.
pub fn mark(mark: &Mark) -> String {
    sentences(&[blame(mark), better(mark)])
}

/// The first two of those. Nothing for a risk that was worth taking.
pub fn blame(mark: &Mark) -> String {
    if mark.is_fair_gamble() {
        return String::new();
    }
    let played = [
        more::MOVE_UP_WAS,
        more::MOVE_DOWN_WAS,
        more::MOVE_LEFT_WAS,
        more::MOVE_RIGHT_WAS,
    ];
    let named = text!(more::GradedMove {
        number: mark.number(),
        direction: played[mark.played.index()].text(),
        fault: mark.verdict.band.name(),
    });
    sentences(&[
        named,
        mark.verdict.reason.map(reasons::fault).unwrap_or_default(),
    ])
}

/// What was better, with at most one pair of figures.
pub fn better(mark: &Mark) -> String {
    let [direction, played] = [mark.better, mark.played].map(|way| speech::direction(way).text());
    match mark.chances() {
        _ if mark.is_fair_gamble() => {
            let gamble = text!(more::FairGamble {
                number: mark.number(),
                odds: odds(mark.verdict.risk)
            });
            sentences(&[gamble, text!(more::BetterByRisk { direction })])
        }
        Some(chances) => {
            let out_of = |games: u8| (chances.map(|it| (it * f32::from(games) + 0.5) as u8), games);
            let ([more, fewer], games) = Some(out_of(10))
                .filter(|([a, b], _)| a != b)
                .unwrap_or(out_of(100));
            text!(more::BetterInGames {
                goal: tile(mark.outlook.goal),
                more,
                fewer,
                games,
                direction,
                played
            })
        }
        None if mark.outlook.basis == Basis::Heuristic || !mark.verdict.is_costly() => {
            text!(more::BetterByRisk { direction })
        }
        None => text!(more::BetterByPoints {
            direction,
            percent: estimate(mark.verdict.given_up)
        }),
    }
}

pub fn chance_here(goal: Rank, chance: f32) -> String {
    text!(more::ChanceHere {
        goal: tile(goal),
        odds: estimate(chance)
    })
}

/// What the graph shows.
pub fn graph(report: &Report) -> String {
    match report.goals[..] {
        [(_, goal)] => text!(more::GraphOfGoal { goal: tile(goal) }),
        _ => more::GRAPH_OF_GOALS.text(),
    }
}

/// Of the game as a whole. `is_lost` if it has no move left.
pub fn overview(report: &Report, is_lost: bool) -> String {
    match report.costliest() {
        _ if report.chances.is_empty() => more::REVIEW_UNPLAYED.text(),
        Some(costliest) if is_lost => text!(more::ReviewLost {
            number: costliest.number()
        }),
        Some(_) => String::new(),
        None if report.marks.is_empty() && !is_lost => more::REVIEW_FAULTLESS.text(),
        None => {
            let fault = report.habit().filter(|_| is_lost).map(reasons::fault_name);
            let cause = fault.map(|it| text!(more::ReviewWornDown { fault: it.text() }));
            sentences(&[
                more::REVIEW_NO_TURNING_POINT.text(),
                cause.unwrap_or_default(),
            ])
        }
    }
}

pub fn luck(report: &Report) -> Option<String> {
    let label = match report.luck? {
        Luck::Kind => more::LUCK_KIND,
        Luck::Even => more::LUCK_EVEN,
        Luck::Unkind => more::LUCK_UNKIND,
    };
    Some(label.text())
}

/// `None` if there is no move, or if the marked ones have no fault that can be named.
pub fn habit(report: &Report) -> Option<String> {
    let is_faultless = report.marks.iter().all(Mark::is_fair_gamble) && !report.chances.is_empty();
    let level = report.rating.level().unwrap_or(report.skill.level());
    let habit = report.habit().map(|fault| reasons::habit(fault, level));
    Some(habit.or(is_faultless.then_some(more::HABIT_NONE))?.text())
}

/// `1 blunder, 2 mistakes, 5 inaccuracies`.
pub fn tally(report: &Report) -> String {
    intl::list(&[
        text!(more::Blunders {
            count: report.marked(Band::Blunder)
        }),
        text!(more::Mistakes {
            count: report.marked(Band::Mistake)
        }),
        text!(more::Inaccuracies {
            count: report.marked(Band::Inaccuracy)
        }),
    ])
}

/// The whole review in a breath, and then the turning point that it opens on.
pub fn summary(report: &Report, is_lost: bool) -> String {
    let (figure, level) = rating(report.rating);
    let figures = intl::list(&[figure, level]);
    let opening = report.costliest().map(mark);
    sentences(&[
        text!(more::ReviewDone { figures }),
        opening.unwrap_or_else(|| overview(report, is_lost)),
    ])
}
