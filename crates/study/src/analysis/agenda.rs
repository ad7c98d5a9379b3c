//! What is known of positions, and what to ask the coach next.
//!
//! The coach gets one short request at a time, always the most urgent. So the board answers while a
//! long question is being solved, and a late answer is only ever filed under its own position.

use coach::solver::{Limits, Progress};
use coach::tutor::Outlook;
use game::Board;
use rustc_hash::{FxHashMap, FxHashSet};

use super::budget;
use super::exact::Exact;
use super::spawns::{Measure, SpawnMap};
use super::target::Target;

pub type Problem = (Board, Target);

/// What the page wants figures for.
#[derive(Clone, Default)]
pub struct Wanted {
    /// The one on the board, and then any whose moves are being checked.
    pub positions: Vec<Problem>,
    /// A board that has slid, for the figures of its new tiles.
    pub slid: Option<Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Forget,
    Solve(Problem, Limits),
    Continue,
    LookUp(Problem),
    Outlook(Board),
    Map(Problem, Sources),
}

/// Where the figures of a [`SpawnMap`] may come from, besides the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sources {
    pub solution: bool,
    pub estimates: bool,
}

/// What a [`Job`] found.
pub enum Finding {
    Nothing,
    Working(Progress),
    Solved,
    TooLarge,
    Values(Problem, Option<Exact>),
    Outlook(Board, Box<Outlook>),
    Map(Problem, SpawnMap),
}

/// The question that the worker has.
#[derive(Clone, Copy)]
struct CurrentProblem {
    problem: Problem,
    is_asked: bool,
    /// `None` once it is solved.
    progress: Option<Progress>,
}

#[derive(Default)]
pub struct Agenda {
    pub wanted: Wanted,
    exact: FxHashMap<Problem, Exact>,
    outlooks: FxHashMap<Board, Outlook>,
    maps: FxHashMap<Problem, SpawnMap>,
    current: Option<CurrentProblem>,
    /// Whether the solution in hand reaches each board that has been looked up in it.
    reached: FxHashMap<Board, bool>,
    too_large: FxHashSet<Problem>,
    /// What Solve was pressed for, until it is answered.
    asked: Option<Problem>,
    /// Its target and whether it was solved, until someone has heard.
    answer: Option<(Target, bool)>,
    should_forget: bool,
    /// The solver may work where a network is missing.
    lacks_estimates: bool,
    lacks_worker: bool,
}

impl Agenda {
    pub fn exact(&self, problem: Problem) -> Option<Exact> {
        self.exact.get(&problem).copied()
    }

    pub fn outlook(&self, problem: Problem) -> Option<Outlook> {
        self.outlooks.get(&as_game(&problem)).copied()
    }

    /// Without the coach, the rules alone give one.
    pub fn map(&self, problem @ (slid, target): Problem) -> Option<SpawnMap> {
        let fallback = || SpawnMap::new(&slid, target, None);
        let known = self.maps.get(&problem).cloned();
        known.or_else(|| self.lacks_worker.then(fallback)?)
    }

    /// Whether the solution in hand answers for a position, and so for all that follow it.
    pub fn covers(&self, (board, target): Problem) -> bool {
        self.solution(target).is_some() && self.reached.get(&board) == Some(&true)
    }

    pub const fn has_failed(&self) -> bool {
        self.lacks_estimates || self.lacks_worker
    }

    /// How far Solve has come, while it runs.
    pub fn progress(&self) -> Option<Progress> {
        let asked = self.asked?;
        let current = self.current.filter(|it| it.is_asked && it.problem == asked);
        Some(current.and_then(|it| it.progress).unwrap_or_default())
    }

    /// The target that Solve was last pressed for, and whether it was solved. It is given once.
    pub const fn take_answer(&mut self) -> Option<(Target, bool)> {
        self.answer.take()
    }

    pub fn solve(&mut self, problem: Problem) {
        self.lacks_worker = false;
        match self.covers(problem) {
            true => self.answer = Some((problem.1, true)),
            false => self.asked = Some(problem),
        }
    }

    pub fn cancel(&mut self) {
        self.should_forget |= self.asked.take().is_some();
    }

    /// Another analysis has opened, and may take the solver.
    pub fn release(&mut self) {
        self.cancel();
        self.retry();
        if let Some(current) = &mut self.current {
            current.is_asked = false;
        }
    }

    /// Frees the memory here, and has the worker free its own.
    pub fn forget(&mut self) {
        *self = Self {
            should_forget: self.current.is_some(),
            ..Self::default()
        };
    }

