//! Gets the figures that the board wants from the coach, and remembers them.
//!
//! One task sends one short request at a time, always the most urgent. So the board answers while a
//! long question is being solved, and a late answer is only ever filed under its own position.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::budget;
use crate::analysis::exact::Exact;
use crate::analysis::spawns::{self, Measure, SpawnMap};
use crate::analysis::target::Target;
use crate::browser::coach::CoachError;
use crate::coach::solver::{Limits, Progress};
use crate::coach::tutor::Outlook;
use crate::coach::{AnalysisRequest, AnalysisResponse};
use crate::game::{Board, Size};
use crate::ui::features::coach::Coach;

pub type Problem = (Board, Target);

#[derive(Clone, Default)]
pub struct Wishes {
    /// The one on the board, and then any whose moves are being checked.
    pub positions: Vec<Problem>,
    /// A board that has slid, for the figures of its new tiles.
    pub slid: Option<Problem>,
}

/// The question that the worker has.
#[derive(Clone, Copy)]
struct Held {
    problem: Problem,
    is_asked: bool,
    /// `None` once it is solved.
    progress: Option<Progress>,
}

enum Job {
    Forget,
    Solve(Held, Limits),
    Continue(Held),
    LookUp(Problem),
    Outlook(Board),
    Map(Problem),
}

#[derive(Default)]
struct State {
    wishes: Wishes,
    exact: FxHashMap<Problem, Exact>,
    outlooks: FxHashMap<Board, Outlook>,
    maps: FxHashMap<Problem, SpawnMap>,
    held: Option<Held>,
    /// Whether the solution in hand reaches each board that has been looked up in it.
    reached: FxHashMap<Board, bool>,
    too_large: FxHashSet<Problem>,
    /// What Solve was pressed for, until it is answered.
    asked: Option<Problem>,
    /// How that ended, until someone has heard: whether it was solved.
    answer: Option<(Problem, bool)>,
    should_forget: bool,
    /// Until Retry, nothing more is asked of that kind. The solver may work where a network is missing.
    lacks_estimates: bool,
    lacks_solver: bool,
    is_working: bool,
}

impl State {
    fn has_solution(&self, target: Target) -> bool {
        (self.held).is_some_and(|it| it.progress.is_none() && it.problem.1 == target)
    }

    /// Whether the solution in hand answers for a position, and so for all that follow it.
    fn covers(&self, (board, target): Problem) -> bool {
        self.has_solution(target) && self.reached.get(&board) == Some(&true)
    }

    fn next_job(&self) -> Option<Job> {
        let solve = |problem, is_asked, limits| {
            let progress = Some(Progress::default());
            Job::Solve(
                Held {
                    problem,
                    is_asked,
                    progress,
                },
                limits,
            )
        };
        let running = self.held.filter(|it| it.progress.is_some());
        let here = self.wishes.positions.first();
        if self.lacks_solver {
            return None;
        } else if self.should_forget {
            return Some(Job::Forget);
        } else if let Some(problem @ (board, target)) = self.asked
            && !running.is_some_and(|it| it.is_asked && it.problem == problem)
        {
            return Some(solve(problem, true, budget::asked_limits(&board, target)));
        }
        let is_due = |(board, target): &&Problem| {
            self.has_solution(*target) && !self.reached.contains_key(board)
        };
        if let Some(&problem) = self.wishes.positions.iter().find(is_due) {
            return Some(Job::LookUp(problem));
        }
        if let Some(board) = here
            .map(as_game)
            .filter(|it| !self.outlooks.contains_key(it))
            && !self.lacks_estimates
        {
            return Some(Job::Outlook(board));
        }
        if let Some(held) = running.filter(|it| !it.is_asked) {
            return Some(Job::Continue(held));
        }
        // The worker holds one solution, and one that the player waited for is not given up lightly.
        if let Some(&problem @ (board, target)) = here.filter(|&&it| !self.covers(it))
            && running.is_none()
            && !(self.has_solution(target)
                && self
                    .held
                    .is_some_and(|it| it.is_asked || it.problem == problem))
            && !self.too_large.contains(&problem)
            && let Some(limits) = budget::unasked_limits(&board, target)
        {
            return Some(solve(problem, false, limits));
        }
        let unmapped = self.wishes.slid.filter(|it| !self.maps.contains_key(it));
        unmapped.map(Job::Map).or(running.map(Job::Continue))
    }

