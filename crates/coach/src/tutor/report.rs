//! A game's judgements, summed up.

use game::{Board, Direction, Game, Rank};

use super::judgement::{Judgement, Played};
use super::outlook::{Band, MoveOutlook, Outlook};
use super::rating::Rating;
use super::reason::{Fault, Reason};
use super::skill::{Skill, Viewpoint};
use crate::risk::SAME_RISK;

const TURNING_POINTS: usize = 3;

/// Turning points are at least this many moves apart.
const APART: usize = 10;

/// How many marks are played out.
const CANDIDATES: usize = 10;

/// The least chance that a turning point gives up when it is played out.
const LEAST_COST: f32 = 0.06;

/// A mark counts for this share if its goal was made all the same, or if it shows nothing but odds.
/// So the move that spoiled a position comes before the last that could have saved it.
const LESSER: f32 = 0.5;

/// Luck was kind or unkind if the new tiles were this many standard deviations from the usual.
const NOTABLE_LUCK: f32 = 0.85;

/// A move that gave up enough to be pointed out, or whose avoidable risk ended the game.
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
    /// The hint, or for a move that is marked only for its risk, the safest.
    pub better: Direction,
    /// All that the hint would have said.
    pub outlook: Outlook,
}

impl Mark {
    fn new(index: usize, played: &Played, outlook: Outlook) -> Option<Self> {
        let (mut verdict, mut better) = (outlook.of(played.direction)?, outlook.best?);
        if !verdict.is_costly() {
            if outlook.of(better)?.risk + SAME_RISK >= verdict.risk {
                better = outlook
                    .legal()
                    .min_by(|a, b| a.1.risk.total_cmp(&b.1.risk))?
                    .0;
            }
            let risks = [verdict.risk, outlook.of(better)?.risk];
            verdict.reason = Some(Reason::new(Fault::Risk, 0, []).with_amounts(risks));
            if verdict.band == Band::Good {
                verdict.band = Band::Inaccuracy;
            }
        }
        Some(Self {
            index,
            board: played.board,
            played: played.direction,
            verdict,
            better,
            outlook,
        })
    }

    /// Whether it was the hint's own move, whose risk was worth taking.
    pub fn is_fair_gamble(&self) -> bool {
        self.verdict.band == Band::Best
    }

    /// The chance that it gave up, or 0 where none is shown.
    pub fn cost(&self) -> f32 {
        self.chances()
            .map_or(0.0, |[better, played]| better - played)
    }

    fn teaches(&self) -> bool {
        self.verdict
            .reason
            .is_some_and(|it| it.fault != Fault::Risk)
    }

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
    /// Whose chances it gives.
    pub skill: Skill,
    /// After each move, the chance of the goal that the move was played toward.
    pub chances: Vec<Option<f32>>,
    /// Each goal in turn, with the index of the first move toward it.
    pub goals: Vec<(usize, Rank)>,
    /// Every marked move, in the order played.
    pub marks: Vec<Mark>,
    /// Up to three of those, in the order played and at least ten moves apart.
    pub turning_points: Vec<Mark>,
    /// `None` where no chance is known.
    pub luck: Option<Luck>,
}

impl Report {
    /// How many of the marked moves are of this band.
    pub fn marked(&self, band: Band) -> usize {
        let marks = self.marks.iter();
        marks.filter(|mark| mark.verdict.band == band).count()
    }

    /// All but those that are marked only for how the game ended.
    pub fn costly_marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.verdict.is_costly())
    }

    /// How many of the marked moves had this fault.
    pub fn count(&self, fault: Fault) -> usize {
        let blamed = self.marks.iter().filter(|mark| !mark.is_fair_gamble());
        blamed
            .filter(|mark| mark.verdict.reason.is_some_and(|it| it.fault == fault))
            .count()
    }

    /// The fault to work on. `None` if no marked move has one.
    pub fn habit(&self) -> Option<Fault> {
        Fault::to_work_on(|fault| self.count(fault) as u64)
    }

    /// The turning point that gave up most, where a review opens.
    pub fn costliest(&self) -> Option<&Mark> {
        self.turning_points
            .iter()
            .max_by(|a, b| a.cost().total_cmp(&b.cost()))
    }
}

