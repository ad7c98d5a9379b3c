//! Asking for a feature without naming its code, which may not have been downloaded yet.

use std::rc::Rc;

use crate::browser::lasting::Lasting;
use crate::features::Request;

/// What becomes of a request while its part is on its way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Waiting {
    /// The player waits for it, and hears of its download.
    Awaited,
    /// Awaited, and it takes the board. It is dropped if the player has moved on meanwhile.
    ForBoard,
    /// Awaited, and still wanted long after it failed, since nothing would ask for it again.
    Standing,
    /// Nobody waits for it.
    Quiet,
    /// It may come with every move, and means nothing once that has passed.
    Passing,
}

type Handler = Rc<dyn Fn(Request)>;

/// Requests wait here until there is a handler.
#[derive(Clone, Copy)]
pub struct Requests(Lasting<(Vec<Request>, Option<Handler>)>);

impl Requests {
    pub(super) fn new() -> Self {
        Self(Lasting::new((Vec::new(), None)))
    }

    pub fn send(self, request: Request) {
        let handler = self.0.read_value().1.clone();
        match handler {
            Some(handler) => handler(request),
            None => self.0.write_value().0.push(request),
        }
    }

    pub fn set_handler(self, handler: Handler) {
        let (waiting, _) =
            std::mem::replace(&mut *self.0.write_value(), (Vec::new(), Some(handler)));
        for request in waiting {
            self.send(request);
        }
    }
}
