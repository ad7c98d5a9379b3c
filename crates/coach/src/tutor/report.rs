//! A game's judgements, summed up.

use game::{Board, Direction, Game, Rank};

use super::judgement::Judgement;
use super::outlook::{MoveOutlook, Outlook};
use super::rating::{Level, Rating};
use super::reason::Fault;
use crate::goal::Goal;
use crate::{Band, moves_to_grade};

const TURNING_POINTS: usize = 3;

/// Turning points are at least this many moves apart.
const APART: usize = 10;

/// How many marks a deeper search looks at.
const CANDIDATES: usize = 10;

/// A bad move from which the chance never came back counts this many times as much.
const LASTING: f32 = 3.0;

/// Luck was kind or unkind if the new tiles were this many standard deviations from the usual.
const NOTABLE_LUCK: f32 = 0.85;

/// A move that gave up enough to be pointed out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// How many moves came before it. [`Game::seek`] to this shows its board.
    pub index: usize,
    /// The board that it was played on.
    pub board: Board,
    /// The move that was made.
    pub played: Direction,
    /// What the tutor made of that move.
    pub verdict: MoveOutlook,
    /// The move that a hint would have given.
    pub better: Direction,
    /// All that the hint would have said.
    pub outlook: Outlook,
}

impl Mark {
    /// Its number for the player, counted from 1.
    pub const fn number(&self) -> u64 {
        self.index as u64 + 1
    }

    /// The chances of the goal after the better move and after the one played. `None` unless they
    /// are far enough apart to show what was wrong.
    pub fn chances(&self) -> Option<[f32; 2]> {
        let (better, played) = (self.outlook.of(self.better)?.chance?, self.verdict.chance?);
        (better - played >= 0.015).then_some([better, played])
    }
}

/// How the new tiles fell, beside how they fall on average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// Better.
    Kind,
    /// About so.
    Even,
    /// Worse.
    Unkind,
}

impl Luck {
    /// `kind`, `even` or `unkind`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Kind => "kind",
            Self::Even => "even",
            Self::Unkind => "unkind",
        }
    }
}

/// What there is to learn from a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// How well it was played.
    pub rating: Rating,
    /// After each move, the chance of the goal that the move was played toward.
    pub chances: Vec<Option<f32>>,
    /// Each goal in turn, with the index of the first move toward it.
    pub goals: Vec<(usize, Rank)>,
    /// Every marked move, in the order played.
    pub marks: Vec<Mark>,
    /// Up to three of those, in the order played and at least ten moves apart.
    pub turning_points: Vec<Mark>,
    /// The fault that is most worth working on. `None` if no fault was found.
    pub habit: Option<Fault>,
    /// `None` where no chance is known.
    pub luck: Option<Luck>,
}

impl Report {
    /// How many of the marked moves are of this band.
    pub fn marked(&self, band: Band) -> usize {
        let marks = self.marks.iter();
        marks.filter(|mark| mark.verdict.band == band).count()
    }

    /// How many of the marked moves had this fault.
    pub fn count(&self, fault: Fault) -> usize {
        let reasons = self.marks.iter().filter_map(|mark| mark.verdict.reason);
        reasons.filter(|reason| reason.fault == fault).count()
    }
}

/// A report whose turning points are still to be [confirmed](super::Tutor::confirms).
pub struct Draft {
    report: Report,
    /// The weightiest first.
    candidates: Vec<Mark>,
}

impl Draft {
    /// From the judgements of [`moves_to_grade`]. `None` unless there is one for each.
    pub fn new(game: &Game, judgements: &[Judgement]) -> Option<Self> {
        if judgements.len() != game.played().len() {
            return None;
        }
        let (mut marks, mut goals) = (Vec::new(), Vec::<(usize, Rank)>::new());
        for (index, ((board, played), judgement)) in
            moves_to_grade(game).zip(judgements).enumerate()
        {
            let goal = Goal::of(&board).rank;
            if goals.last().is_none_or(|&(_, last)| last != goal) {
                goals.push((index, goal));
            }
            if let Some(&outlook) = judgement.outlook.as_deref() {
                marks.push(Mark {
                    index,
                    board,
                    played,
                    verdict: outlook.of(played)?,
                    better: outlook.best?,
                    outlook,
                });
            }
        }
        let candidates = candidates(&marks, judgements);
        let rating = Rating::of(judgements);
        let report = Report {
            rating,
            chances: judgements.iter().map(|it| it.chance).collect(),
            goals,
            marks,
            turning_points: Vec::new(),
            habit: habit(judgements, rating),
            luck: luck(judgements, game.board()),
        };
        Some(Self { report, candidates })
    }

