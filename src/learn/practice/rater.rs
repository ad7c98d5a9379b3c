//! Has the coach rate recent games that were never reviewed, for as long as the page stays open.

use leptos::prelude::*;
use leptos::task::spawn_local;
use records::player::past::Listed;
use study::practice::{Progress, RatedGame};

use super::Practice;
use crate::learn::adviser::Adviser;
use crate::learn::review::report_on;
use crate::shell::archive::Archive;
use crate::text::{causes, more, text};

/// Older games say little about how a player plays now.
const LATEST_GAMES: usize = 100;
const GAMES_AT_ONCE: usize = 20;

/// The next games to rate, of some that are listed newest first.
pub fn unrated<'a>(games: impl Iterator<Item = &'a Listed>, progress: &Progress) -> Vec<Listed> {
    let is_left = |game: &&Listed| !game.is_current || game.summary.over;
    let fair = games.filter(|it| RatedGame::is_fair(&it.summary));
    let latest = fair.filter(is_left).take(LATEST_GAMES);
    let unrated = latest.filter(|it| progress.lacks_rating(&it.summary));
    unrated.take(GAMES_AT_ONCE).copied().collect()
}

#[derive(Clone, Copy)]
pub struct Rater {
    practice: Practice,
    archive: Archive,
    /// What is kept, as of the last game rated.
    pub progress: RwSignal<Progress>,
    /// `None` at rest.
    pub percent_done: RwSignal<Option<usize>>,
    /// Counts starts and cancels, so that work that was given up stops.
    run: StoredValue<u32>,
}

impl Rater {
    pub fn new(practice: Practice, archive: Archive) -> Self {
        Self {
            practice,
            archive,
            progress: RwSignal::new(practice.progress()),
            percent_done: RwSignal::new(None),
            run: StoredValue::new(0),
        }
    }

    pub fn stop(self) {
        self.run.update_value(|run| *run += 1);
        self.percent_done.set(None);
    }

    pub fn start(self, games: Vec<Listed>) {
        self.stop();
        self.percent_done.set(Some(0));
        self.practice.dialog.tell(String::new());
        let run = self.run.get_value();
        let is_wanted = move || self.run.try_get_value() == Some(run);
        spawn_local(async move {
            let status = self.rate_all(&games, is_wanted).await;
            if is_wanted() {
                self.stop();
                self.practice.dialog.tell(status);
            }
        });
    }

    /// Says what came of it. A game that cannot be opened keeps no other from being rated.
    async fn rate_all(self, games: &[Listed], is_wanted: impl Fn() -> bool) -> String {
        let mut status = text!(more::GamesRated { count: games.len() });
        for (done, listed) in games.iter().enumerate() {
            let session = match self.archive.past().load(listed).await {
                Ok(session) => session,
                Err(cause) => {
                    status = text!(more::GamesMissing {
                        cause: causes::archive(cause)
                    });
                    continue;
                }
            };
            let go_on = |percent: usize| {
                let percent = Some((100 * done + percent) / games.len());
                is_wanted() && self.percent_done.try_set(percent).is_none()
            };
            match report_on(&session, self.practice.coach, go_on).await {
                Ok(Some(report)) => self.practice.keep_rating(&session, &report),
                Ok(None) => break,
                Err(cause) => return Adviser::message(cause).text(),
            }
            self.progress.try_set(self.practice.progress());
        }
        status
    }
}
