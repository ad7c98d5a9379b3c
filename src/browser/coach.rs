//! The coach's Web Worker.

use futures::channel::mpsc;
use futures::{StreamExt, future};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{address, page};
use crate::coach::{Request, Response, UNNUMBERED};

const NOT_DOWNLOADED: &str = "it could not be downloaded";

/// A worker with its weights loaded. Dropping it ends the worker.
pub struct CoachWorker {
    worker: Worker,
    /// A message's bytes, or `None` for an error in the worker.
    inbox: mpsc::UnboundedReceiver<Option<Vec<u8>>>,
    last_number: u32,
    _listener: Closure<dyn FnMut(Event)>,
}

impl CoachWorker {
    /// Errors here are clauses that name the cause.
    pub async fn start() -> Result<Self, String> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&address::asset("coach-worker.js"), &options)
            .map_err(|thrown| page::error_message(&thrown))?;
        let (sender, inbox) = mpsc::unbounded();
        let listener = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            event.prevent_default();
            let message = event.dyn_ref::<MessageEvent>();
            _ = sender.unbounded_send(message.map(|it| Uint8Array::new(&it.data()).to_vec()));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let mut coach = Self {
            worker,
            inbox,
            last_number: UNNUMBERED,
            _listener: listener,
        };
        let (started, weights) = future::join(coach.answer(), download("coach/weights.bin")).await;
        let weights = weights.filter(|_| started.is_ok()).ok_or(NOT_DOWNLOADED)?;
        coach.ask(&Request::Weights(weights)).await?;
        Ok(coach)
    }

    pub async fn ask(&mut self, request: &Request) -> Result<Response, String> {
        self.last_number += 1;
        let bytes = Uint8Array::from(&request.to_bytes(self.last_number)[..]);
        self.worker
            .post_message(&bytes)
            .map_err(|thrown| page::error_message(&thrown))?;
        self.answer().await
    }

    /// The answer to the last request.
    async fn answer(&mut self) -> Result<Response, String> {
        while let Some(Some(bytes)) = self.inbox.next().await {
            match Response::from_bytes(&bytes).map_err(|error| error.to_string())? {
                (_, Response::Failed(failure)) => return Err(failure.to_string()),
                (number, response) if number == self.last_number => return Ok(response),
                _ => {}
            }
        }
        Err("it stopped unexpectedly".to_owned())
    }
}

impl Drop for CoachWorker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

async fn download(name: &str) -> Option<Vec<u8>> {
    let fetched = JsFuture::from(page::window().fetch_with_str(&address::asset(name)));
    let response: web_sys::Response = fetched.await.ok()?.unchecked_into();
    let body = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    response.ok().then(|| Uint8Array::new(&body).to_vec())
}
