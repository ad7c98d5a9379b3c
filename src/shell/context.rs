//! How a feature gets what it needs: by its type, with [`need`].

use std::cell::{Cell, RefCell};

use leptos::mount::mount_to;
use leptos::prelude::*;

use super::announcer::Announcer;
use super::controller::Controller;
use super::games::Games;
use super::mode::Modes;
use super::notices::Notices;
use super::preferences::Preferences;
use super::requests::Requests;
use crate::board::Screen;
use crate::text::language;

thread_local! {
    /// The features last as long as the page, whichever component happens to ask for them first.
    static LENT: RefCell<Option<(Controller, Owner)>> = const { RefCell::new(None) };
    static ATTACHING: Cell<u32> = const { Cell::new(0) };
}

/// A handle of which the page has one.
pub trait Feature: Copy + Send + Sync + 'static {
    /// Makes it, and adds to the page whatever it shows or listens for.
    fn attach() -> Self;
}

/// The feature of this type, which is attached on first use.
pub fn need<F: Feature>() -> F {
    let mut found = None;
    for_good(&mut || {
        found = use_context().or_else(|| {
            let made = F::attach();
            provide_context(made);
            Some(made)
        });
    });
    found.expect("the first screen lends its handles before any feature comes")
}

fn for_good(work: &mut dyn FnMut()) {
    if let Some((_, owner)) = LENT.with_borrow(Clone::clone) {
        ATTACHING.set(ATTACHING.get() + 1);
        owner.with(|| untrack(work));
        ATTACHING.set(ATTACHING.get() - 1);
    }
}

/// A feature that is being attached may act on the game, which may ask for that very feature.
pub fn is_attaching() -> bool {
    ATTACHING.get() > 0
}

pub(super) fn lend(controller: Controller) {
    // Tests mount one app after another, and the features of each must outlive that.
    std::mem::forget(LENT.replace(Some((controller, Owner::new()))));
}

impl Feature for Controller {
    fn attach() -> Self {
        LENT.with_borrow(|it| it.as_ref().expect("it is being lent").0)
    }
}

macro_rules! lent_by_controller {
    ($($field:ident: $handle:ty),*) => {$(
        impl Feature for $handle {
            fn attach() -> Self {
                need::<Controller>().$field
            }
        }
    )*};
}

lent_by_controller!(
    announcer: Announcer, games: Games, modes: Modes, notices: Notices,
    preferences: Preferences, requests: Requests, screen: Screen
);

/// Adds controls below the board, which are worded afresh in another language.
pub fn add_to_panel(controls: impl Fn() -> AnyView + Send + 'static) {
    let panel = need::<Controller>().panel.read_value().clone();
    add_to(panel, Box::new(controls));
}

/// Adds a layer over the tiles.
pub fn add_to_board(layer: impl Fn() -> AnyView + Send + 'static) {
    add_to(need::<Screen>().element(), Box::new(layer));
}

pub fn add_to(parent: Option<web_sys::HtmlElement>, content: Box<dyn Fn() -> AnyView + Send>) {
    let worded = move || {
        language::tag();
        content()
    };
    if let Some(parent) = parent {
        mount_to(parent, move || worded).forget();
    }
}
