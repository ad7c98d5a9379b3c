//! Watching a game: its replay, its review, and autoplay.

use std::rc::Rc;

use leptos::prelude::*;

use super::{BoardPart, Features, Host, MenuPart, ResultPart};
use crate::browser::look;
use crate::game::Session;
use crate::practice::Lesson;
use crate::text::more;
use crate::ui::controller::Controller;
use crate::ui::features::analysis::Opening;
use crate::ui::features::autoplay::{Autoplay, AutoplayBar};
use crate::ui::features::dialog::{Dialog, Page};
use crate::ui::features::mailbox::Mailbox;
use crate::ui::features::practice::{LearnButton, Practice};
use crate::ui::features::replay::{Replay, ReplayBar};
use crate::ui::features::review::{ReviewGraph, ReviewPanel, Reviewer};
use crate::ui::features::screen_on;
use crate::ui::mode::Mode;
use crate::ui::requests::{Part, Request};

const STYLES: &str = concat!(
    include_str!("../../../../style/features/dock.css"),
    include_str!("../../../../style/features/review.css"),
);

#[derive(Clone, Copy)]
pub struct ReplayPart {
    below: ResultPart,
    controller: Controller,
    dialog: Dialog,
    autoplay: Autoplay,
    pub(super) replay: Replay,
    pub(super) reviewer: Reviewer,
    pub(super) practice: Practice,
    pub(super) analysis: Mailbox<Opening>,
}

impl Features for ReplayPart {
    fn attach(host: &Host) -> Self {
        let below = host.part();
        let MenuPart { dialog, .. } = host.part();
        let BoardPart {
            coach,
            highlights,
            hints,
            ..
        } = host.part();
        let Controller {
            games,
            screen,
            modes,
            announcer,
            requests,
            ..
        } = host.controller;
        let replay = Replay::new(games, screen, modes, announcer);
        let reviewer = Reviewer::new(replay, screen, coach, announcer);
        let autoplay = Autoplay::new(games, screen, modes, coach, announcer);
        let practice = Practice::new(games, modes, replay, reviewer, dialog, coach, requests);
        let part = Self {
            below,
            controller: host.controller,
            dialog,
            autoplay,
            replay,
            reviewer,
            practice,
            analysis: Mailbox::new(requests, Part::Analysis),
        };
        look::adopt_styles(STYLES);
        screen_on::follow(modes);
        host.add_to_panel(move || {
            let share = move || dialog.open(Page::Export);
            view! {
                <AutoplayBar autoplay />
                <Show when=move || modes.is_replay()>
                    <section class="dock viewer" aria-label=more::REPLAY.text()>
                        <ReplayBar replay share analyse=move || part.analyse()>
                            <ReviewGraph reviewer />
                        </ReplayBar>
                        <ReviewPanel reviewer hints highlights><LearnButton practice /></ReviewPanel>
                    </section>
                </Show>
            }
            .into_any()
        });
        part
    }

    fn serve(self, request: Request) {
        match request {
            Request::Watch => self.watch_current(),
            Request::Review => {
                self.watch_current();
                self.reviewer.start();
            }
            Request::Autoplay => self.autoplay.start(),
            Request::FirstLesson => self.practice.start_lesson(Lesson::Corner),
            Request::AnalysePosition => self.analyse(),
            Request::AnalysisBoard => self.analysis.send(Opening::Last),
            Request::Analyse(fragment) => self.analysis.send(Opening::Link(fragment)),
            other => self.below.serve(other),
        }
    }
}

impl ReplayPart {
    pub(super) fn watch(self, session: Session, reviews: bool) {
        self.dialog.close();
        self.replay.open(session);
        if reviews {
            self.reviewer.start();
        }
    }

    fn watch_current(self) {
        self.dialog.close();
        if !self.replay.is_open() {
            self.replay.open(self.controller.games.session());
        }
    }

    /// Analyses the position on the board. From a replay, closing the analysis leads back to it.
    fn analyse(self) {
        let Self {
            controller, replay, ..
        } = self;
        if matches!(controller.modes.get(), Mode::Analysis(_)) {
            return;
        } else if controller.modes.hides_game() && !replay.is_open() {
            let shown = controller.screen.snapshot().board;
            return self.analysis.send(Opening::Board(shown));
        }
        let session = replay
            .session()
            .unwrap_or_else(|| controller.games.session());
        let report = self.reviewer.report();
        let way_back = replay.bookmark().map(|reopen| -> Rc<dyn Fn()> {
            Rc::new(move || {
                reopen();
                if let Some(report) = report.clone() {
                    self.reviewer.show(report);
                }
            })
        });
        self.analysis
            .send(Opening::Game(Box::new(session), way_back));
    }
}
