//! The menu's page of practice: the positions to try again, and the lessons.

use leptos::prelude::*;
use study::practice::{Forgotten, Lesson, Progress};

use super::{Practice, lessons};
use crate::browser::clock::today;
use crate::browser::label::Icon;
use crate::features::{Page, Request};
use crate::shell::context::need;
use crate::shell::requests::Requests;
use crate::shell::widgets::{button, link};
use crate::text::{intl, more, text};

pub fn page() -> AnyView {
    let practice: Practice = need();
    let progress = practice.progress();
    let next = Lesson::ALL.iter().find(|&&it| !progress.has_finished(it));
    let row = |lesson: &Lesson| {
        let (is_finished, is_next) = (progress.has_finished(*lesson), Some(lesson) == next);
        view! { <LessonRow practice lesson=*lesson is_finished is_next /> }
    };
    let lessons = view! {
        <h3>{more::LESSONS.text()}</h3>
        <ol class="lessons">{Lesson::ALL.iter().map(row).collect_view()}</ol>
    };
    let missed = view! { <MissedPositions practice /> };
    // Whatever there is to do today comes first.
    let practice = match progress.due(today()).is_empty() {
        true => (lessons, missed).into_any(),
        false => (missed, lessons).into_any(),
    };
    let analyse = || need::<Requests>().send(Request::AnalysisBoard);
    view! {
        <div class="links">{link("#help", Page::Help)}{button("", "#analyse", more::ANALYSIS_BOARD, analyse)}</div>
        {practice}
    }
    .into_any()
}

#[component]
fn LessonRow(
    practice: Practice,
    lesson: Lesson,
    is_finished: bool,
    is_next: bool,
) -> impl IntoView {
    let number = Lesson::ALL.iter().take_while(|&&it| it <= lesson).count();
    let sign = match is_finished {
        true => view! { <Icon name="#check" /> }.into_any(),
        false => intl::number(number as u64).into_any(),
    };
    view! {
        <li class:finished=is_finished class:next=is_next>
            <button type="button" on:click=move |_| practice.start_lesson(lesson)>
                <i aria-hidden="true">{sign}</i>
                <span>
                    {lessons::title(lesson).text()}
                    <small>{lessons::rule(lesson).text()}</small>
                    {is_finished.then(|| view! { <span class="unseen">{more::LESSON_DONE.text()}</span> })}
                </span>
            </button>
        </li>
    }
}

#[component]
fn MissedPositions(practice: Practice) -> impl IntoView {
    let dialog = practice.dialog;
    let progress = RwSignal::new(practice.progress());
    let forgotten = StoredValue::new(None::<Forgotten>);
    // The button that was pressed goes, and the focus must not go with it.
    let tell = move |status: String, undo| {
        progress.set(practice.progress());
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
        let undo = Some((more::RESTORE_POSITIONS, undo));
        tell(more::POSITIONS_DELETED.text(), undo);
    };
    let contents = move || {
        let due = progress.read().due(today()).len();
        let (state, class) = match (due, progress.read().unsolved().len()) {
            (_, 0) => return view! { <p>{more::NO_POSITIONS.text()}</p> }.into_any(),
            (0, count) => (text!(more::PositionsTomorrow { count }), ""),
            (count, _) => (text!(more::PositionsDue { count }), "primary"),
        };
        view! {
            <p>{state}</p>
            <div class="row missed">
                {button(class, "", more::PRACTISE_NOW, move || practice.start_missed())}
                {button("bare quiet", "#bin", more::DELETE_POSITIONS, forget)}
            </div>
        }
        .into_any()
    };
    view! {
        <h3>{more::MISSED_POSITIONS.text()}</h3>
        {contents}
    }
}
