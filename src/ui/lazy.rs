//! Fetches the [`features`] when one is first asked for.
//!
//! The release build cuts the module at [`load`], so that all the code behind it is a download of
//! its own. Other builds keep it in one piece.

use std::cell::Cell;
use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::controller::Controller;
use super::features;
use super::notices::{Action, Topic};
use super::requests::Request;
use crate::browser::download;
use crate::game::Status;
use crate::input::Command;
use crate::text::{self as say, text};

struct Loader {
    controller: Controller,
    panel: NodeRef<Div>,
    /// Until the player waits for something, a download goes unmentioned.
    is_awaited: Cell<bool>,
    is_attached: Cell<bool>,
    /// What Retry asks for again.
    failed: Cell<Option<Request>>,
}

/// `panel` is where the features may put their controls.
pub fn serve_requests(controller: Controller, panel: NodeRef<Div>) {
    let (is_awaited, is_attached, failed) = Default::default();
    let loader = Rc::new(Loader {
        controller,
        panel,
        is_awaited,
        is_attached,
        failed,
    });
    let watched = Rc::clone(&loader);
    download::watch(move |percent| watched.show_progress(percent));
    let serve = move |request| spawn_local(Rc::clone(&loader).serve(request));
    controller.requests.set_handler(Rc::new(serve));
}

impl Loader {
    fn show_progress(&self, percent: Option<u8>) {
        let notices = self.controller.notices;
        match percent.filter(|_| self.is_awaited.get() || self.is_attached.get()) {
            Some(percent) => notices.show(
                Topic::Progress,
                move || text!(say::Downloading { percent }),
                None,
            ),
            None => notices.clear(Topic::Progress),
        }
    }

    async fn serve(self: Rc<Self>, request: Request) {
        self.is_awaited
            .set(self.is_awaited.get() || request.is_awaited());
        let requests = self.controller.requests;
        match load().await {
            Ok(_) if matches!(request, Request::Prepare) => {}
            Ok(attach) => {
                if !self.is_attached.replace(true) {
                    attach(self.controller, self.panel);
                }
                // A link has left the address by now, so it is not dropped for want of a Retry.
                if let Some(link @ (Request::Replay(..) | Request::Analyse(_))) = self.failed.take()
                {
                    requests.send(link);
                }
                requests.send(request);
            }
            Err(_) if request.is_awaited() => self.report(request),
            Err(_) => {}
        }
    }

    fn report(self: Rc<Self>, request: Request) {
        let controller = self.controller;
        let is_held = controller.games.read(|it| it.session().status()) == Status::Won;
        // A win must not stop play for want of its card.
        let action = if is_held && matches!(request, Request::Result) {
            Action::new(say::KEEP_GOING, move || controller.run(Command::KeepGoing))
        } else {
            self.failed.set(Some(request));
            let retry = move || _ = self.failed.take().map(|it| controller.requests.send(it));
            Action::after(download::last_failure(), retry)
        };
        controller
            .notices
            .say(Topic::Download, say::PART_NOT_DOWNLOADED, Some(action));
    }
}

#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(extras, fallible)]
fn load() -> Result<features::Attach, wasm_split_helpers::SplitLoaderError> {
    Ok(features::attach)
}

#[cfg(not(feature = "split"))]
async fn load() -> Result<features::Attach, std::convert::Infallible> {
    Ok(features::attach)
}