    fn note_work(&mut self, held: Held, response: AnalysisResponse) {
        let is_solved = match response {
            AnalysisResponse::Working(progress) => {
                let progress = Some(progress);
                return self.held = Some(Held { progress, ..held });
            }
            AnalysisResponse::Solved(..) => true,
            _ => false,
        };
        self.held = is_solved.then_some(Held {
            progress: None,
            ..held
        });
        self.reached.clear();
        if is_solved {
            self.maps
                .retain(|_, map| map.measure == Measure::ExactChance);
        } else {
            self.too_large.insert(held.problem);
        }
        if held.is_asked && self.asked == Some(held.problem) {
            self.answer = self.asked.take().map(|problem| (problem, is_solved));
        }
    }
}

fn as_game((board, target): &Problem) -> Board {
    target.rules.as_game(board, target.goal)
}

#[derive(Clone, Copy)]
pub struct Odds {
    coach: Coach,
    state: RwSignal<State>,
}

impl Odds {
    pub fn new(coach: Coach) -> Self {
        let state = RwSignal::default();
        Self { coach, state }
    }

    /// Tracked, like the other readers.
    pub fn exact(self, problem: Problem) -> Option<Exact> {
        self.state.read().exact.get(&problem).copied()
    }

    pub fn outlook(self, problem: Problem) -> Option<Outlook> {
        self.state.read().outlooks.get(&as_game(&problem)).copied()
    }

    /// Without the coach, the rules alone give one.
    pub fn map(self, problem @ (slid, target): Problem) -> Option<SpawnMap> {
        let state = self.state.read();
        let fallback = || SpawnMap::new(&slid, target, None);
        let known = state.maps.get(&problem).cloned();
        known.or_else(|| state.lacks_solver.then(fallback)?)
    }

    pub fn covers(self, problem: Problem) -> bool {
        self.state.read().covers(problem)
    }

    pub fn has_failed(self) -> bool {
        self.state.with(|it| it.lacks_estimates || it.lacks_solver)
    }

    /// How far Solve has come, while it runs.
    pub fn progress(self) -> Option<Progress> {
        let state = self.state.read();
        let held = state
            .held
            .filter(|it| it.is_asked && Some(it.problem) == state.asked);
        (state.asked).map(|_| held.and_then(|it| it.progress).unwrap_or_default())
    }

    /// What Solve was last pressed for, and whether it was solved. It is given once.
    pub fn take_answer(self) -> Option<(Problem, bool)> {
        self.state.track();
        self.state.write_untracked().answer.take()
    }

    pub fn want(self, wishes: Wishes) {
        self.change(|state| state.wishes = wishes);
    }

    pub fn solve(self, problem: Problem) {
        self.change(|state| {
            state.lacks_solver = false;
            match state.covers(problem) {
                true => state.answer = Some((problem, true)),
                false => state.asked = Some(problem),
            }
        });
    }

    pub fn cancel(self) {
        self.change(|state| state.should_forget |= state.asked.take().is_some());
    }

    /// Another position has come, and may take the solver.
    pub fn release(self) {
        self.cancel();
        self.change(|state| {
            (state.lacks_estimates, state.lacks_solver) = (false, false);
            if let Some(held) = &mut state.held {
                held.is_asked = false;
            }
        });
    }

    /// Frees the memory here and in the worker.
    pub fn forget(self) {
        self.change(|state| {
            *state = State {
                should_forget: state.held.is_some(),
                is_working: state.is_working,
                ..State::default()
            }
        });
    }

    fn change(self, change: impl FnOnce(&mut State)) {
        let mut state = self.state.write();
        change(&mut state);
        if !std::mem::replace(&mut state.is_working, true) {
            spawn_local(self.work());
        }
    }

