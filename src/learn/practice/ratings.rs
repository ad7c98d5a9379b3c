//! The statistics' part about skill: the rating over time, and the fault to work on.

use std::fmt::Write;

use coach::tutor::Skill;
use coach::values_moves_on;
use game::Size;
use leptos::prelude::*;
use records::player::past::Listing;
use study::practice::{RatedGame, Trend};

use super::rater::{Rater, unrated};
use super::{Practice, lesson_button};
use crate::shell::archive::Archive;
use crate::shell::widgets::{CHART_SIDE, or_dash, scaled};
use crate::text::{intl, more, reasons, review, text};

#[component]
pub fn Ratings(
    practice: Practice,
    archive: Archive,
    size: Size,
    listing: RwSignal<Option<Listing>>,
) -> impl IntoView {
    let rater = Rater::new(practice, archive);
    let trend = Memo::new(move |_| {
        let listing = listing.read();
        let games = listing.iter().flat_map(|it| &it.games);
        rater
            .progress
            .read()
            .trend(size, games.map(|it| &it.summary))
    });
    let waiting = Memo::new(move |_| {
        let listing = listing.read();
        let games = listing.iter().flat_map(|it| &it.games);
        unrated(
            games.filter(|it| it.summary.size == size),
            &rater.progress.read(),
        )
    });
    let is_working = move || rater.percent_done.get().is_some();
    // One button for both, so that it keeps the focus.
    let toggle = move |_| match untrack(is_working) {
        true => rater.stop(),
        false => rater.start(waiting.get_untracked()),
    };
    let label = move || match is_working() {
        true => more::CANCEL.text(),
        false => text!(more::RateGames {
            count: waiting.read().len()
        }),
    };
    let progress = move || {
        view! { <progress aria-label=more::REVIEWING.text() max="100" value=move || rater.percent_done.get() /> }
    };
    let has_work = Memo::new(move |_| !waiting.read().is_empty());
    Effect::new(move |had_work: Option<bool>| {
        let has_work = has_work.get();
        if had_work == Some(true) && !has_work {
            practice.dialog.focus();
        }
        has_work
    });
    values_moves_on(size).then(|| {
        view! {
            <h3>{more::RATING_OVER_TIME.text()}</h3>
            // Above what it fills in, which would otherwise push it from under the finger.
            <Show when=move || has_work.get()>
                <div class="row rater">
                    <Show when=is_working>{progress}</Show>
                    <button type="button" on:click=toggle>{label}</button>
                </div>
            </Show>
            {move || standing(&trend.read())}
            {move || chart(&trend.read())}
            {move || habit(&trend.read())}
        }
    })
}

fn standing(trend: &Trend) -> AnyView {
    let Some(rating) = trend.means().last() else {
        return view! { <p class="aside">{more::NO_RATINGS.text()}</p> }.into_any();
    };
    view! {
        <p class="standing" data-rating=rating.to_string()>
            <b>{text!(more::Rating { rating })}</b>
            " "
            <span>{review::level(Skill(rating).level()).text()}</span>
            " "
            <small>{text!(more::MeanOfRecent { count: trend.recent().len() })}</small>
        </p>
    }
    .into_any()
}

/// A dot a game, and a line through the mean of the recent ones. One game makes no chart.
fn chart(trend: &Trend) -> Option<impl IntoView + use<>> {
    let [oldest, .., newest] = &trend.games[..] else {
        return None;
    };
    let count = trend.games.len();
    let place = |(index, rating): (usize, u8)| {
        let x = scaled(2 * index as u64 + 1, 2 * count as u64);
        (
            x,
            CHART_SIDE - scaled(rating.into(), RatedGame::MAX_RATING.into()),
        )
    };
    let (mut dots, mut line) = (String::new(), String::from("M"));
    for (x, y) in trend.ratings().enumerate().map(place) {
        _ = write!(dots, "M{x} {y}h0");
    }
    for (x, y) in trend.means().enumerate().map(place) {
        _ = write!(line, "{x} {y} ");
    }
    let [first, last] = [oldest, newest].map(|game| or_dash(intl::date(game.played_at)));
    let description = text!(more::ChartOfRatings {
        first,
        last,
        from: trend.means().next()?,
        to: trend.means().last()?,
    });
    Some(view! {
        <div class="chart ratings" class:dense={count > 60}>
            <small>{intl::number(RatedGame::MAX_RATING.into())}</small>
            <small>{more::DOTS_ARE_GAMES.text()}</small>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label=description>
                <path class="levels" d="M0 200H1000M0 400H1000M0 600H1000M0 800H1000" />
                <path class="each" d=dots />
                <path class="mean" d=line />
            </svg>
            <small><time>{first}</time></small>
            <small><time>{last}</time></small>
        </div>
    })
}

fn habit(trend: &Trend) -> Option<impl IntoView + use<>> {
    let (fault, count) = trend.habit()?;
    let level = Skill(trend.means().last()?).level();
    Some(view! {
        <h3>{more::HABIT_TITLE.text()}</h3>
        <p class="standing" data-fault=fault.name()>
            <b>{reasons::fault_name(fault).text()}</b>
            " "
            <small>{text!(more::FaultCount { count })}</small>
        </p>
        <p>{reasons::habit(fault, level).text()}</p>
        {lesson_button(fault)}
    })
}
