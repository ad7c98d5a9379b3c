//! The page Learn: where the player stands, Next, and all that Next chooses from.

use leptos::prelude::*;
use records::player::past::Listing;
use study::path::{Activity, Item, Standing};
use study::practice::{Forgotten, Lesson, Progress};
use study::puzzle::Puzzle;

use super::{Wish, go, stage_list, with_change};
use crate::browser::clock::today;
use crate::browser::label::{Icon, live};
use crate::features::{Page, Request};
use crate::learn::practice::{Practice, lessons};
use crate::learn::{puzzle, stage};
use crate::shell::archive::Archive;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::requests::Requests;
use crate::shell::widgets::{Fact, button, link, or_dash};
use crate::text::{Label, intl, more, speech, text};

pub fn page() -> AnyView {
    let (listing, changed) = (RwSignal::new(None::<Listing>), Trigger::new());
    need::<Archive>().list_into(listing, need());
    let standing = Memo::new(move |_| {
        changed.track();
        super::standing(listing.read().as_ref().unwrap_or(&Listing::default()))
    });
    let at_first = standing.get_untracked();
    let daily = Puzzle::number_on(today().day());
    let daily_icon = if at_first.path.tally(Item::Puzzle(daily)).tries > 0 {
        "#check"
    } else {
        "#calendar"
    };
    let analyse = || need::<Requests>().send(Request::AnalysisBoard);
    // Until the games are listed, it would name something else.
    let next = move || {
        listing
            .read()
            .as_ref()
            .map(|_| name(&standing.read()))
            .unwrap_or_default()
    };
    view! {
        {move || figures(&standing.read())}
        <div class="next-up">
            <p id="next-up">{live(next)}</p>
            <button type="button" class="primary" aria-describedby="next-up" on:click=|_| go(Wish::Next)>
                {more::EXERCISE_NEXT.text()}
            </button>
        </div>
        <div class="links">
            {button("", daily_icon, more::DAILY_PUZZLE, move || puzzle::start(daily, Wish::Puzzle))}
            {button("", "#target", more::PUZZLES, || go(Wish::Puzzle))}
        </div>
        <div class="folds">
            {fold(more::STAGES, stage_list::view(&at_first.path))}
            {fold(more::LESSONS, lesson_list(&at_first))}
            {missed_positions(standing, changed)}
        </div>
        <div class="links">{link("#help", Page::Help)}{button("", "#analyse", more::ANALYSIS_BOARD, analyse)}</div>
    }
    .into_any()
}

fn figures(standing: &Standing) -> impl IntoView + use<> {
    let largest = (standing.largest > 0).then(|| speech::cell(standing.largest));
    let rating = standing
        .trend
        .then_and_now()
        .map(|[then, now]| with_change(then.into(), now.into()));
    view! {
        <dl class="figures standing">
            <Fact label=more::HIGHEST_TILE value=or_dash(largest) />
            <Fact label=more::NEXT_MILESTONE value=speech::cell(standing.milestone()) />
            <Fact label=more::GAME_RATING value=or_dash(rating) />
            <Fact label=more::PUZZLE_RATING value=intl::number(standing.path.puzzle_rating().into()) />
        </dl>
    }
}

/// Of what Next leads to.
fn name(standing: &Standing) -> String {
    match standing.next(today()) {
        Activity::Mistakes => text!(more::PositionsDue {
            count: standing.progress.due(today()).len()
        }),
        Activity::Item(Item::Lesson(lesson)) => text!(more::TakeLesson {
            title: lessons::title(lesson).text()
        }),
        Activity::Item(Item::Puzzle(_)) => more::PUZZLES.text(),
        Activity::Item(Item::Stage(it)) => stage::wording::title(it),
    }
}

fn fold(title: Label, content: AnyView) -> AnyView {
    view! { <details><summary>{title.text()}</summary>{content}</details> }.into_any()
}

fn lesson_list(standing: &Standing) -> AnyView {
    let row = |(number, &lesson): (u64, &Lesson)| {
        let is_finished = standing.has_finished(lesson);
        let sign = match is_finished {
            true => view! { <Icon name="#check" /> }.into_any(),
            false => intl::number(number).into_any(),
        };
        view! {
            <li class:finished=is_finished>
                <button type="button" on:click=move |_| Practice::start_lesson(need(), lesson)>
                    <i aria-hidden="true">{sign}</i>
                    <span>
                        {lessons::title(lesson).text()}
                        {is_finished.then(|| view! { <span class="unseen">" "{more::LESSON_DONE.text()}</span> })}
                    </span>
                </button>
            </li>
        }
    };
    view! { <ol class="lessons">{(1..).zip(Lesson::ALL).map(row).collect_view()}</ol> }.into_any()
}

/// Nothing while there are none.
fn missed_positions(standing: Memo<Standing>, changed: Trigger) -> impl IntoView {
    let (practice, dialog): (Practice, Dialog) = (need(), need());
    let forgotten = StoredValue::new(None::<Forgotten>);
    // The button that was pressed goes, and the focus must not go with it.
    let tell = move |status: String, undo| {
        changed.notify();
        dialog.tell(status);
        dialog.offer(undo);
        dialog.focus();
    };
    let undo = Callback::new(move |()| {
        if let Some(positions) = forgotten.write_value().take() {
            practice.change(|it| it.remember(positions));
            tell(more::POSITIONS_RESTORED.text(), None);
        }
    });
    let forget = move || {
        forgotten.set_value(Some(practice.change(Progress::forget_unsolved)));
        tell(
            more::POSITIONS_DELETED.text(),
            Some((more::RESTORE_POSITIONS, undo)),
        );
    };
    let counts = Memo::new(move |_| {
        standing.with(|it| (it.progress.due(today()).len(), it.progress.unsolved().len()))
    });
    move || {
        let state = match counts.get() {
            (_, 0) => return None,
            (0, count) => text!(more::PositionsTomorrow { count }),
            (count, _) => text!(more::PositionsDue { count }),
        };
        let content = view! {
            <div class="row missed">
                <p>{state}</p>
                {button("", "", more::PRACTISE_NOW, move || practice.start_missed())}
                {button("bare quiet", "#bin", more::DELETE_POSITIONS, forget)}
            </div>
        };
        Some(fold(more::MISSED_POSITIONS, content.into_any()))
    }
}
