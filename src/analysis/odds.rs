//! Works through the [`Agenda`] with the coach.

use coach::solver::SolveError;
use coach::tutor::Viewpoint;
use coach::{Request, Response};
use game::Board;
use leptos::prelude::*;
use leptos::task::spawn_local;
use study::analysis::agenda::{Agenda, Finding, Job, Problem, Sources};
use study::analysis::exact::Exact;
use study::analysis::spawns::{self, Measure, SpawnMap};
use study::analysis::target::Target;

use crate::browser::worker::CoachError;
use crate::learn::adviser::Adviser;

#[derive(Clone, Copy)]
pub struct Odds {
    coach: Adviser,
    agenda: RwSignal<Agenda>,
    is_working: StoredValue<bool>,
}

impl Odds {
    pub fn new(coach: Adviser) -> Self {
        Self {
            coach,
            agenda: RwSignal::default(),
            is_working: StoredValue::new(false),
        }
    }

    /// Tracked.
    pub fn read<T>(self, read: impl FnOnce(&Agenda) -> T) -> T {
        read(&self.agenda.read())
    }

    /// Tracked.
    pub fn take_answer(self) -> Option<(Target, bool)> {
        self.agenda.track();
        self.agenda.write_untracked().take_answer()
    }

    /// Changes the agenda, and has whatever is then due done.
    pub fn change(self, change: impl FnOnce(&mut Agenda)) {
        change(&mut self.agenda.write());
        if !std::mem::replace(&mut *self.is_working.write_value(), true) {
            spawn_local(self.work());
        }
    }

    async fn work(self) {
        let next_job = || self.agenda.write_untracked().next_job();
        while let Some(job) = next_job() {
            match self.run(job).await {
                Ok(finding) => self.agenda.write().file(finding),
                Err(error) => self.report(job, error),
            }
        }
        self.is_working.set_value(false);
    }

    fn report(self, job: Job, error: CoachError) {
        let is_download = matches!(error, CoachError::Download(_));
        if self.agenda.write().fail(job, is_download) {
            self.coach.report(error, move || self.change(Agenda::retry));
        }
    }

    async fn run(self, job: Job) -> Result<Finding, CoachError> {
        let request = match job {
            Job::Forget => Request::Forget,
            Job::Solve((board, target), limits) => Request::Solve(target.question(&board), limits),
            Job::Continue => Request::Continue,
            Job::LookUp(problem) => {
                return Ok(Finding::Values(problem, self.look_up(problem.0).await?));
            }
            Job::Outlook(board) => {
                return Ok(Finding::Outlook(
                    board,
                    Box::new(self.coach.outlook(board, Viewpoint::Engine).await?),
                ));
            }
            Job::Map(problem @ (slid, target), sources) => {
                let map = SpawnMap::new(&slid, target, self.spawn_chances(problem, sources).await?);
                // A board that has just slid has an empty cell, and so a map.
                return Ok(Finding::Map(problem, map.ok_or(CoachError::Stopped)?));
            }
        };
        match self.coach.ask(request).await? {
            Response::Ready => Ok(Finding::Nothing),
            Response::Working(progress) => Ok(Finding::Working(progress)),
            Response::Solved(..) => Ok(Finding::Solved),
            Response::Unsolved(
                SolveError::TooManyPositions | SolveError::TooMuchMemory | SolveError::OutOfMemory,
            ) => Ok(Finding::TooLarge),
            _ => Err(CoachError::Stopped),
        }
    }

    async fn spawn_chances(
        self,
        (slid, target): Problem,
        sources: Sources,
    ) -> Result<Option<(Measure, Vec<f64>)>, CoachError> {
        let boards = Vec::from_iter(spawns::all(&slid).into_iter().map(|(_, board)| board));
        if sources.solution {
            let mut chances = Vec::new();
            for &board in &boards {
                chances.push(self.look_up(board).await?.map(Exact::best_chance));
            }
            if let Some(chances) = chances.into_iter().collect() {
                return Ok(Some((Measure::ExactChance, chances)));
            }
        }
        if !sources.estimates {
            return Ok(None);
        }
        let Response::Chances(chances) = self
            .coach
            .ask(Request::Chances(boards, target.goal))
            .await?
        else {
            return Err(CoachError::Stopped);
        };
        let chances: Option<_> = chances.into_iter().map(|it| it.map(f64::from)).collect();
        Ok(chances.map(|chances| (Measure::EstimatedChance, chances)))
    }

    async fn look_up(self, board: Board) -> Result<Option<Exact>, CoachError> {
        match self.coach.ask(Request::Values(board)).await? {
            Response::Values(values) => Ok(values.map(Exact)),
            _ => Err(CoachError::Stopped),
        }
    }
}
