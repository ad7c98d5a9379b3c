//! One month of the calendar. It is one stop for Tab, and the arrow keys go from day to day.

use game::figures::tile_label;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::stats::calendar::{Attempt, Calendar, day_of_month, month_of, weekday};
use records::stats::daily::date_text;
use web_sys::KeyboardEvent;

use crate::browser::page;
use crate::text::{dates, intl, language, more, speech, text};

/// 1970-01-05.
const A_MONDAY: u32 = 4;

#[derive(Clone, Copy)]
struct Grid {
    calendar: Memo<Option<Calendar>>,
    today: Memo<u32>,
    chosen: RwSignal<u32>,
    play: Callback<u32>,
}

#[component]
pub fn MonthGrid(
    calendar: Memo<Option<Calendar>>,
    today: Memo<u32>,
    /// The day that takes the focus. Its month is the one shown.
    chosen: RwSignal<u32>,
    play: Callback<u32>,
) -> impl IntoView {
    let grid = Grid {
        calendar,
        today,
        chosen,
        play,
    };
    let (month, first_weekday) = (
        Memo::new(move |_| month_of(chosen.get())),
        dates::first_weekday(),
    );
    let heading = |column| {
        let day = A_MONDAY + first_weekday + column;
        view! {
            <th scope="col">
                <time aria-hidden="true">{dates::weekday_initial(day)}</time>
                <time class="unseen">{dates::weekday(day)}</time>
            </th>
        }
    };
    let weeks = move || {
        let blanks = (weekday(*month.read().start()) + 7 - first_weekday) % 7;
        let mut days = vec![None; blanks as usize];
        days.extend(month.get().map(Some));
        // Six weeks whatever the month, so that the buttons above stay where they are.
        days.resize(6 * 7, None);
        let cell = |day: &Option<u32>| view! { <td>{day.map(|day| grid.day(day))}</td> };
        let week = |days: &[Option<u32>]| view! { <tr>{days.iter().map(cell).collect_view()}</tr> };
        days.chunks(7).map(week).collect_view()
    };
    view! {
        <table role="grid" aria-labelledby="month" on:keydown=move |event| grid.follow_key(&event)>
            <thead>
                <tr>{(0..7).map(heading).collect_view()}</tr>
            </thead>
            <tbody>{weeks}</tbody>
        </table>
    }
}

impl Grid {
    fn day(self, day: u32) -> AnyView {
        let today = self.today.get();
        if day > today {
            return view! { <span class="day">{day_of_month(day)}</span> }.into_any();
        }
        let attempt = move || self.calendar.read().as_ref()?.attempt(day).copied();
        let class = move || match attempt() {
            Some(it) if it.is_on_time => format!("day played rank-{}", it.summary.peak_tile()),
            Some(it) => format!("day late rank-{}", it.summary.peak_tile()),
            None => "day".to_owned(),
        };
        view! {
            <button
                class=class
                tabindex=move || if self.chosen.get() == day { "0" } else { "-1" }
                aria-current=(day == today).then_some("date")
                on:click=move |_| self.play.run(day)
            >
                <span aria-hidden="true">{day_of_month(day)}</span>
                <b aria-hidden="true">{move || attempt().map(|it| tile_label(it.summary.peak_tile()))}</b>
                <span class="unseen">
                    <time datetime=date_text(day)>{intl::day(day)}</time>
                    ": "
                    {move || in_words(attempt())}
                </span>
            </button>
        }
        .into_any()
    }

    fn follow_key(self, event: &KeyboardEvent) {
        let day = self.chosen.get_untracked();
        let (first, last) = month_of(day).into_inner();
        let right = if language::is_right_to_left() { -1 } else { 1 };
        let next = match &*event.key() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowLeft" => day.saturating_add_signed(-right),
            "ArrowRight" => day.saturating_add_signed(right),
            "ArrowUp" => day.saturating_sub(7),
            "ArrowDown" => day.saturating_add(7),
            "PageUp" => first.saturating_sub(1),
            "PageDown" => last.saturating_add(1),
            "Home" => first,
            "End" => last,
            _ => return,
        };
        event.prevent_default();
        self.chosen.set(next.min(self.today.get_untracked()));
        // Once its month is there.
        spawn_local(async { page::focus(".calendar .day[tabindex='0']") });
    }
}

fn in_words(attempt: Option<Attempt>) -> String {
    let Some(Attempt {
        summary,
        is_on_time,
        ..
    }) = attempt
    else {
        return more::DAY_UNPLAYED.text();
    };
    let mut facts = vec![text!(more::SharedTile {
        tile: speech::cell(summary.peak_tile())
    })];
    if summary.details.assisted {
        facts.push(more::SHARED_ASSISTED.text());
    }
    if !is_on_time {
        facts.push(more::DAY_PLAYED_LATE.text());
    }
    intl::list(&facts)
}
