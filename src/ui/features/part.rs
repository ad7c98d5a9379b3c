//! A feature that is a download of its own, fetched on first use.
//!
//! ```ignore
//! split_off!(lessons, Needs, Request, attach);
//!
//! let lessons = Part::new(notices, needs, load);
//! lessons.send(Request::First);
//! ```
//!
//! The release build moves what only `attach` reaches into `split_lessons.wasm`. The other features
//! must therefore call nothing of it, and only send it requests. `attach` can add a style sheet with
//! [`adopt_styles`](crate::browser::look::adopt_styles).

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::download;
use crate::text;
use crate::ui::notices::{Action, Notices, Topic};

pub type Handler<R> = Rc<dyn Fn(R)>;

/// Gives the function that adds the feature to the page, or `None` if it could not be downloaded.
pub type Loading<Needs, R> = LocalBoxFuture<'static, Option<fn(Needs) -> Handler<R>>>;

/// Defines `load`, for [`Part::new`]. Builds without the `split` feature stay in one piece.
macro_rules! split_off {
    ($name:ident, $needs:ty, $request:ty, $attach:path) => {
        pub fn load() -> $crate::ui::features::part::Loading<$needs, $request> {
            type Attach = fn($needs) -> $crate::ui::features::part::Handler<$request>;

            #[cfg(feature = "split")]
            #[wasm_split_helpers::wasm_split($name, fallible)]
            fn $name() -> Result<Attach, wasm_split_helpers::SplitLoaderError> {
                Ok($attach)
            }

            #[cfg(not(feature = "split"))]
            async fn $name() -> Result<Attach, std::convert::Infallible> {
                Ok($attach)
            }

            Box::pin(async { $name().await.ok() })
        }
    };
}
pub(super) use split_off;

struct State<R> {
    attach: Rc<dyn Fn() -> LocalBoxFuture<'static, Option<Handler<R>>>>,
    handler: Option<Handler<R>>,
    is_loading: bool,
    /// Only the latest request waits for the download, or for Retry.
    waiting: Option<R>,
}

/// A handle to a feature that takes requests of type `R`, whether or not it has arrived.
pub struct Part<R: 'static> {
    notices: Notices,
    state: StoredValue<State<R>, LocalStorage>,
}

impl<R> Clone for Part<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for Part<R> {}

impl<R> Part<R> {
    pub fn new<Needs: Copy + 'static>(
        notices: Notices,
        needs: Needs,
        load: fn() -> Loading<Needs, R>,
    ) -> Self {
        let attach = move || -> LocalBoxFuture<_> {
            Box::pin(async move {
                let attach = load().await?;
                // It lasts as long as the page, whichever component happened to ask for it first.
                let owner = Owner::new_root(None);
                let handler = owner.with(|| attach(needs));
                std::mem::forget(owner);
                Some(handler)
            })
        };
        let state = StoredValue::new_local(State {
            attach: Rc::new(attach),
            handler: None,
            is_loading: false,
            waiting: None,
        });
        Self { notices, state }
    }

    pub fn send(self, request: R) {
        let handler = self.state.read_value().handler.clone();
        match handler {
            Some(handler) => handler(request),
            None => {
                self.state.write_value().waiting = Some(request);
                self.fetch();
            }
        }
    }

    fn fetch(self) {
        let mut state = self.state.write_value();
        if state.handler.is_none() && !std::mem::replace(&mut state.is_loading, true) {
            let attached = (state.attach)();
            spawn_local(async move { self.arrive(attached.await) });
        }
    }

    fn arrive(self, handler: Option<Handler<R>>) {
        self.state.write_value().is_loading = false;
        if handler.is_none() {
            let retry = Action::after(download::last_failure(), move || self.fetch());
            return (self.notices).say(Topic::Download, text::PART_NOT_DOWNLOADED, Some(retry));
        }
        self.notices.clear(Topic::Download);
        self.state.write_value().handler = handler;
        let waiting = self.state.write_value().waiting.take();
        if let Some(request) = waiting {
            self.send(request);
        }
    }
}
