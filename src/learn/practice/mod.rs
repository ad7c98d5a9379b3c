//! Lessons, the player's mistakes as exercises, and their rating over time. See `docs/practice.md`.

mod damage;
mod exercise;
pub mod lessons;
mod offer;
mod rater;
mod ratings;

use std::sync::Arc;

use coach::tutor::{Fault, Outlook, RatingBasis, Report};
use game::Session;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::player::Player;
use records::stats::Summary;
use study::practice::exercise::mistakes::worth_practising;
use study::practice::{Lesson, Mistake, Progress, RatedGame};
use study::work::KeepsProgress;

pub use self::damage::mend;
use self::exercise::{Reviewed, Subject};
pub use self::offer::offer_lessons;
pub use self::ratings::Ratings;
use super::adviser::{Adviser, skill_on};
use super::review::Reviewer;
use crate::browser::clock::today;
use crate::browser::worker::CoachError;
use crate::play::replay::Replay;
use crate::shell::context::{Feature, need};
use crate::shell::dialog::Dialog;
use crate::shell::games::{Doing, Games};
use crate::shell::mode::Modes;
use crate::shell::widgets::button;
use crate::text::{more, text};

/// So many missed positions make one exercise.
const POSITIONS_AT_ONCE: usize = 10;

#[derive(Clone, Copy)]
pub struct Practice {
    games: Games,
    modes: Modes,
    replay: Replay,
    reviewer: Reviewer,
    dialog: Dialog,
    coach: Adviser,
}

impl Feature for Practice {
    fn attach() -> Self {
        let practice = Self {
            games: need(),
            modes: need(),
            replay: need(),
            reviewer: need(),
            dialog: need(),
            coach: need(),
        };
        Effect::new(move || {
            if let Some((session, report)) = practice.reviewed() {
                practice.keep_rating(&session, &report);
            }
        });
        practice
    }
}

impl Practice {
    fn progress(self) -> Progress {
        self.games.read(Player::progress)
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.games.act(|player| player.change_progress(change))
    }

    /// The whole game that the replay shows, once its review is done. Tracked.
    fn reviewed(self) -> Option<(Session, Arc<Report>)> {
        let (report, mut session) = (self.reviewer.report()?, self.replay.session()?);
        session.game.seek(usize::MAX);
        Some((session, report))
    }

    fn keep_rating(self, session: &Session, report: &Report) {
        let (rating, faults) = findings(report);
        if let Some(game) = RatedGame::of(&Summary::of(session), rating, faults) {
            self.change(|progress| progress.rate(game));
        }
    }

    fn doing(self) -> Doing {
        self.games.doing(self.modes)
    }

    pub fn start_lesson(self, lesson: Lesson) {
        self.dialog.close();
        exercise::start(Subject::Lesson(lesson));
    }

    /// The positions that are due, or if none is, those that will be.
    pub fn start_missed(self) {
        self.dialog.close();
        let progress = self.progress();
        let due = Some(progress.due(today())).filter(|due| !due.is_empty());
        let mistakes = due.unwrap_or_else(|| progress.unsolved());
        let before = self.doing();
        spawn_local(async move {
            match self.with_outlooks(mistakes).await {
                _ if self.doing() != before || self.dialog.is_open() => {}
                Ok(all) => {
                    let reviewed = None;
                    exercise::start(Subject::Mistakes { all, reviewed });
                }
                Err(cause) => self.coach.report(cause, move || self.start_missed()),
            }
        });
    }

    async fn with_outlooks(
        self,
        mistakes: Vec<Mistake>,
    ) -> Result<Arc<[(Mistake, Outlook)]>, CoachError> {
        let (mut all, mut known) = (Vec::new(), None);
        for mistake in mistakes.into_iter().take(POSITIONS_AT_ONCE) {
            let board = mistake.position.board;
            let skill = match known {
                Some((size, skill)) if size == board.size() => skill,
                _ => skill_on(board.size(), None).await.unwrap_or_default(),
            };
            known = Some((board.size(), skill));
            all.push((mistake, self.coach.outlook(board, skill.into()).await?));
        }
        Ok(all.into())
    }
}

/// What is kept of a report: the rating, if it tells anything, and how often each fault was made.
fn findings(report: &Report) -> (Option<u8>, impl Iterator<Item = (&'static str, u32)>) {
    let rating = (report.rating.basis == RatingBasis::Full).then_some(report.rating.value);
    (
        rating,
        Fault::ALL
            .iter()
            .map(|&it| (it.name(), report.count(it) as u32)),
    )
}

/// The review's way to its mistakes, if it found any.
pub fn mistakes_button() -> Option<AnyView> {
    let practice: Practice = need();
    let start = move || {
        if let Some((session, report)) = practice.reviewed() {
            let all = worth_practising(&session.game, &report).into();
            let reviewed = Some(Reviewed {
                session: Arc::new(session),
                report,
                is_friends: practice.replay.is_friends(),
            });
            exercise::start(Subject::Mistakes { all, reviewed });
        }
    };
    practice.reviewer.report()?.costly_marks().next()?;
    Some(button(
        "full learn",
        "#target",
        more::LEARN_FROM_MISTAKES,
        start,
    ))
}

/// The way to the lesson against a fault.
pub fn lesson_button(fault: Fault) -> AnyView {
    let lesson = Lesson::against(fault);
    view! {
        <button type="button" class="full" on:click=move |_| Practice::start_lesson(need(), lesson)>
            {text!(more::TakeLesson { title: lessons::title(lesson).text() })}
        </button>
    }
    .into_any()
}

/// Has a reviewed game that was played elsewhere count toward the player's rating, or no longer.
pub fn claim_button() -> Option<AnyView> {
    let practice: Practice = need();
    let (session, report) = practice.reviewed()?;
    let (rating, faults) = findings(&report);
    let game = RatedGame::claimed(&Summary::of(&session), rating, faults)?;
    let is_claimed = RwSignal::new(practice.progress().has_rating(game.id));
    let toggle = move |_| {
        practice.change(|it| match is_claimed.get_untracked() {
            true => it.drop_rating(game.id),
            false => it.rate(game.clone()),
        });
        is_claimed.set(practice.progress().has_rating(game.id));
    };
    let pressed = move || is_claimed.get().to_string();
    Some(view! { <button type="button" class="full" aria-pressed=pressed on:click=toggle>{more::CLAIM_GAME.text()}</button> }.into_any())
}
