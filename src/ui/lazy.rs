//! Fetches each [`Part`] of the features when it is first asked for.
//!
//! The release build cuts the module at [`load`], so that the code behind each cut is a download of
//! its own. Other builds keep it in one piece.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::controller::Controller;
use super::features::parts::{self, Host, Serve};
use super::notices::{Action, Topic};
use super::requests::{Part, Request};
use crate::browser::download;
use crate::game::Status;
use crate::input::Command;
use crate::text::{self as say, text};

struct Loader {
    host: Rc<Host>,
    /// The last part to be attached, which serves the requests of those before it too.
    attached: Cell<Option<(Part, Serve)>>,
    /// How many requests wait for a part: those that the player does not wait for, and those they do.
    waiting: [Cell<u32>; 2],
    /// What Retry asks for again.
    failed: RefCell<Vec<Request>>,
}

/// `panel` is where the features may put their controls.
pub fn serve_requests(controller: Controller, panel: NodeRef<Div>) {
    let (attached, waiting, failed) = Default::default();
    let owner = Owner::new_root(None);
    let loader = Rc::new(Loader {
        host: Rc::new(Host {
            controller,
            panel,
            owner,
        }),
        attached,
        waiting,
        failed,
    });
    let watched = Rc::clone(&loader);
    download::watch(move |percent| watched.show_progress(percent));
    let receive = move |request: Request| match loader.attached.get() {
        Some((part, serve)) if request.part() <= part => serve(Rc::clone(&loader.host), request),
        _ => spawn_local(Rc::clone(&loader).fetch(request)),
    };
    controller.requests.set_handler(Rc::new(receive));
}

impl Loader {
    /// A part that nobody waits for goes unmentioned. Any other download is one that a feature needs.
    fn show_progress(&self, percent: Option<u8>) {
        let [unawaited, awaited] = &self.waiting;
        let notices = self.host.controller.notices;
        match percent.filter(|_| awaited.get() > 0 || unawaited.get() == 0) {
            Some(percent) => notices.show(
                Topic::Progress,
                move || text!(say::Downloading { percent }),
                None,
            ),
            None => notices.clear(Topic::Progress),
        }
    }

    async fn fetch(self: Rc<Self>, request: Request) {
        let Controller {
            screen, notices, ..
        } = self.host.controller;
        let (part, before) = (request.part(), untrack(|| screen.snapshot().board));
        let waiting = &self.waiting[usize::from(request.is_awaited())];
        waiting.update(|count| count + 1);
        let loaded = load(part).await;
        waiting.update(|count| count - 1);
        match loaded {
            Some(_) if matches!(request, Request::Prepare) => {}
            Some(serve) => {
                if self.attached.get().is_none_or(|(last, _)| last < part) {
                    self.attached.set(Some((part, serve)));
                }
                if request.is_awaited() {
                    notices.clear(Topic::Download);
                    self.retry(Request::is_link);
                }
                // A player who has moved on no longer wants what they asked of the board.
                if !request.is_about_the_board() || screen.snapshot().board == before {
                    self.host.controller.requests.send(request);
                }
            }
            None if request.is_awaited() => self.report(request),
            None => {}
        }
    }

    fn retry(&self, is_wanted: fn(&Request) -> bool) {
        for request in self.failed.take() {
            if is_wanted(&request) {
                self.host.controller.requests.send(request);
            }
        }
    }

    fn report(self: Rc<Self>, request: Request) {
        let controller = self.host.controller;
        let is_held = controller.games.read(|it| it.session().status()) == Status::Won;
        // A win must not stop play for want of its card.
        let action = if is_held && matches!(request, Request::Result) {
            Action::new(say::KEEP_GOING, move || controller.run(Command::KeepGoing))
        } else {
            let mut failed = self.failed.borrow_mut();
            // A link has left the address by now, so no later failure takes its place.
            failed.pop_if(|last| !last.is_link());
            failed.push(request);
            drop(failed);
            Action::after(download::last_failure(), move || self.retry(|_| true))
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
    Board: board, BoardPart;
    Result: result, ResultPart;
    Replay: replay, ReplayPart;
    Exercise: exercise, ExercisePart;
    Library: library, LibraryPart;
    Analysis: analysis, AnalysisPart;
}
