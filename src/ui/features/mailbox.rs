//! Carries a message to a feature that may not have been downloaded yet.

use std::rc::Rc;

use leptos::prelude::*;

use crate::ui::requests::{Part, Request, Requests};

pub type Reader<M> = Rc<dyn Fn(M)>;

/// Until there is a reader, only the latest message waits.
pub struct Mailbox<M: 'static> {
    requests: Requests,
    /// The download that the reader is in.
    part: Part,
    state: StoredValue<(Option<M>, Option<Reader<M>>), LocalStorage>,
}

impl<M> Clone for Mailbox<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Mailbox<M> {}

impl<M> Mailbox<M> {
    pub fn new(requests: Requests, part: Part) -> Self {
        Self {
            requests,
            part,
            state: StoredValue::new_local((None, None)),
        }
    }

    pub fn send(self, message: M) {
        let reader = self.state.read_value().1.clone();
        match reader {
            Some(reader) => reader(message),
            None => {
                self.state.write_value().0 = Some(message);
                self.requests.send(Request::Load(self.part));
            }
        }
    }

    pub fn set_reader(self, reader: Reader<M>) {
        self.state.write_value().1 = Some(reader);
    }

    /// Hands over the message that has waited for the download.
    pub fn deliver(self) {
        let waiting = self.state.write_value().0.take();
        if let Some(message) = waiting {
            self.send(message);
        }
    }
}
