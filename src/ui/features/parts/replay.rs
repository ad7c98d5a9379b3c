//! Watching a game: its replay, its review, and autoplay.

use leptos::prelude::*;
use study::practice::Lesson;

use super::{AidsPart, Features, Host, MenuPart, ResultPart};
use crate::browser::look;
use crate::text::more;
use crate::ui::controller::Controller;
use crate::ui::features::analysis::Opening;
use crate::ui::features::autoplay::{Autoplay, AutoplayBar};
use crate::ui::features::dialog::Page;
use crate::ui::features::mailbox::Mailbox;
use crate::ui::features::practice::{LearnButton, Practice};
use crate::ui::features::replay::{Replay, ReplayBar};
use crate::ui::features::review::{ReviewGraph, ReviewPanel, Reviewer};
use crate::ui::features::screen_on;
use crate::ui::features::study::Study;
use crate::ui::requests::{Part, Request};

const STYLES: &str = concat!(
    include_str!("../../../../style/features/dock.css"),
    include_str!("../../../../style/features/review.css"),
);

#[derive(Clone, Copy)]
pub struct ReplayPart {
    below: ResultPart,
    autoplay: Autoplay,
    pub(super) study: Study,
    pub(super) practice: Practice,
}

impl Features for ReplayPart {
    fn attach(host: &Host) -> Self {
        let below = host.part();
        let MenuPart { dialog, .. } = host.part();
        let AidsPart {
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
        let study = Study {
            games,
            screen,
            modes,
            dialog,
            replay,
            reviewer,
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
                        <ReplayBar replay share analyse=move || requests.send(Request::AnalysePosition)>
                            <ReviewGraph reviewer />
                        </ReplayBar>
                        <ReviewPanel reviewer hints highlights><LearnButton practice /></ReviewPanel>
                    </section>
                </Show>
            }
            .into_any()
        });
        Self {
            below,
            autoplay,
            study,
            practice,
        }
    }

    fn serve(self, request: Request) {
        if request.takes_the_board() {
            self.study.dialog.close();
        }
        match request {
            Request::Watch => self.study.watch_current(),
            Request::Review => {
                self.study.watch_current();
                self.study.reviewer.start();
            }
            Request::Autoplay => self.autoplay.start(),
            Request::FirstLesson => self.practice.start_lesson(Lesson::Corner),
            Request::AnalysePosition => self.study.analyse(),
            Request::AnalysisBoard => self.study.analysis.send(Opening::Last),
            Request::Analyse(fragment) => self.study.analysis.send(Opening::Link(fragment)),
            other => self.below.serve(other),
        }
    }
}
