//! The worker that hints, autoplay, reviews and the analysis board share.

use std::rc::Rc;

use coach::tutor::{Outlook, Skill, Viewpoint};
use coach::{Request, Response};
use futures::lock::Mutex;
use game::{Board, Size};
use leptos::prelude::*;
use study::practice::recent_skill;

use crate::browser::worker::{CoachError, CoachWorker};
use crate::shell::archive::Archive;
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

    pub async fn outlook(self, board: Board, viewpoint: Viewpoint) -> Result<Outlook, CoachError> {
        match self.ask(Request::Outlook(board, viewpoint)).await? {
            Response::Outlook(outlook) => Ok(*outlook),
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

    /// Downloads whatever the request needs first.
    pub async fn ask(self, request: Request) -> Result<Response, CoachError> {
        let files = request.files();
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
        let answer = worker.ask(&request).await?;
        *idle = Some(worker);
        self.notices.clear(Topic::Coach);
        Ok(answer)
    }
}

/// The player's skill on a size, by their recent games other than the one with this id.
pub async fn skill_on(size: Size, except: Option<u64>) -> Option<Skill> {
    let games = need::<Archive>().past().list().await.games;
    recent_skill(
        size,
        games
            .iter()
            .filter(|it| Some(it.summary.details.id) != except),
    )
}