    /// The moves to confirm, each with the board that it was played on.
    pub fn to_confirm(&self) -> Vec<(Board, Direction)> {
        let candidates = self.candidates.iter();
        candidates.map(|mark| (mark.board, mark.played)).collect()
    }

    /// Takes whether each of those was confirmed.
    pub fn finish(mut self, confirmed: &[bool]) -> Report {
        let chosen = &mut self.report.turning_points;
        for (mark, &is_confirmed) in self.candidates.into_iter().zip(confirmed) {
            let is_apart = chosen
                .iter()
                .all(|it| it.index.abs_diff(mark.index) >= APART);
            if is_confirmed && is_apart && chosen.len() < TURNING_POINTS {
                chosen.insert(chosen.partition_point(|it| it.index < mark.index), mark);
            }
        }
        self.report
    }
}

/// By insertion, since a library sort would add kilobytes to the download.
fn candidates(marks: &[Mark], judgements: &[Judgement]) -> Vec<Mark> {
    let mut weightiest = Vec::<(f32, Mark)>::new();
    let (mut later, mut best_later) = (judgements.len(), 0.0_f32);
    for mark in marks
        .iter()
        .rev()
        .filter(|it| !judgements[it.index].was_lost)
    {
        let since = judgements[mark.index..later].iter();
        best_later = since.filter_map(|it| it.chance).fold(best_later, f32::max);
        later = mark.index;
        let offered = mark.outlook.of(mark.better).and_then(|it| it.chance);
        // In points of chance, so that a large share of a small chance does not come first.
        let cost = mark
            .chances()
            .map_or(mark.verdict.loss / 20.0, |[better, played]| better - played);
        let is_lasting = offered.is_some_and(|offered| best_later < offered);
        let weight = if is_lasting { LASTING * cost } else { cost };
        let place = weightiest.partition_point(|&(kept, _)| kept > weight);
        weightiest.insert(place, (weight, *mark));
        weightiest.truncate(CANDIDATES);
    }
    weightiest.into_iter().map(|(_, mark)| mark).collect()
}

fn habit(judgements: &[Judgement], rating: Rating) -> Option<Fault> {
    // Whoever keeps no corner makes every other fault for want of one.
    let out_of_corner = judgements.iter().filter(|it| it.is_out_of_corner).count();
    let is_learning = rating.level().is_some_and(|level| level <= Level::Casual);
    if is_learning && 2 * out_of_corner > judgements.len() {
        return Some(Fault::LeftCorner);
    }
    // A habit is what happens often, so one disaster counts for no more than a few slips.
    let weight = |fault| {
        let faulty = judgements.iter().filter(|it| it.fault == Some(fault));
        let weight: f32 = faulty.map(|it| it.loss.min(0.2)).sum();
        // A crowded board comes of the other faults, so it is the last thing to work on.
        match fault {
            Fault::Risk | Fault::LessRoom | Fault::NoMerge => weight / 4.0,
            _ => weight,
        }
    };
    let weights = Fault::ALL.iter().map(|&fault| (fault, weight(fault)));
    let found = weights.filter(|&(_, weight)| weight > 0.0);
    Some(found.max_by(|a, b| a.1.total_cmp(&b.1))?.0)
}

fn luck(judgements: &[Judgement], last_board: &Board) -> Option<Luck> {
    let after = judgements.iter().skip(1).map(|it| Some(it.spawns?.last));
    let after = after.chain([(!last_board.can_move()).then_some(0.0)]);
    let expected = judgements.iter().map(|it| it.spawns?.next);
    let known = expected
        .zip(after)
        .filter_map(|(expected, after)| expected.zip(after));
    let (gain, variance) = known.fold((0.0, 0.0), |(gain, total), ((mean, variance), after)| {
        (gain + after - mean, total + variance)
    });
    // Until the new tiles could have moved the chance by a few points, there is no luck to speak of.
    let notable = (NOTABLE_LUCK * f32::sqrt(variance)).max(0.05);
    let luck = match gain {
        _ if gain > notable => Luck::Kind,
        _ if gain < -notable => Luck::Unkind,
        _ => Luck::Even,
    };
    judgements
        .iter()
        .any(|it| it.spawns.is_some())
        .then_some(luck)
}
