//! Fetches each part of the features when it is first asked for.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use game::Status;
use leptos::task::spawn_local;

use super::controller::Controller;
use super::notices::{Action, Topic};
use super::requests::Waiting;
use crate::browser::download;
use crate::features::{Part, Request};
use crate::input::Command;
use crate::text::{self as say, text};

/// The way into a part, and into those before it.
pub type Serve = fn(Request);

struct Loader {
    controller: Controller,
    /// The last part that has come, which serves the requests of those before it too.
    downloaded: Cell<Option<(Part, Serve)>>,
    /// How many downloads the player is waiting for, and how many they are not.
    awaited: Cell<u32>,
    background: Cell<u32>,
    /// What Retry asks for again.
    failed: RefCell<Vec<Request>>,
}

pub fn serve_requests(controller: Controller) {
    let (downloaded, awaited, background, failed) = Default::default();
    let loader = Rc::new(Loader {
        controller,
        downloaded,
        awaited,
        background,
        failed,
    });
    let watched = Rc::clone(&loader);
    download::watch(move |percent| watched.show_progress(percent));
    let receive = move |request: Request| match loader.downloaded.get() {
        Some((part, serve)) if request.part() <= part => serve(request),
        _ => spawn_local(Rc::clone(&loader).fetch(request)),
    };
    controller.requests.set_handler(Rc::new(receive));
}

impl Loader {
    /// Unless only the background waits. The coach, the 3D board and languages show theirs here too.
    fn show_progress(&self, percent: Option<u8>) {
        let notices = self.controller.notices;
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
        let Controller { games, modes, .. } = self.controller;
        // These may come with every move. On a stalled line each would wait its own 15 seconds in turn.
        let is_passing = request.waiting() == Waiting::Passing;
        if is_passing && self.awaited.get() + self.background.get() > 0 {
            return;
        }
        let (part, when_asked) = (request.part(), games.doing(modes));
        let is_awaited = !is_passing && request.waiting() != Waiting::Quiet;
        let count = match is_awaited {
            true => &self.awaited,
            false => &self.background,
        };
        count.update(|count| count + 1);
        let loaded = part.load().await;
        count.update(|count| count - 1);
        match loaded {
            Some(_) if is_passing => {}
            Some(serve) => {
                if self.downloaded.get().is_none_or(|(last, _)| last < part) {
                    self.downloaded.set(Some((part, serve)));
                }
                self.catch_up(part);
                // A player who has moved on no longer wants what they asked of the board.
                if request.waiting() != Waiting::ForBoard || games.doing(modes) == when_asked {
                    self.controller.requests.send(request);
                }
            }
            None if is_awaited => self.report(request),
            None => {}
        }
    }

    /// Settles the failures that the arrival of this part has mended.
    fn catch_up(&self, part: Part) {
        for request in self.failed.take() {
            if request.part() > part {
                self.failed.borrow_mut().push(request);
            } else if request.waiting() == Waiting::Standing {
                self.controller.requests.send(request);
            }
        }
        if self.failed.borrow().is_empty() {
            self.controller.notices.clear(Topic::Download);
        }
    }

    fn retry(&self) {
        for request in self.failed.take() {
            self.controller.requests.send(request);
        }
    }

    fn report(self: Rc<Self>, request: Request) {
        let controller = self.controller;
        let waits_at_win = controller.games.read(|it| it.session().status()) == Status::Won;
        // A win must not stop play for want of its card.
        let action = if waits_at_win && matches!(request, Request::Outcome) {
            Action::new(say::KEEP_GOING, move || controller.run(Command::KeepGoing))
        } else {
            let mut failed = self.failed.borrow_mut();
            failed.pop_if(|last| last.waiting() != Waiting::Standing);
            failed.push(request);
            drop(failed);
            Action::after(download::last_failure(), move || self.retry())
        };
        controller
            .notices
            .say(Topic::Download, say::PART_NOT_DOWNLOADED, Some(action));
    }
}

/// Defines `Part`, `Page` and `Request` from the table in `src/features.rs`.
///
/// A page is `Name(title) => content`. A request is `Name(its data), how it waits => what it does`.
macro_rules! features {
    ($($file:ident: $part:ident($attach:ident) {
        pages { $($page:ident($title:expr) => $content:path,)* }
        $($(#[$doc:meta])* $request:ident $(($($field:ident: $type:ty),*))?, $waiting:ident => $action:expr,)*
    })*) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Part { $($part,)* }

        /// A page of the dialog.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Page { $($($page,)*)* }

        pub enum Request {
            /// The dialog waits for this page's content.
            Fill(Page),
            $($($(#[$doc])* $request $(($($type),*))?,)*)*
        }

        impl Page {
            pub const fn title(self) -> Label {
                match self { $($(Self::$page => $title,)*)* }
            }
        }

        impl Request {
            pub const fn part(&self) -> Part {
                match self { $($(Self::Fill(Page::$page) => Part::$part,)* $(Self::$request { .. } => Part::$part,)*)* }
            }

            pub const fn waiting(&self) -> $crate::shell::requests::Waiting {
                use $crate::shell::requests::Waiting;
                match self {
                    Self::Fill(_) => Waiting::Standing,
                    $($(Self::$request { .. } => Waiting::$waiting,)*)*
                }
            }
        }

        $(
            #[derive(Clone, Copy)]
            struct $part;

            impl Feature for $part {
                fn attach() -> Self {
                    $attach();
                    Self
                }
            }

            impl $part {
                /// Hands back a request that is for a later part.
                fn serve(self, request: Request) -> Option<Request> {
                    if request.part() == Part::$part && request.waiting() == $crate::shell::requests::Waiting::ForBoard {
                        need::<Dialog>().close();
                    }
                    match request {
                        $(Request::Fill(Page::$page) => need::<Dialog>().fill(Page::$page, $content),)*
                        $(Request::$request $(($($field),*))? => $action,)*
                        later => return Some(later),
                    }
                    None
                }
            }
        )*

        features!(@cut [] $($file $part)*);

        impl Part {
            /// `None` if it, or one before it, could not be downloaded.
            pub async fn load(self) -> Option<$crate::shell::loader::Serve> {
                match self { $(Self::$part => $file().await.ok(),)* }
            }
        }
    };
    (@cut [$($earlier:ident)*]) => {};
    (@cut [$($earlier:ident)*] $file:ident $part:ident $($later:ident)*) => {
        impl $part {
            fn receive(request: Request) {
                when_ready(Box::new(move || {
                    let request = Some(request);
                    $(let request = request.and_then(|it| need::<$earlier>().serve(it));)*
                    request.and_then(|it| need::<Self>().serve(it));
                }));
            }
        }

        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($file, fallible)]
        fn $file() -> Result<$crate::shell::loader::Serve, wasm_split_helpers::SplitLoaderError> {
            Ok($part::receive)
        }

        #[cfg(not(feature = "split"))]
        async fn $file() -> Result<$crate::shell::loader::Serve, std::convert::Infallible> {
            Ok($part::receive)
        }

        features!(@cut [$($earlier)* $part] $($later)*);
    };
}
pub(crate) use features;
