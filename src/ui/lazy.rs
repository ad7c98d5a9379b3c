//! Fetches each [`Part`] of the features when it is first asked for.
//!
//! The release build cuts the module at [`load`], so that the code behind each cut is a download of
//! its own. Other builds keep it in one piece.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use game::Status;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::controller::Controller;
use super::features::parts::{self, Host, Serve};
use super::notices::{Action, Topic};
use super::requests::{Part, Request};
use crate::browser::download;
use crate::input::Command;
use crate::text::{self as say, text};

struct Loader {
    host: Rc<Host>,
    /// The last part that has come, which serves the requests of those before it too.
    downloaded: Cell<Option<(Part, Serve)>>,
    /// How many downloads the player is waiting for, and how many they are not.
    awaited: Cell<u32>,
    background: Cell<u32>,
    /// What Retry asks for again.
    failed: RefCell<Vec<Request>>,
}

/// `panel` is where the features may put their controls.
pub fn serve_requests(controller: Controller, panel: NodeRef<Div>) {
    let (downloaded, awaited, background, failed) = Default::default();
    let loader = Rc::new(Loader {
        host: Rc::new(Host::new(controller, panel)),
        downloaded,
        awaited,
        background,
        failed,
    });
    let watched = Rc::clone(&loader);
    download::watch(move |percent| watched.show_progress(percent));
    let receive = move |request: Request| match loader.downloaded.get() {
        Some((part, serve)) if request.part() <= part => serve(Rc::clone(&loader.host), request),
        _ => spawn_local(Rc::clone(&loader).fetch(request)),
    };
    controller.requests.set_handler(Rc::new(receive));
}

impl Loader {
    /// Unless only the background waits. The coach, the 3D board and languages show theirs here too.
    fn show_progress(&self, percent: Option<u8>) {
        let notices = self.host.controller.notices;
        match percent.filter(|_| self.awaited.get() > 0 || self.background.get() == 0) {
            Some(percent) => notices.show(
                Topic::Progress,
                move || text!(say::Downloading { percent }),
                None,
            ),
            None => notices.clear(Topic::Progress),
        }
    }

    async fn fetch(self: Rc<Self>, request: Request) {
        let Controller { games, modes, .. } = self.host.controller;
        // These may come with every move. On a stalled line each would wait its own 15 seconds in turn.
        let is_passing = matches!(request, Request::Prepare(_) | Request::Feedback(..));
        if is_passing && self.awaited.get() + self.background.get() > 0 {
            return;
        }
        let (part, when_asked) = (request.part(), games.doing(modes));
        let count = match request.is_awaited() {
            true => &self.awaited,
            false => &self.background,
        };
        count.update(|count| count + 1);
        let loaded = load(part).await;
        count.update(|count| count - 1);
        match loaded {
            Some(_) if is_passing => {}
            Some(serve) => {
                if self.downloaded.get().is_none_or(|(last, _)| last < part) {
                    self.downloaded.set(Some((part, serve)));
                }
                self.catch_up(part);
                // A player who has moved on no longer wants what they asked of the board.
                let is_of_the_board = matches!(request, Request::Hint) || request.takes_the_board();
                if !is_of_the_board || games.doing(modes) == when_asked {
                    self.host.controller.requests.send(request);
                }
            }
            None if request.is_awaited() => self.report(request),
            None => {}
        }
    }

    /// Settles the failures that the arrival of this part has mended.
    fn catch_up(&self, part: Part) {
        for request in self.failed.take() {
            if request.part() > part {
                self.failed.borrow_mut().push(request);
            } else if request.is_standing() {
                self.host.controller.requests.send(request);
            }
        }
        if self.failed.borrow().is_empty() {
            self.host.controller.notices.clear(Topic::Download);
        }
    }

    fn retry(&self) {
        for request in self.failed.take() {
            self.host.controller.requests.send(request);
        }
    }

    fn report(self: Rc<Self>, request: Request) {
        let controller = self.host.controller;
        let waits_at_win = controller.games.read(|it| it.session().status()) == Status::Won;
        // A win must not stop play for want of its card.
        let action = if waits_at_win && matches!(request, Request::Result) {
            Action::new(say::KEEP_GOING, move || controller.run(Command::KeepGoing))
        } else {
            let mut failed = self.failed.borrow_mut();
            failed.pop_if(|last| !last.is_standing());
            failed.push(request);
            drop(failed);
            Action::after(download::last_failure(), move || self.retry())
        };
        controller
            .notices
            .say(Topic::Download, say::PART_NOT_DOWNLOADED, Some(action));
    }
}

/// Defines `load`, given each part with the name of its file and its features.
macro_rules! cuts {
    ($($part:ident: $file:ident, $features:ident;)*) => {
        /// `None` if the part, or one before it, could not be downloaded.
        async fn load(part: Part) -> Option<Serve> {
            $(
                #[cfg(feature = "split")]
                #[wasm_split_helpers::wasm_split($file, fallible)]
                fn $file() -> Result<Serve, wasm_split_helpers::SplitLoaderError> {
                    Ok(parts::serve::<parts::$features>)
                }

                #[cfg(not(feature = "split"))]
                async fn $file() -> Result<Serve, std::convert::Infallible> {
                    Ok(parts::serve::<parts::$features>)
                }
            )*
            match part {
                $(Part::$part => $file().await.ok(),)*
            }
        }
    };
}

cuts! {
    Menu: menu, MenuPart;
    Aids: aids, AidsPart;
    Result: result, ResultPart;
    Replay: replay, ReplayPart;
    Exercise: exercise, ExercisePart;
    Pages: pages, PagesPart;
    Analysis: analysis, AnalysisPart;
}
