//! Everything that is one tap away from the first screen. Each feature takes only what it needs, and
//! this module hands it out.

mod analysis;
mod autoplay;
mod back_button;
mod blocks;
mod challenge;
mod clock;
mod coach;
mod current;
mod daily;
mod dialog;
mod fact;
mod feedback;
mod gamepad;
mod help;
mod highlight;
mod hint;
mod import;
mod language;
mod library;
mod menu;
mod part;
mod past_games;
mod practice;
mod race;
mod replay;
mod result;
mod review;
mod screen_on;
mod settings;
mod share;
mod statistics;
mod strip;
mod widgets;

use std::rc::Rc;

use leptos::html::Div;
use leptos::mount::mount_to;
use leptos::prelude::*;

use self::analysis::Opening;
use self::autoplay::{Autoplay, AutoplayBar};
use self::blocks::Blocks;
use self::challenge::Challenges;
use self::clock::Clock;
use self::coach::Coach;
use self::current::Current;
use self::daily::Daily;
use self::dialog::{Dialog, DialogFrame, Page};
use self::feedback::Feedback;
use self::highlight::{HighlightLayer, Highlights};
use self::hint::{HintLabels, Hints};
use self::import::Importer;
use self::language::{DocumentHead, Language};
use self::library::Library;
use self::part::Part;
use self::practice::{LearnButton, Practice};
use self::race::Races;
use self::replay::{Replay, ReplayBar};
use self::result::{Card, ResultCard};
use self::review::{ReviewGraph, ReviewPanel, Reviewer};
use self::strip::Strip;
use super::controller::Controller;
use super::mode::Mode;
use super::notices::Topic;
use super::requests::Request;
use crate::browser::{look, storage};
use crate::game::Session;
use crate::input::Command;
use crate::player::Kind;
use crate::text::{causes, language as spoken, more, text};

/// In the module itself, so that they can neither arrive late nor fail by themselves.
const STYLES: &str = concat!(
    include_str!("../../../style/features/widgets.css"),
    include_str!("../../../style/features/menu.css"),
    include_str!("../../../style/features/pages.css"),
    include_str!("../../../style/features/dock.css"),
    include_str!("../../../style/features/advice.css"),
    include_str!("../../../style/features/review.css"),
    include_str!("../../../style/features/practice.css"),
    include_str!("../../../style/features/result.css"),
    include_str!("../../../style/features/clock.css"),
    include_str!("../../../style/features/calendar.css"),
);

pub type Attach = fn(Controller, NodeRef<Div>);

#[derive(Clone, Copy)]
struct Features {
    controller: Controller,
    run: Callback<Command>,
    language: Language,
    dialog: Dialog,
    library: Library,
    replay: Replay,
    reviewer: Reviewer,
    highlights: Highlights,
    hints: Hints,
    practice: Practice,
    autoplay: Autoplay,
    analysis: Part<Opening>,
    current: Memo<Current>,
    clock: Clock,
    races: Races,
    daily: Daily,
    challenges: Challenges,
    importer: Importer,
    blocks: Blocks,
    feedback: Feedback,
    gamepad: gamepad::Gamepads,
}

/// Adds the features to the page, with their controls in `panel`, and has them serve its requests.
pub fn attach(controller: Controller, panel: NodeRef<Div>) {
    controller.notices.clear(Topic::Download);
    controller.requests.hold();
    look::adopt_styles(STYLES);
    // They last as long as the page, whichever component happened to ask for them first.
    let owner = Owner::new_root(None);
    let features = owner.with(|| Features::new(controller, panel));
    leptos::task::spawn_local(async move {
        features.language.load().await;
        owner.with(|| features.mount(panel));
        std::mem::forget(owner);
        controller
            .requests
            .set_handler(Rc::new(move |request| features.serve(request)));
    });
}

