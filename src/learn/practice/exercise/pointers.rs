//! The arrows, and the rings on the tiles that the text is about.

use game::Cell;
use leptos::prelude::*;
use study::practice::exercise::Phase;
use study::practice::exercise::lessons::steps_of;

use super::subject::Subject;
use super::trainer::{Sitting, Trainer};
use crate::learn::highlight::{Highlight, ring};

#[component]
pub fn Pointers(trainer: Trainer) -> impl IntoView {
    // The screen may be a slide behind.
    let is_on_screen =
        move |it: &Sitting| it.exercise.shown().0.board == trainer.room.screen.snapshot().board;
    Effect::new(move || {
        if let Some(highlight) = trainer.read(|it| highlight(it).filter(|_| is_on_screen(it))) {
            trainer.room.highlights.show(highlight);
        }
    });
    let cells = Memo::new(move |_| {
        trainer
            .read(|it| lit(it).filter(|_| is_on_screen(it)))
            .flatten()
    });
    let ring = move |cell| ring(cell, trainer.room.screen.size());
    move || cells.get().into_iter().flatten().map(ring).collect_view()
}

/// It shows on the question's own board, and so not while a move's result does.
fn highlight(Sitting { subject, exercise }: &Sitting) -> Option<Highlight> {
    let question = exercise.question();
    let (better, played, explained) = match (subject, exercise.phase()) {
        (_, Phase::Hinted) => (Some(question.best), None, question.best),
        (Subject::Mistakes { all, .. }, Phase::Asking) => {
            (None, Some(all[exercise.index()].0.played), question.best)
        }
        (Subject::Mistakes { .. }, Phase::Wrong(way)) => (None, Some(way), way),
        (Subject::Mistakes { all, .. }, Phase::Right(way)) => {
            (Some(way), Some(all[exercise.index()].0.played), way)
        }
        _ => return None,
    };
    let reason = match subject {
        // Its rings would give the answer away.
        _ if exercise.phase() == Phase::Asking => None,
        // A move that is only nearly the best has a fault too, of which nothing is said.
        Subject::Mistakes { all, .. } if better.is_none_or(|way| way == question.best) => {
            all[exercise.index()].1.of(explained)?.reason
        }
        _ => None,
    };
    let board = question.position.board;
    (exercise.shown().0.board == board).then_some(Highlight {
        board,
        better,
        played,
        reason,
    })
}

fn lit(Sitting { subject, exercise }: &Sitting) -> Option<Vec<Cell>> {
    let &Subject::Lesson(lesson) = subject else {
        return None;
    };
    let step = &steps_of(lesson)[exercise.index()];
    let lit = match exercise.phase() {
        Phase::Asking | Phase::Hinted => step.lit,
        Phase::Wrong(way) | Phase::Right(way) => step.reply(way)?.lit,
        Phase::Finished => return None,
    };
    Some(lit.cells().collect())
}
