//! The exercise's part of the panel: where the player is, what is asked or answered, and what next.

use leptos::prelude::*;
use leptos::task::spawn_local;
use study::practice::Lesson;
use study::practice::exercise::Phase;

use super::subject::Subject;
use super::trainer::{Sitting, Trainer};
use super::wording;
use crate::browser::label::Icon;
use crate::browser::page;
use crate::shell::mode::Mode;
use crate::shell::widgets::button;
use crate::text::more;

/// A button under the text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Choice {
    Hint,
    TryAgain,
    Next,
    NextLesson(Lesson),
    PlayFromHere,
    BackToReview,
    Done,
}

#[component]
pub fn Dock(trainer: Trainer) -> impl IntoView {
    let phase = move || trainer.phase().map(phase_name);
    let card = Memo::new(move |_| trainer.read(wording::card).unwrap_or_default());
    let sign = move || match phase() {
        Some("right") => Some(view! { <Icon name="#check" /> }),
        Some("wrong") => Some(view! { <Icon name="#close" /> }),
        _ => None,
    };
    let choices = Memo::new(move |_| trainer.read(choices).unwrap_or_default());
    Effect::new(move || {
        choices.track();
        // On the way on if there is one, so that Enter takes it, and otherwise on the board.
        spawn_local(async move {
            match page::find(".exercise .primary") {
                Some(_) => page::focus(".exercise .primary"),
                None => trainer.screen.focus(),
            }
        });
    });
    view! {
        <section id="exercise" class="dock exercise" aria-labelledby="exercise-title" data-phase=phase>
            <div class="row">
                <h2 id="exercise-title">
                    {move || trainer.read(|it| wording::title(it).text())}
                    " "
                    <small>{move || trainer.read(wording::place)}</small>
                </h2>
                {button("bare quiet", "#close", more::CLOSE, move || trainer.close())}
            </div>
            <p class="card">
                <b>{sign} {move || card.get().verdict}</b>
                " "
                {move || card.get().text}
            </p>
            // Each is an element of its own, by which the second half of a double tap is told and ignored.
            <div class="row wide">
                <For each=move || choices.get() key=|choice| *choice let:choice>{choice.button(trainer)}</For>
            </div>
        </section>
    }
}

const fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Asking => "asking",
        Phase::Hinted => "hinted",
        Phase::Wrong(_) => "wrong",
        Phase::Right(_) => "right",
        Phase::Finished => "finished",
    }
}

fn choices(Sitting { subject, exercise }: &Sitting) -> Vec<Choice> {
    match (subject, exercise.phase()) {
        (Subject::Lesson(_), Phase::Wrong(_)) => vec![Choice::TryAgain],
        (_, Phase::Asking | Phase::Hinted | Phase::Wrong(_)) => vec![Choice::Hint],
        (Subject::Lesson(_), Phase::Right(_)) => vec![Choice::Next],
        (Subject::Mistakes { .. }, Phase::Right(_)) => vec![Choice::Next, Choice::PlayFromHere],
        (Subject::Lesson(lesson), Phase::Finished) => {
            let onward = lesson.next().map_or(Choice::Done, Choice::NextLesson);
            vec![onward, Choice::PlayFromHere]
        }
        (Subject::Mistakes { reviewed, .. }, Phase::Finished) => match reviewed {
            Some(_) => vec![Choice::Done, Choice::BackToReview],
            None => vec![Choice::Done],
        },
    }
}

impl Choice {
    fn button(self, trainer: Trainer) -> AnyView {
        let (class, icon, label) = match self {
            Self::Hint => ("", "#hint", more::SHOW_THE_MOVE),
            Self::TryAgain => ("primary", "#undo", more::TRY_AGAIN),
            Self::Next => ("primary", "", more::EXERCISE_NEXT),
            Self::NextLesson(_) => ("primary", "", more::NEXT_LESSON),
            Self::PlayFromHere => ("", "", more::PLAY_FROM_HERE),
            Self::BackToReview => ("", "", more::BACK_TO_REVIEW),
            Self::Done => ("primary", "", more::EXERCISE_DONE),
        };
        button(class, icon, label, move || match self {
            Self::Hint => {
                // The move that it shows is to be made on the board.
                trainer.screen.focus();
                trainer.hint();
            }
            Self::TryAgain => trainer.try_again(),
            Self::Next => trainer.next(),
            Self::NextLesson(lesson) => trainer.start(Subject::Lesson(lesson)),
            Self::PlayFromHere => trainer.play_from_here(),
            Self::BackToReview => trainer.back_to_review(),
            Self::Done => trainer.close(),
        })
    }
}