impl Features {
    fn new(controller: Controller, panel: NodeRef<Div>) -> Self {
        let Controller {
            games,
            screen,
            modes,
            notices,
            announcer,
            preferences,
            ..
        } = controller;
        let (coach, dialog) = (Coach::new(notices), Dialog::new(notices));
        let library = Library::new(games, notices);
        let replay = Replay::new(games, screen, modes, announcer);
        let (language, run) = (
            Language::new(games, notices),
            Callback::new(move |it| controller.run(it)),
        );
        let highlights = Highlights::new(screen);
        let hints = Hints::new(games, screen, modes, coach, announcer, highlights);
        let needs = analysis::Needs {
            games,
            screen,
            modes,
            notices,
            announcer,
            preferences,
            coach,
            dialog,
            highlights,
            panel,
        };
        let analysis = Part::new(notices, needs, analysis::load);
        let reviewer = Reviewer::new(replay, screen, coach, announcer);
        let feedback = Feedback::new(preferences);
        let needs = practice::Needs {
            games,
            screen,
            modes,
            announcer,
            feedback,
            highlights,
            replay,
            reviewer,
            panel,
        };
        let current = Current::follow(games, screen, modes);
        let clock = Clock::new(
            games,
            screen,
            modes,
            current,
            controller.stopwatch,
            preferences,
            library,
        );
        back_button::follow(dialog, modes);
        screen_on::follow(modes);
        Self {
            controller,
            run,
            language,
            dialog,
            library,
            replay,
            reviewer,
            highlights,
            hints,
            practice: Practice::new(needs, notices, dialog, coach),
            autoplay: Autoplay::new(games, screen, modes, coach, announcer),
            analysis,
            current,
            clock,
            races: Races::new(games, modes, notices, current, clock, dialog),
            daily: Daily {
                games,
                library,
                notices,
                dialog,
                current,
            },
            challenges: Challenges::new(games, screen, notices, current, dialog),
            importer: Importer {
                games,
                library,
                dialog,
                notices,
                replay,
                preferences,
                language,
                modes,
                analysis,
            },
            blocks: Blocks::new(screen, preferences, notices, dialog),
            feedback,
            gamepad: gamepad::Gamepads::new(screen, modes, run),
        }
    }

    fn mount(self, panel: NodeRef<Div>) {
        let Self {
            controller,
            dialog,
            replay,
            reviewer,
            highlights,
            hints,
            autoplay,
            current,
            clock,
            races,
            daily,
            challenges,
            ..
        } = self;
        let (
            Controller {
                games,
                screen,
                modes,
                ..
            },
            run,
        ) = (controller, self.run);
        let ending = move || screen.ending().filter(|_| !modes.hides_game());
        let amend = move |card: &mut Card, kind, session: &Session| match kind {
            Kind::Race => races.amend(card, session, run),
            Kind::Daily => daily.amend(card, session, run),
            Kind::Challenge => challenges.amend(card, session, run),
            _ => {}
        };
        let docks = move || {
            // Worded afresh in another language.
            spoken::tag();
            let share = move || dialog.open(Page::Export);
            view! {
                {move || ending().map(|result| view! { <ResultCard result games screen clock run amend /> })}
                <Show when=move || modes.is_playing()><HintLabels hints /></Show>
                <AutoplayBar autoplay />
                <Show when=move || modes.is_replay()>
                    <section class="dock viewer" aria-label=more::REPLAY.text()>
                        <ReplayBar replay share analyse=move || self.analyse()>
                            <ReviewGraph reviewer />
                        </ReplayBar>
                        <ReviewPanel reviewer hints highlights><LearnButton practice=self.practice /></ReviewPanel>
                    </section>
                </Show>
            }
        };
        if let (Some(panel), Some(board)) = (panel.get_untracked(), screen.element()) {
            strip::mount_before(&panel, move || {
                spoken::tag();
                view! { <Strip current modes clock races daily challenges /> }
            });
            mount_to(panel.into(), move || docks).forget();
            mount_to(
                board.into(),
                move || view! { <HighlightLayer highlights /> },
            )
            .forget();
        }
        mount_to_body(move || {
            view! {
                <DocumentHead />
                <div class="unseen" inner_html=include_str!("icons.svg") />
                <DialogFrame dialog content=move |page| self.page(page) />
            }
        });
    }

