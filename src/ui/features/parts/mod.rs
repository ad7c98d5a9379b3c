//! Wires the features together, one [`Part`] at a time.
//!
//! Each part is built on the one before it, and passes down what it does not serve itself. The
//! release build puts a function in the first part that reaches it, so a part must call nothing of a
//! later one. It sends a [`Request`] instead, or uses a [`Mailbox`](super::mailbox::Mailbox).
//!
//! A part's styles are in its module, so that they can neither arrive late nor fail by themselves.

mod aids;
mod analysis;
mod exercise;
mod menu;
mod pages;
mod replay;
mod result;

use std::cell::Cell;
use std::rc::Rc;

use leptos::html::Div;
use leptos::mount::mount_to;
use leptos::prelude::*;
use leptos::task::spawn_local;

pub use self::aids::AidsPart;
pub use self::analysis::AnalysisPart;
pub use self::exercise::ExercisePart;
pub use self::menu::MenuPart;
pub use self::pages::PagesPart;
pub use self::replay::ReplayPart;
pub use self::result::ResultPart;
use super::language::Language;
use crate::text::language as spoken;
use crate::ui::controller::Controller;

#[cfg(doc)]
use crate::ui::requests::Part;
use crate::ui::requests::Request;

/// What the first screen lends to the features.
pub struct Host {
    pub controller: Controller,
    /// Where their controls go.
    panel: NodeRef<Div>,
    /// The features last as long as the page, whichever component happened to ask for them first.
    owner: Owner,
    is_attaching: Cell<bool>,
}

/// The features of one download.
pub trait Features: Copy + Send + Sync + 'static {
    /// Adds them to the page, after those of the parts before.
    fn attach(host: &Host) -> Self;

    fn serve(self, request: Request);
}

/// The way into a part, as the first screen holds it.
pub type Serve = fn(Rc<Host>, Request);

/// Has the features serve a request, once their messages are there.
pub fn serve<F: Features>(host: Rc<Host>, request: Request) {
    // A part that is being attached may act on the game, which asks for that very part.
    if host.is_attaching.get() {
        return spawn_local(async move { serve::<F>(host, request) });
    }
    host.language().when_loaded(Box::new(move || {
        host.is_attaching.set(true);
        let features = host.part::<F>();
        host.is_attaching.set(false);
        features.serve(request);
    }));
}

impl Host {
    pub fn new(controller: Controller, panel: NodeRef<Div>) -> Self {
        Self {
            controller,
            panel,
            owner: Owner::new(),
            is_attaching: Cell::new(false),
        }
    }

    /// Attached on first use.
    fn part<F: Features>(&self) -> F {
        self.once(|| F::attach(self))
    }

    fn language(&self) -> Language {
        self.once(|| Language::new(self.controller.games, self.controller.notices))
    }

    fn once<T: Copy + Send + Sync + 'static>(&self, make: impl FnOnce() -> T) -> T {
        self.owner.with(|| {
            use_context().unwrap_or_else(|| {
                let made = untrack(make);
                provide_context(made);
                made
            })
        })
    }

    /// Adds controls to the panel, which are worded afresh in another language.
    fn add_to_panel(&self, controls: impl Fn() -> AnyView + Send + 'static) {
        if let Some(panel) = self.panel.get_untracked() {
            let worded: Box<dyn Fn() -> AnyView + Send> = Box::new(move || {
                spoken::tag();
                controls()
            });
            mount_to(panel.into(), move || worded).forget();
        }
    }
}
