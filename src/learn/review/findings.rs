//! A finished review: the rating, the turning points, a word on the position shown, and a habit.

use std::sync::Arc;

use coach::tutor::{Mark, Report, Viewpoint};
use leptos::prelude::*;

use super::graph::Goals;
use super::reviewer::Reviewer;
use crate::learn::highlight::{Highlight, Highlights};
use crate::learn::hint::{HintLabels, Hints};
use crate::shell::widgets::button;
use crate::text::{self, more, review as wording, sentences, text};

/// A lost game with no turning point is tried again from this many moves before its end.
const RUN_UP: usize = 20;

#[component]
pub fn Findings(
    reviewer: Reviewer,
    report: Arc<Report>,
    hints: Hints,
    highlights: Highlights,
    children: Children,
) -> impl IntoView {
    let Reviewer { replay, screen, .. } = reviewer;
    let current = Memo::new(move |_| reviewer.current());
    Effect::new(move || {
        // A cut to the same position clears the board's marks too.
        let mark = current.get().filter(|_| highlights.shown().is_none());
        if let Some(mark) = mark {
            highlights.show(Some(Highlight::of_mark(&mark)));
        }
    });

    // No move can be tried on the last board of a lost game.
    let costliest = report.costliest().map(|mark| mark.index);
    let restart = costliest.unwrap_or(report.chances.len().saturating_sub(RUN_UP));
    let is_lost = move || !screen.snapshot().board.can_move();
    let try_again = move |_| {
        if is_lost() {
            replay.seek(restart);
        }
        replay.play_from_here();
    };
    let try_label = move || match is_lost() {
        true => text!(more::TryFromMove {
            number: restart + 1
        }),
        false => more::TRY_FROM_HERE.text(),
    };

    let shared = Arc::clone(&report);
    let finding = move || {
        let now = screen.snapshot();
        // The chance after the last move, unless that made a goal and so was of another.
        let before = now
            .moves
            .checked_sub(1)
            .and_then(|it| *shared.chances.get(it)?);
        let after = shared.chances.get(now.moves).copied().flatten();
        let chance = after.or(before).filter(|&it| it < 1.0 && !is_lost());
        let here = chance
            .map(|it| wording::chance_here(Viewpoint::from(shared.skill).goal(&now.board), it));
        match current.get() {
            Some(mark) => wording::mark(&mark),
            None => sentences(&[
                here.unwrap_or_default(),
                wording::overview(&shared, is_lost()),
            ]),
        }
    };
    let shared = Arc::clone(&report);
    let next_mark = move || {
        let (marks, shown) = (&shared.marks, screen.snapshot().moves);
        if let Some(next) = marks.iter().find(|it| it.index > shown).or(marks.first()) {
            reviewer.go_to(next);
        }
    };

    let (figure, level) = wording::rating(report.rating);
    let marked = Vec::from_iter(report.marks.iter().map(|it| it.number().to_string()));
    let moments = report
        .turning_points
        .iter()
        .map(|&mark| view! { <Moment reviewer mark current /> });
    let method = [
        more::METHOD_CHANCE,
        more::METHOD_MARKS,
        more::METHOD_RATING,
        more::METHOD_OTHER_SIZES,
    ];
    crate::browser::look::mark_root("shows-findings");
    // The text that changes comes after the buttons, so that it never moves them.
    view! {
        <Goals report=Arc::clone(&report) />
        <div id="review" class="findings" data-rating=report.rating.value.to_string() data-marked=marked.join(" ")>
            <div class="row">
                <p class="rating"><b>{figure}</b>" "<small>{level}</small></p>
                {button("bare", "#hint", text::HINT, move || hints.request())}
                {(!report.marks.is_empty()).then(|| button("bare", "#next", more::NEXT_MARK, next_mark))}
                <button class="primary try-again" on:click=try_again>{try_label}</button>
            </div>
            <div class="moments" role="group" aria-label=more::TURNING_POINTS.text()>{moments.collect_view()}</div>
            <HintLabels hints />
            <p class="finding" hidden=move || hints.shown().is_some()>{finding}</p>
            {children()}
            <p><small>{wording::tally(&report)}</small></p>
            {wording::luck(&report).map(|luck| view! { <p>{luck}</p> })}
            {wording::habit(&report).map(|habit| view! { <div><h3>{more::HABIT_TITLE.text()}</h3><p>{habit}</p></div> })}
            <details>
                <summary>{more::METHOD_TITLE.text()}</summary>
                {method.map(|it| view! { <p>{it.text()}</p> }).collect_view()}
            </details>
        </div>
    }
}

#[component]
fn Moment(reviewer: Reviewer, mark: Mark, current: Memo<Option<Mark>>) -> impl IntoView {
    view! {
        <button
            class=format!("moment {}", mark.verdict.band.name())
            data-move=mark.number().to_string()
            data-played=mark.played.name()
            data-better=mark.better.name()
            aria-pressed=move || (current.get() == Some(mark)).to_string()
            on:click=move |_| reviewer.go_to(&mark)
        >
            <b>{text!(more::MoveNumber { number: mark.number() })}</b>
            " "
            <small dir="ltr">{wording::cost(&mark)}</small>
        </button>
    }
}