    fn page(self, page: Page) -> AnyView {
        let Self {
            controller,
            language,
            dialog,
            library,
            replay,
            importer,
            ..
        } = self;
        let Controller {
            games, preferences, ..
        } = controller;
        match page {
            Page::Home => {
                let start = Callback::new(move |activity| self.start(activity));
                view! { <menu::Home practice=self.practice daily=self.daily dialog games start><settings::SettingsList preferences /></menu::Home> }.into_any()
            }
            Page::PastGames => {
                let watch = Callback::new(move |(session, reviews)| self.watch(session, reviews));
                view! { <past_games::PastGames dialog library watch /> }.into_any()
            }
            Page::Statistics => {
                view! { <statistics::StatisticsPage dialog library games practice=self.practice /> }
                    .into_any()
            }
            Page::Practice => {
                view! { <practice::PracticePage practice=self.practice /> }.into_any()
            }
            Page::Race => view! { <race::RacePage dialog games library /> }.into_any(),
            Page::Calendar => view! { <daily::CalendarPage daily=self.daily /> }.into_any(),
            Page::Challenge => {
                view! { <share::SendChallenge dialog session=games.session() /> }.into_any()
            }
            Page::Share => view! { <share::Picture dialog session=games.session() /> }.into_any(),
            Page::Export => {
                let (session, is_replay) = (replay.session(), replay.is_open());
                view! { <share::Export dialog session=session.unwrap_or_else(|| games.session()) is_replay /> }.into_any()
            }
            Page::Import => view! { <import::ImportPage importer /> }.into_any(),
            Page::Help => {
                view! { <help::Help goal=games.session().game.size().goal() /> }.into_any()
            }
            Page::Language => {
                view! { <settings::Languages language on_chosen=move || dialog.close() /> }
                    .into_any()
            }
        }
    }

    fn start(self, activity: menu::Activity) {
        self.dialog.close();
        match activity {
            menu::Activity::Autoplay => self.autoplay.start(),
            menu::Activity::Analyse => self.analyse(),
            menu::Activity::AnalysisBoard => self.analysis.send(Opening::Last),
            menu::Activity::Replay | menu::Activity::Review => {
                if !self.replay.is_open() {
                    self.replay.open(self.controller.games.session());
                }
                if activity == menu::Activity::Review {
                    self.reviewer.start();
                }
            }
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

    fn watch(self, session: Session, reviews: bool) {
        self.dialog.close();
        self.replay.open(session);
        if reviews {
            self.reviewer.start();
        }
    }

    fn serve(self, request: Request) {
        let notices = self.controller.notices;
        match request {
            // The card and the strip follow the board by themselves.
            Request::Prepare | Request::Result | Request::Strip => {}
            Request::Language(tag) => self.language.switch_to(tag),
            Request::Hint => self.hints.request(),
            Request::Review => self.start(menu::Activity::Review),
            Request::Share => self.dialog.open(Page::Share),
            Request::Help => self.dialog.open(Page::Help),
            Request::Menu => self.dialog.open(Page::Home),
            Request::Replay(value, view) => self.importer.open_replay_link(&value, view),
            Request::Analyse(fragment) => self.analysis.send(Opening::Link(fragment)),
            Request::ImportFiles(files) => self.importer.open_files(&files),
            Request::ImportText(text) => self.importer.open_text(text),
            Request::ExplainLink(cause) => {
                notices.reword(Topic::Refusal, move || {
                    text!(more::Refused {
                        source: "link",
                        cause: causes::page_link(&cause)
                    })
                });
            }
            Request::ExplainLanguage(tag) => {
                notices.reword(Topic::Refusal, move || text!(more::NoSuchLanguage { tag }));
            }
            Request::ExplainSave(cause) => {
                notices.reword(Topic::DamagedSave, move || {
                    text!(more::SaveDamagedBy {
                        cause: causes::save(&cause)
                    })
                });
                self.library.archive_shelved();
            }
            Request::Archive => self.library.archive_shelved(),
            Request::TakeBack => self.library.take_back(),
            Request::Installed => storage::ask_to_persist(true),
            Request::FollowSettings => self.blocks.follow_settings(),
            Request::Gamepad => self.gamepad.connected(),
            Request::Feedback(turn, status) => self.feedback.moved(turn.as_ref(), status),
        }
    }
}
