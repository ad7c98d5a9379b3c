//! The daily game: its label, its result and its calendar.

mod calendar;
mod card;
mod month;
mod today;

use game::Status;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::stats::calendar::Calendar;
use records::stats::daily::date_text;

pub use self::calendar::calendar;
use self::today::follow_today;
use crate::browser::clock;
use crate::browser::label::live;
use crate::features::Page;
use crate::play::current::Current;
use crate::shell::archive::Archive;
use crate::shell::context::{Feature, need};
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::notices::{Action, Notices, Topic};
use crate::text::{dates, intl, more, text};

#[derive(Clone, Copy)]
pub struct Daily {
    games: Games,
    archive: Archive,
    notices: Notices,
    dialog: Dialog,
    current: Memo<Current>,
    /// As of the last time that a daily game came on the board or had its first move.
    calendar: RwSignal<Calendar>,
}

impl Feature for Daily {
    fn attach() -> Self {
        let daily = Self {
            games: need(),
            archive: need(),
            notices: need(),
            dialog: need(),
            current: need(),
            calendar: RwSignal::default(),
        };
        let occasion = Memo::new(move |_| daily.current.with(|it| Some((it.day?, it.has_moves))));
        Effect::new(move || {
            if occasion.get().is_some() {
                spawn_local(async move {
                    daily
                        .calendar
                        .set(Calendar::of(daily.archive.past().list().await.summaries()))
                });
            }
        });
        // The page has opened on an earlier day's game.
        if occasion
            .get_untracked()
            .is_some_and(|(day, _)| day < clock::today().day())
        {
            daily.tell_of_new_day();
        }
        daily
    }
}

impl Daily {
    /// The streak, if this day's game is its latest. Tracked.
    pub fn streak_with(self, day: u32) -> Option<usize> {
        let (calendar, now) = (self.calendar.read(), clock::today());
        let is_recent = day.saturating_add(1) >= now.day() && calendar.attempt(day)?.is_on_time;
        is_recent.then(|| calendar.streak(now)).filter(|&it| it > 0)
    }

    pub fn play_today(self) {
        self.dialog.close();
        spawn_local(async move { self.introduce(self.archive.past().play_daily().await) });
    }

    pub fn play(self, day: u32) {
        self.dialog.close();
        spawn_local(async move { self.introduce(self.archive.past().play_day(day).await) });
    }

    /// A game that is under way or over needs no introduction: its label names the day.
    fn introduce(self, day: u32) {
        if self.games.read(|it| it.session().has_moves()) {
            return;
        }
        let is_late = day < clock::today().day();
        let message = move || match is_late {
            true => text!(more::DailyIsLate {
                date: intl::day(day)
            }),
            false => text!(more::DailyBegins {
                date: intl::day(day)
            }),
        };
        self.notices.show(Topic::News, message, None);
    }

    /// Once, to a player who is in the middle of a daily game. A result says it by itself.
    fn tell_of_new_day(self) {
        if self.games.read(|it| it.session().status()) == Status::Playing {
            let play = Action::new(more::PLAY_TODAY, move || self.play_today());
            self.notices
                .say(Topic::News, more::DAILY_IS_READY, Some(play));
        }
    }
}

/// Names the day of the daily game on the board, and leads to the calendar.
#[component]
pub fn DailyLabel(
    daily: Daily,
    /// It shares the row with the clock.
    is_brief: impl Fn() -> bool + Send + Sync + 'static,
) -> impl IntoView {
    let today = follow_today();
    Effect::watch(
        move || today.get(),
        move |_, _, _| daily.tell_of_new_day(),
        false,
    );
    let day = Memo::new(move |_| daily.current.get().day.unwrap_or_default());
    let name = move || match day.get() < today.get() {
        true => more::DAILY_OF_EARLIER.text(),
        false => more::DAILY_OF_TODAY.text(),
    };
    let date = move || match is_brief() {
        true => dates::short_day(day.get()),
        false => intl::day(day.get()),
    };
    view! {
        <button class="gauge about" title=more::CALENDAR.text() on:click=move |_| daily.dialog.open(Page::Calendar)>
            <small>{live(name)}</small>
            " "
            <b>
                <time datetime=live(move || date_text(day.get()))>{live(date)}</time>
            </b>
        </button>
    }
}