    async fn work(self) {
        while let Some(job) = self.state.with_untracked(State::next_job) {
            let is_estimate = matches!(job, Job::Outlook(_) | Job::Map(_));
            if let Err(error) = self.run(job).await {
                self.fail(error, is_estimate);
            }
        }
        self.state.write_untracked().is_working = false;
    }

    fn fail(self, error: CoachError, is_estimate: bool) {
        let mut state = self.state.write();
        let asked = state.asked;
        // After the board has closed, nobody is waiting.
        let is_awaited = !state.wishes.positions.is_empty();
        if is_estimate && matches!(error, CoachError::Download(_)) && !state.lacks_estimates {
            state.lacks_estimates = is_awaited;
        } else {
            // The worker has gone, and its solution with it.
            (state.held, state.asked, state.should_forget) = (None, None, false);
            state.lacks_solver = is_awaited;
        }
        let retry = move |state: &mut State| {
            (state.lacks_estimates, state.lacks_solver) = (false, false);
            state.asked = (state.asked).or(asked.filter(|it| state.wishes.positions.contains(it)));
            state.maps.retain(|_, map| map.measure != Measure::Risk);
        };
        if is_awaited {
            self.coach.report(error, move || self.change(retry));
        }
    }

    async fn run(self, job: Job) -> Result<(), CoachError> {
        match job {
            Job::Forget => {
                self.state
                    .update(|it| (it.held, it.should_forget) = (None, false));
                self.ask(AnalysisRequest::Forget).await?;
            }
            Job::Solve(held, limits) => {
                let (board, target) = held.problem;
                self.state.write().held = Some(held);
                let request = AnalysisRequest::Solve(target.question(&board), limits);
                let response = self.ask(request).await?;
                self.state.write().note_work(held, response);
            }
            Job::Continue(held) => {
                let response = self.ask(AnalysisRequest::Continue).await?;
                self.state.write().note_work(held, response);
            }
            Job::LookUp(problem @ (board, _)) => {
                let exact = self.look_up(board).await?;
                let mut state = self.state.write();
                state.reached.insert(board, exact.is_some());
                state.exact.extend(exact.map(|exact| (problem, exact)));
            }
            Job::Outlook(board) => {
                let outlook = self.coach.outlook(board).await?;
                self.state.write().outlooks.insert(board, outlook);
            }
            Job::Map(problem @ (slid, target)) => {
                let map = SpawnMap::new(&slid, target, self.spawn_chances(problem).await?);
                // A board that has just slid has an empty cell.
                let map = map.ok_or(CoachError::Stopped)?;
                self.state.write().maps.insert(problem, map);
            }
        }
        Ok(())
    }

    async fn spawn_chances(
        self,
        (slid, target): Problem,
    ) -> Result<Option<(Measure, Vec<f64>)>, CoachError> {
        let boards = Vec::from_iter(spawns::all(&slid).into_iter().map(|(_, board)| board));
        if self.state.read_untracked().has_solution(target) {
            let mut chances = Vec::new();
            for &board in &boards {
                chances.push(self.look_up(board).await?.map(Exact::best_chance));
            }
            if let Some(chances) = chances.into_iter().collect() {
                return Ok(Some((Measure::ExactChance, chances)));
            }
        }
        if !target.is_natural(&slid) || self.state.read_untracked().lacks_estimates {
            return Ok(None);
        }
        let chances = self.coach.chances(boards, target.goal).await?;
        let chances: Option<_> = chances.into_iter().map(|it| it.map(f64::from)).collect();
        Ok(chances.map(|chances| (Measure::EstimatedChance, chances)))
    }

    async fn look_up(self, board: Board) -> Result<Option<Exact>, CoachError> {
        match self.ask(AnalysisRequest::Values(board)).await? {
            AnalysisResponse::Values(values) => Ok(values.map(Exact)),
            _ => Err(CoachError::Stopped),
        }
    }

    async fn ask(self, request: AnalysisRequest) -> Result<AnalysisResponse, CoachError> {
        // The size only chooses a network, and the solver needs none.
        self.coach.analyse(Size::CLASSIC, request).await
    }
}
