//! The coach's move as an arrow on the board, with how the other three compare.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::coach::Coach;
use crate::coach::{Advice, Effort, wording};
use crate::game::{Board, Direction, Status};
use crate::ui::Controller;

#[derive(Clone, Copy)]
pub struct Hints {
    controller: Controller,
    coach: Coach,
    latest: RwSignal<Option<(Board, Advice)>>,
}

impl Hints {
    pub fn new(controller: Controller, coach: Coach) -> Self {
        Self {
            controller,
            coach,
            latest: RwSignal::new(None),
        }
    }

    /// The board that a hint would be for.
    fn position(self) -> Option<Board> {
        let is_watching = self.controller.stage.cues_now().is_replay;
        self.controller.with_session(|session| {
            (session.status() == Status::Playing && !is_watching).then(|| *session.game.board())
        })
    }

    pub fn request(self) {
        let Some(board) = self.position() else { return };
        spawn_local(async move {
            match self.coach.advise(board, Effort::Hint).await {
                Ok(advice) if self.position() == Some(board) => self.show(board, advice),
                Ok(_) => {}
                Err(cause) => self.coach.report(&cause, move || self.request()),
            }
        });
    }

    fn show(self, board: Board, advice: Advice) {
        let Some(best) = advice.best() else { return };
        self.controller
            .amend(|session| session.details.assisted = true);
        self.latest.set(Some((board, advice)));
        self.controller
            .stage
            .cue(|cues| cues.hint = Some((board, best)));
        self.controller.announcer.say(wording::hint(&advice));
    }
}

/// Also draws the better move of a review, which comes without a comparison.
#[component]
pub fn HintOverlay(hints: Hints) -> impl IntoView {
    let stage = hints.controller.stage;
    let shown = Memo::new(move |_| {
        let (board, best) = stage
            .cues()
            .hint
            .filter(|(board, _)| *board == stage.snapshot().board)?;
        let advice = hints
            .latest
            .get()
            .filter(|(known, _)| *known == board && !stage.cues().is_replay);
        Some((best, advice.map(|(_, advice)| advice)))
    });
    let comparison = |advice: Advice| {
        let label = |way: Direction| {
            let grade = advice.moves[way.index()].map_or("blocked", |it| it.band.name());
            let class = format!("verdict {} {grade}", way.name());
            view! { <span class=class>{wording::label(&advice, way)}</span> }
        };
        Direction::ALL.map(label).collect_view()
    };
    move || {
        shown.get().map(|(best, advice)| {
            view! {
                <div class="advice" aria-hidden="true">
                    <svg class=format!("arrow {}", best.name()) viewBox="0 0 48 48">
                        <path d="M6 20h20v-9l16 13-16 13v-9H6z" />
                    </svg>
                    {advice.map(comparison)}
                </div>
            }
        })
    }
}
