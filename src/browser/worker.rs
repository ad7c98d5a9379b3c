//! The coach's Web Worker.

use coach::{Failure, Request, Response, UNNUMBERED};
use futures::channel::mpsc;
use futures::{StreamExt, future};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::download::{self, DownloadError};

const SCRIPT: &str = "coach-worker.js";

/// Why the coach gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachError {
    /// One of its files did not arrive.
    Download(DownloadError),
    /// It refused its weights.
    Data,
    /// Its worker failed, or refused the request.
    Stopped,
}

impl From<DownloadError> for CoachError {
    fn from(error: DownloadError) -> Self {
        Self::Download(error)
    }
}

/// The name and the bytes of a weights file.
type Network = (&'static str, Vec<u8>);

/// A running worker. Dropping it ends the worker.
pub struct CoachWorker {
    worker: Worker,
    /// A message's bytes, or `None` for an error in the worker.
    inbox: mpsc::UnboundedReceiver<Option<Vec<u8>>>,
    last_number: u32,
    /// The files of the networks that it has been sent.
    networks: Vec<&'static str>,
    _listener: Closure<dyn FnMut(Event)>,
}

impl CoachWorker {
    /// Downloads the coach and starts it, with a network if one is named.
    pub async fn start(file: Option<&'static str>) -> Result<Self, CoachError> {
        // The script is downloaded first so that it is checked, and a bad copy in a cache replaced.
        let (_, wasm, network) = future::try_join3(
            download::fetch_array(SCRIPT),
            download::fetch_array("coach_bg.wasm"),
            fetch_network(file),
        )
        .await?;
        let mut coach = Self::spawn()?;
        coach.post(&wasm)?;
        let started = download::unless_stalled(coach.answer()).await?;
        started.map_err(|_| DownloadError::Failed)?;
        coach.load(network).await?;
        Ok(coach)
    }

    /// Has it load this network too, unless it has.
    pub async fn prepare(&mut self, file: &'static str) -> Result<(), CoachError> {
        let missing = Some(file).filter(|name| !self.networks.contains(name));
        self.load(fetch_network(missing).await?).await
    }

    async fn load(&mut self, network: Option<Network>) -> Result<(), CoachError> {
        if let Some((name, weights)) = network {
            self.ask(&Request::Weights(weights)).await?;
            self.networks.push(name);
        }
        Ok(())
    }

    fn spawn() -> Result<Self, CoachError> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&download::address(SCRIPT), &options)
            .map_err(|_| CoachError::Stopped)?;
        let (sender, inbox) = mpsc::unbounded();
        let listener = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            event.prevent_default();
            let message = event.dyn_ref::<MessageEvent>();
            _ = sender.unbounded_send(message.map(|it| Uint8Array::new(&it.data()).to_vec()));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Ok(Self {
            worker,
            inbox,
            last_number: UNNUMBERED,
            networks: Vec::new(),
            _listener: listener,
        })
    }

    /// Sends a request and waits for its answer.
    pub async fn ask(&mut self, request: &Request) -> Result<Response, CoachError> {
        self.last_number += 1;
        self.post(&Uint8Array::from(&request.to_bytes(self.last_number)[..]))?;
        self.answer().await
    }

    fn post(&self, bytes: &Uint8Array) -> Result<(), CoachError> {
        let posted = self.worker.post_message(bytes);
        posted.map_err(|_| CoachError::Stopped)
    }

    /// The answer to the last request.
    async fn answer(&mut self) -> Result<Response, CoachError> {
        while let Some(Some(bytes)) = self.inbox.next().await {
            match Response::from_bytes(&bytes) {
                Ok((_, Response::Failed(Failure::Weights(_)))) => return Err(CoachError::Data),
                Ok((_, Response::Failed(_))) | Err(_) => break,
                Ok((number, answer)) if number == self.last_number => return Ok(answer),
                Ok(_) => {}
            }
        }
        Err(CoachError::Stopped)
    }
}

impl Drop for CoachWorker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

async fn fetch_network(name: Option<&'static str>) -> Result<Option<Network>, DownloadError> {
    let Some(name) = name else { return Ok(None) };
    let weights = download::fetch(&["coach/", name].concat()).await?;
    Ok(Some((name, weights)))
}
