//! Everything that is one tap away from the first screen. [`lazy`](super::lazy) is the only way in.

mod autoplay;
mod blocks;
mod coach;
mod feedback;
mod hint;
mod importer;
mod library;
mod menu;
mod review;
mod viewer;
mod widgets;

use std::rc::Rc;

use leptos::prelude::*;

use self::autoplay::{Autoplay, AutoplayBar};
use self::blocks::Blocks;
use self::coach::Coach;
use self::feedback::Feedback;
use self::hint::{HintOverlay, Hints};
use self::library::Library;
use self::menu::{Menu, MenuDialog, Page};
use self::review::{ReviewPanel, Reviewer};
use self::viewer::{Viewer, ViewerBar};
use super::Controller;
use super::lazy::{Companion, Errand};
use crate::browser::{look, page, storage};
use crate::game::{Session, Status, Turn};
use crate::input::Command;

/// In the module itself, so that they can neither arrive late nor fail by themselves.
const STYLES: &str = concat!(
    include_str!("../../../style/extras/widgets.css"),
    include_str!("../../../style/extras/menu.css"),
    include_str!("../../../style/extras/dock.css"),
    include_str!("../../../style/extras/advice.css"),
);

/// Handles to all the parts, for the menu to reach.
#[derive(Clone, Copy)]
struct Extras {
    controller: Controller,
    menu: Menu,
    library: Library,
    viewer: Viewer,
    reviewer: Reviewer,
    hints: Hints,
    autoplay: Autoplay,
    blocks: Blocks,
    feedback: Feedback,
}

/// Adds the extras to the page, unless an earlier errand has.
pub fn attach(controller: Controller) -> Rc<dyn Companion> {
    if let Some(companion) = controller.companion() {
        return companion;
    }
    look::adopt_styles(STYLES);
    // They last as long as the page, whichever component happened to ask for them first.
    let owner = Owner::new_root(None);
    let extras = owner.with(|| Extras::new(controller));
    let companion: Rc<dyn Companion> = Rc::new(extras);
    controller.set_companion(Rc::clone(&companion));
    owner.with(|| extras.mount());
    std::mem::forget(owner);
    companion
}

impl Extras {
    fn new(controller: Controller) -> Self {
        let coach = Coach::new(controller.notices);
        let menu = Menu::new();
        let viewer = Viewer::new(controller);
        Self {
            controller,
            menu,
            library: Library::new(controller),
            viewer,
            reviewer: Reviewer::new(viewer, coach),
            hints: Hints::new(controller, coach),
            autoplay: Autoplay::new(controller, coach),
            blocks: Blocks::new(controller, menu),
            feedback: Feedback::new(controller),
        }
    }

    fn mount(self) {
        let mount = |selector: &str, view: Box<dyn FnOnce() -> AnyView>| {
            if let Some(parent) = page::find(selector) {
                leptos::mount::mount_to(parent, view).forget();
            }
        };
        let Self {
            viewer,
            reviewer,
            hints,
            autoplay,
            ..
        } = self;
        mount(
            ".app",
            Box::new(move || view! { <MenuDialog extras=self /> }.into_any()),
        );
        mount(
            ".well",
            Box::new(move || view! { <HintOverlay hints /> }.into_any()),
        );
        let docks = move || {
            view! {
                <AutoplayBar autoplay />
                <Show when=move || viewer.is_open()>
                    <section class="dock viewer" aria-label="Replay">
                        <ViewerBar extras=self />
                        <ReviewPanel reviewer />
                    </section>
                </Show>
            }
            .into_any()
        };
        mount(".controls", Box::new(docks));
    }

    /// The game on the board: the one being watched, or else the one being played.
    fn subject(self) -> Session {
        self.viewer
            .session()
            .unwrap_or_else(|| self.controller.with_session(Session::clone))
    }

    fn watch(self, session: Session) {
        self.menu.close();
        self.autoplay.stop();
        self.viewer.open(session);
    }

    fn watch_subject(self) {
        match untrack(|| self.viewer.is_open()) {
            true => self.menu.close(),
            false => self.watch(self.subject()),
        }
    }

    fn review_subject(self) {
        self.watch_subject();
        self.reviewer.start();
    }

    fn review(self, session: Session) {
        self.watch(session);
        self.reviewer.start();
    }
}

impl Companion for Extras {
    fn run(&self, errand: Errand) {
        match errand {
            Errand::Hint => self.hints.request(),
            Errand::Review => self.review_subject(),
            Errand::Share => self.menu.open(Page::Share),
            Errand::Help => self.menu.open(Page::Help),
            Errand::Menu => self.menu.open(Page::Home),
            Errand::Replay(value, view) => importer::open_replay_link(*self, &value, view),
            Errand::ImportFile(file) => importer::import_file(*self, file),
            Errand::ImportText(text) => importer::import_text(*self, text),
            Errand::Archive => {
                self.library.archive_shelved();
                // The pause after a game, when there is at last something worth keeping.
                if self.controller.with_session(Session::status) == Status::Over {
                    storage::ask_once_to_persist();
                }
            }
            Errand::FollowSettings => self.blocks.follow_settings(),
        }
    }

    fn intercept(&self, command: Command) -> bool {
        // A push that stops the computer was aimed at a board that has since moved on.
        let stopped_autoplay = self.autoplay.stop() && matches!(command, Command::Move(_));
        stopped_autoplay || self.viewer.intercept(command)
    }

    fn moved(&self, turn: Option<&Turn>, status: Status) {
        self.feedback.moved(turn, status);
    }

    fn restaging(&self) {
        self.autoplay.stop();
        self.viewer.release();
    }

    fn slide_millis(&self) -> Option<u32> {
        self.blocks.slide_millis()
    }
}