/// A report whose turning points are still to be [played out](super::Tutor::play_out).
pub struct Draft {
    report: Report,
    /// Places among the marks.
    candidates: Vec<usize>,
    /// For a lost game, the first move toward the goal that it never made.
    last_stretch: usize,
}

impl Draft {
    /// From a judgement of each move up to the cursor. `None` unless there is one for each.
    pub fn new(
        game: &Game,
        rating: Rating,
        skill: Skill,
        judgements: &[Judgement],
    ) -> Option<Self> {
        let moves = Some(Played::all_of(game)).filter(|it| it.len() == judgements.len())?;
        let (mut marks, mut goals) = (Vec::new(), Vec::<(usize, Rank)>::new());
        for (index, (played, judgement)) in moves.iter().zip(judgements).enumerate() {
            let goal = Viewpoint::from(skill).goal(&played.board);
            if goals.last().is_none_or(|&(_, last)| last != goal) {
                goals.push((index, goal));
            }
            if let Some(&outlook) = judgement.outlook.as_deref() {
                marks.push(Mark::new(index, played, outlook)?);
            }
        }
        let last_stretch = goals
            .last()
            .filter(|_| !game.board().can_move())
            .map_or(0, |it| it.0);
        let report = Report {
            rating,
            skill,
            chances: judgements.iter().map(|it| it.chance).collect(),
            goals,
            marks,
            turning_points: Vec::new(),
            luck: luck(judgements, game.board()),
        };
        let mut draft = Self {
            report,
            candidates: Vec::new(),
            last_stretch,
        };
        let marks = &draft.report.marks;
        let mut left =
            Vec::from_iter((0..marks.len()).filter(|&it| {
                marks[it].verdict.is_costly() && marks[it].cost() >= LEAST_COST / 2.0
            }));
        while let Some(next) = draft
            .take_weightiest(&mut left)
            .filter(|_| draft.candidates.len() < CANDIDATES)
        {
            draft.candidates.push(next);
        }
        Some(draft)
    }

    pub fn to_play_out(&self) -> Vec<Played> {
        let marks = self
            .candidates
            .iter()
            .map(|&place| &self.report.marks[place]);
        Vec::from_iter(marks.map(|it| Played {
            board: it.board,
            direction: it.played,
            was_fatal: false,
        }))
    }

    /// Takes what came of each of those. A turning point shows these chances in place of the estimates.
    pub fn finish(mut self, played_out: &[Option<[f32; 2]>]) -> Report {
        let mut confirmed = Vec::new();
        for (&place, chances) in self.candidates.iter().zip(played_out) {
            let mark = &mut self.report.marks[place];
            if let Some([better, played]) = chances.filter(|[a, b]| a - b >= LEAST_COST) {
                mark.verdict.chance = Some(played);
                mark.outlook.moves[mark.played.index()] = Some(mark.verdict);
                if let Some(it) = &mut mark.outlook.moves[mark.better.index()] {
                    it.chance = Some(better);
                }
                self.report.chances[mark.index] = Some(played);
                confirmed.push(place);
            }
        }
        while let Some(place) = self.take_weightiest(&mut confirmed) {
            let (mark, chosen) = (self.report.marks[place], &mut self.report.turning_points);
            let is_apart = chosen
                .iter()
                .all(|it| it.index.abs_diff(mark.index) >= APART);
            // Bare odds teach nothing, so only the weightiest may have no more to show.
            if is_apart && chosen.len() < TURNING_POINTS && (mark.teaches() || chosen.is_empty()) {
                chosen.insert(chosen.partition_point(|it| it.index < mark.index), mark);
            }
        }
        self.report
    }

    /// Not a sort, which would add kilobytes to the download.
    fn take_weightiest(&self, places: &mut Vec<usize>) -> Option<usize> {
        let weight = |at: usize| {
            let mark = &self.report.marks[places[at]];
            let shares = [mark.index >= self.last_stretch, mark.teaches()]
                .map(|it| if it { 1.0 } else { LESSER });
            mark.cost() * shares[0] * shares[1]
        };
        let at = (0..places.len()).max_by(|&a, &b| weight(a).total_cmp(&weight(b)))?;
        Some(places.remove(at))
    }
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
