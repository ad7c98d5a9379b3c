//! A finished review: the rating, the turning points, a word on the position shown, and a habit.

use std::sync::Arc;

use coach::tutor::{Mark, Report, Viewpoint};
use leptos::prelude::*;

use super::graph::Goals;
use super::reviewer::Reviewer;
use crate::features::Page;
use crate::learn::highlight::{Highlight, Highlights};
use crate::learn::hint::{HintLabels, Hints};
use crate::learn::practice;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::widgets::button;
use crate::text::{self, more, reasons, review as wording, sentences, text};

/// A lost game with no turning point is tried again from this many moves before its end.
const RUN_UP: usize = 20;

/// Where no move turned the game, Next shows so many marked ones.
const STAND_INS: usize = 3;

#[component]
pub fn Findings(
    reviewer: Reviewer,
    report: Arc<Report>,
    hints: Hints,
    highlights: Highlights,
) -> impl IntoView {
    let Reviewer { replay, screen, .. } = reviewer;
    let current = Memo::new(move |_| reviewer.current());
    let unseen = StoredValue::new(match report.turning_points.is_empty() {
        true => Vec::from_iter(report.costly_marks().take(STAND_INS).copied()),
        false => report.turning_points.clone(),
    });
    Effect::new(move || {
        unseen.write_value().retain(|&it| Some(it) != current.get());
        // A cut to the same position clears the board's marks too.
        let is_bare =
            |it: &Mark| it.board == screen.snapshot().board && highlights.shown().is_none();
        let mark = current.get().filter(is_bare);
        if let Some(mark) = mark {
            highlights.show(Some(Highlight::of_mark(&mark)));
        }
    });

    let next = move || match unseen.with_value(|it| it.first().copied()) {
        Some(mark) => reviewer.go_to(&mark),
        None => need::<Dialog>().open(Page::Practice),
    };

    // No move can be tried on the last board of a lost game.
    let costliest = report.costliest().map(|mark| mark.index);
    let restart = costliest.unwrap_or(report.chances.len().saturating_sub(RUN_UP));
    let is_lost = move || !reviewer.shown().board.can_move();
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
        let now = reviewer.shown();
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
            Some(mark) => wording::better(&mark),
            None => sentences(&[
                here.unwrap_or_default(),
                wording::overview(&shared, is_lost()),
            ]),
        }
    };
    let shared = Arc::clone(&report);
    let next_mark = move || {
        let (marks, shown) = (&shared.marks, reviewer.shown().moves);
        if let Some(next) = marks.iter().find(|it| it.index > shown).or(marks.first()) {
            reviewer.go_to(next);
        }
    };

    let fault = move || {
        Some(
            reasons::fault_name(
                current
                    .get()
                    .filter(|it| !it.is_fair_gamble())?
                    .verdict
                    .reason?
                    .fault,
            )
            .text(),
        )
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
                <button class="try-again" on:click=try_again>{try_label}</button>
                {button("primary", "", more::EXERCISE_NEXT, next)}
            </div>
            <div class="moments" role="group" aria-label=more::TURNING_POINTS.text()>{moments.collect_view()}</div>
            <HintLabels hints />
            <p class="finding" hidden=move || hints.shown().is_some()><b>{fault}</b>" "{finding}</p>
            {practice::mistakes_button()}
            {wording::habit(&report).map(|habit| view! { <div><h3>{more::HABIT_TITLE.text()}</h3><p>{habit}</p></div> })}
            {report.habit().map(practice::lesson_button)}
            {practice::claim_button()}
            <details>
                <summary>{more::REVIEW_DETAILS.text()}</summary>
                <div class="row">
                    <p>{wording::tally(&report)}</p>
                    {(!report.marks.is_empty()).then(|| button("bare", "#next", more::NEXT_MARK, next_mark))}
                </div>
                <p>{move || current.get().map(|it| wording::blame(&it))}</p>
                <p>{wording::luck(&report)}</p>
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
            {text!(more::MoveNumber { number: mark.number() })}
        </button>
    }
}
