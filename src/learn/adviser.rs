//! The worker that hints, autoplay, reviews and the analysis board share.

use std::rc::Rc;

use coach::tutor::{self, Judgement, Outlook, TutorRequest, TutorResponse};
use coach::{Advice, AnalysisRequest, AnalysisResponse, Effort, Request, Response, network_file};
use futures::lock::Mutex;
use game::{Board, Direction, Rank};
use leptos::prelude::*;

use crate::browser::worker::{CoachError, CoachWorker, Question};
use crate::shell::context::{Feature, need};
use crate::shell::notices::{Action, Notices, Topic};
use crate::text::{self, more};

/// Starts the worker on first use, and again after a failure.
#[derive(Clone, Copy)]
pub struct Adviser {
    notices: Notices,
    worker: StoredValue<Rc<Mutex<Option<CoachWorker>>>, LocalStorage>,
}

impl Feature for Adviser {
    fn attach() -> Self {
        Self::new(need())
    }
}

impl Adviser {
    fn new(notices: Notices) -> Self {
        let worker = StoredValue::new_local(Rc::default());
        Self { notices, worker }
    }

    /// Lends a coach with a worker of its own, which ends with the work.
    pub async fn with_another<T>(self, work: impl AsyncFnOnce(Self) -> T) -> T {
        let other = Self::new(self.notices);
        let outcome = work(other).await;
        other.worker.dispose();
        outcome
    }

    /// For playing: it aims at points, and needs the large network on 4x4.
    pub async fn advise(self, board: Board, effort: Effort) -> Result<Advice, CoachError> {
        let files = Vec::from_iter(network_file(board.size()));
        match self.ask(&files, Request::Advise(board, effort)).await? {
            Response::Advice(advice) => Ok(advice),
            _ => Err(CoachError::Stopped),
        }
    }

    /// For the solver, which needs no network.
    pub async fn analyse(self, request: AnalysisRequest) -> Result<AnalysisResponse, CoachError> {
        self.ask(&[], request).await
    }

    pub async fn outlook(self, board: Board) -> Result<Outlook, CoachError> {
        match self.consult(TutorRequest::Outlook(board)).await? {
            TutorResponse::Outlook(outlook) => Ok(*outlook),
            _ => Err(CoachError::Stopped),
        }
    }

    /// Each position's chance of the goal, before its move.
    pub async fn chances(
        self,
        boards: Vec<Board>,
        goal: Rank,
    ) -> Result<Vec<Option<f32>>, CoachError> {
        match self.consult(TutorRequest::Chances(boards, goal)).await? {
            TutorResponse::Chances(chances) => Ok(chances),
            _ => Err(CoachError::Stopped),
        }
    }

    pub async fn judge(self, moves: Vec<(Board, Direction)>) -> Result<Vec<Judgement>, CoachError> {
        match self.consult(TutorRequest::Judge(moves)).await? {
            TutorResponse::Judgements(judgements) => Ok(judgements),
            _ => Err(CoachError::Stopped),
        }
    }

    pub async fn confirm(self, moves: Vec<(Board, Direction)>) -> Result<Vec<bool>, CoachError> {
        match self.consult(TutorRequest::Confirm(moves)).await? {
            TutorResponse::Confirmed(confirmed) => Ok(confirmed),
            _ => Err(CoachError::Stopped),
        }
    }

    /// Tells the player of a failure until the coach next answers, and offers to try again.
    pub fn report(self, error: CoachError, retry: impl Fn() + 'static) {
        let action = match error {
            CoachError::Download(failure) => Action::after(failure, retry),
            _ => Action::new(text::RETRY, retry),
        };
        self.notices
            .say(Topic::Coach, Self::message(error), Some(action));
    }

    pub fn message(error: CoachError) -> text::Label {
        match error {
            // A page with no origin cannot start a worker.
            _ if window().origin() == "null" => text::FAULT_SANDBOXED,
            CoachError::Download(_) => more::COACH_NOT_DOWNLOADED,
            CoachError::Data => more::COACH_DATA_DAMAGED,
            CoachError::Stopped => more::COACH_STOPPED,
        }
    }

    async fn consult(self, request: TutorRequest) -> Result<TutorResponse, CoachError> {
        let mut files = Vec::from_iter(request.boards().iter().filter_map(tutor::file_for));
        files.dedup();
        self.ask(&files, request).await
    }

    async fn ask<Q: Question>(
        self,
        files: &[&'static str],
        question: Q,
    ) -> Result<Q::Answer, CoachError> {
        let shared = self.worker.get_value();
        let mut idle = shared.lock().await;
        let mut worker = match idle.take() {
            Some(worker) => worker,
            None => CoachWorker::start(files.first().copied()).await?,
        };
        for file in files {
            if let Err(error) = worker.prepare(file).await {
                // It still answers for the networks that it has.
                *idle = matches!(error, CoachError::Download(_)).then_some(worker);
                return Err(error);
            }
        }
        let answer = worker.ask(&question).await?;
        *idle = Some(worker);
        self.notices.clear(Topic::Coach);
        Ok(answer)
    }
}