    /// A job has failed, and nothing of its kind is asked until [`retry`](Self::retry).
    /// Says whether anyone is waiting to hear of it.
    pub fn fail(&mut self, job: Job, is_download: bool) -> bool {
        let is_awaited = !self.wanted.positions.is_empty();
        if matches!(job, Job::Outlook(_) | Job::Map(..)) && is_download && !self.lacks_estimates {
            self.lacks_estimates = is_awaited;
        } else {
            // The worker has gone, and its solution with it.
            (self.current, self.asked) = (None, None);
            self.lacks_worker = is_awaited;
        }
        is_awaited
    }

    pub fn retry(&mut self) {
        (self.lacks_estimates, self.lacks_worker) = (false, false);
        self.maps.retain(|_, map| map.measure != Measure::Risk);
    }

    /// The most urgent job, which counts as begun. Its finding must be filed before the next.
    pub fn next_job(&mut self) -> Option<Job> {
        let running = self.current.filter(|it| it.progress.is_some());
        if self.lacks_worker {
            None
        } else if std::mem::take(&mut self.should_forget) {
            self.current = None;
            Some(Job::Forget)
        } else if let Some(problem) = self.asked
            && !running.is_some_and(|it| it.is_asked && it.problem == problem)
        {
            Some(self.begin(problem, true, Limits::default()))
        } else if let Some(job) = self.due_look_up().or_else(|| self.due_outlook()) {
            Some(job)
        } else if let Some(current) = running {
            // A map waits for a short solution, which makes it exact, but not for a long one.
            Some((self.due_map().filter(|_| current.is_asked)).unwrap_or(Job::Continue))
        } else {
            self.begin_unasked().or_else(|| self.due_map())
        }
    }

    pub fn file(&mut self, finding: Finding) {
        match finding {
            Finding::Nothing => {}
            Finding::Working(progress) => {
                let progress = Some(progress);
                self.current = self.current.map(|current| CurrentProblem {
                    progress,
                    ..current
                });
            }
            Finding::Solved => self.finish(true),
            Finding::TooLarge => self.finish(false),
            Finding::Values(problem, exact) => {
                self.reached.insert(problem.0, exact.is_some());
                self.exact.extend(exact.map(|exact| (problem, exact)));
            }
            Finding::Outlook(board, outlook) => _ = self.outlooks.insert(board, *outlook),
            Finding::Map(problem, map) => _ = self.maps.insert(problem, map),
        }
    }

    fn solution(&self, target: Target) -> Option<CurrentProblem> {
        (self.current).filter(|it| it.progress.is_none() && it.problem.1 == target)
    }

    fn due_look_up(&self) -> Option<Job> {
        let is_due = |(board, target): &Problem| {
            self.solution(*target).is_some() && !self.reached.contains_key(board)
        };
        let mut wanted = self.wanted.positions.iter().copied();
        wanted.find(is_due).map(Job::LookUp)
    }

    fn due_outlook(&self) -> Option<Job> {
        let board = as_game(self.wanted.positions.first()?);
        let is_due = !self.lacks_estimates && !self.outlooks.contains_key(&board);
        is_due.then_some(Job::Outlook(board))
    }

    fn due_map(&self) -> Option<Job> {
        let problem @ (slid, target) = self.wanted.slid?;
        let sources = Sources {
            solution: self.solution(target).is_some(),
            estimates: target.is_natural(&slid) && !self.lacks_estimates,
        };
        (!self.maps.contains_key(&problem)).then_some(Job::Map(problem, sources))
    }

    fn begin_unasked(&mut self) -> Option<Job> {
        let problem @ (board, target) = *self.wanted.positions.first()?;
        // The worker holds one solution, and one that the player waited for is not given up lightly.
        let is_kept =
            (self.solution(target)).is_some_and(|it| it.is_asked || it.problem == problem);
        if is_kept
            || board.highest() == 0
            || self.covers(problem)
            || self.too_large.contains(&problem)
        {
            return None;
        }
        Some(self.begin(problem, false, budget::unasked_limits(&board, target)?))
    }

    fn begin(&mut self, problem: Problem, is_asked: bool, limits: Limits) -> Job {
        self.reached.clear();
        self.current = Some(CurrentProblem {
            problem,
            is_asked,
            progress: Some(Progress::default()),
        });
        Job::Solve(problem, limits)
    }

    fn finish(&mut self, is_solved: bool) {
        let Some(current) = self.current.take() else {
            return;
        };
        if is_solved {
            let progress = None;
            self.current = Some(CurrentProblem {
                progress,
                ..current
            });
            self.maps
                .retain(|_, map| map.measure == Measure::ExactChance);
        } else {
            self.too_large.insert(current.problem);
        }
        if current.is_asked && self.asked == Some(current.problem) {
            (self.asked, self.answer) = (None, Some((current.problem.1, is_solved)));
        }
    }
}

fn as_game((board, target): &Problem) -> Board {
    target.rules.as_game(board, target.goal)
}
