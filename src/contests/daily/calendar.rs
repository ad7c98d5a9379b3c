//! The menu's calendar: the streak, and a month at a time.

use leptos::prelude::*;
use records::player::past::Listing;
use records::stats::calendar::{Calendar, month_of};

use super::month::MonthGrid;
use super::{Daily, follow_today};
use crate::browser::clock;
use crate::browser::label::Icon;
use crate::shell::context::need;
use crate::shell::widgets::Fact;
use crate::shell::widgets::or_dash;
use crate::text::{Label, dates, intl, more};

pub fn calendar() -> AnyView {
    let daily: Daily = need();
    let listing = RwSignal::new(None::<Listing>);
    daily.archive.list_into(listing, daily.dialog);
    let calendar = Memo::new(move |_| Some(Calendar::of(listing.read().as_ref()?.summaries())));
    let today = follow_today();
    let now = today.get_untracked();
    let chosen = RwSignal::new(
        daily
            .current
            .get_untracked()
            .day
            .map_or(now, |it| it.min(now)),
    );

    let figures = move || {
        let count = |count: &dyn Fn(&Calendar) -> usize| {
            or_dash(
                calendar
                    .read()
                    .as_ref()
                    .map(|it| intl::number(count(it) as u64)),
            )
        };
        view! {
                    <Fact label=more::STREAK value=count(&|it| {
         today.track();
         it.streak(clock::today())
        }) />
                    <Fact label=more::LONGEST_STREAK value=count(&Calendar::longest_streak) />
                    <Fact label=more::DAYS_PLAYED value=count(&Calendar::days_played) />
                }
    };
    let earlier = Signal::derive(move || month_of(chosen.get()).start().checked_sub(1));
    let later = Signal::derive(move || {
        let first = month_of(chosen.get()).end().checked_add(1);
        first.filter(|&it| it <= today.get())
    });
    let turn = move |name: Label, icon, to: Signal<Option<u32>>| {
        let go = move |_| _ = to.get_untracked().map(|day| chosen.set(day));
        view! {
            <button class="bare quiet back" title=name.text() aria-disabled=move || to.get().is_none().to_string() on:click=go>
                <Icon name=icon />
                <span>{name.text()}</span>
            </button>
        }
    };
    view! {
        <dl class="figures">{figures}</dl>
        <div class="calendar">
            <div class="row">
                {turn(more::PREVIOUS_MONTH, "#left", earlier)}
                <p id="month" aria-live="polite">
                    <time>{move || dates::month(chosen.get())}</time>
                </p>
                {turn(more::NEXT_MONTH, "#right", later)}
            </div>
            <MonthGrid calendar today chosen play=Callback::new(move |day| daily.play(day)) />
        </div>
        <p class="aside">{more::CALENDAR_RULES.text()}</p>
    }
    .into_any()
}
