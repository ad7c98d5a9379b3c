//! Drives the reading of one file, a step at a time.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::failure::Failure;
use super::meter::Meter;
use super::own_files::OnDamage;
use super::recognise::Reading;
use super::{Opened, Refusal, first_bytes};

/// A future only so that the readers can be plain loops over borrowed text and still pause.
/// It waits for nothing but the next step.
type Work = Pin<Box<dyn Future<Output = Result<Opened, Failure>>>>;

/// A file that is being read. Dropping it cancels it.
pub struct Opening {
    /// `None` once it has given its result.
    work: Option<Work>,
    meter: Rc<Meter>,
}

impl Opening {
    /// Refuses at once what is too large or is another kind of file.
    ///
    /// `now`, in milliseconds since 1970, dates a game whose file does not.
    pub fn begin(bytes: Vec<u8>, now: u64) -> Result<Self, Refusal> {
        Self::new(bytes, now, OnDamage::KeepTheRest)
    }

    /// Does a few milliseconds of the work, and gives `None` while there is more to do.
    ///
    /// The result is given once. Any step after that is refused as [`Refusal::Empty`].
    pub fn step(&mut self) -> Result<Option<Opened>, Refusal> {
        self.advance().map_err(Failure::into_refusal)
    }

    /// The share that is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        self.meter.progress()
    }

    /// Does all the work that is left, without a pause.
    pub fn finish(mut self) -> Result<Opened, Refusal> {
        loop {
            if let Some(opened) = self.step()? {
                return Ok(opened);
            }
        }
    }

    pub(super) fn new(bytes: Vec<u8>, now: u64, on_damage: OnDamage) -> Result<Self, Refusal> {
        let content = first_bytes::content(&bytes, bytes.len() as u64)?;
        let meter = Rc::new(Meter::default());
        let shared = Rc::clone(&meter);
        let work = async move {
            let meter = &*shared;
            let reading = Reading {
                now,
                on_damage,
                meter,
            };
            reading.read(bytes, content).await
        };
        let work: Option<Work> = Some(Box::pin(work));
        Ok(Self { work, meter })
    }

    pub(super) fn advance(&mut self) -> Result<Option<Opened>, Failure> {
        let work = self.work.as_mut().ok_or(Refusal::Empty)?;
        let mut context = Context::from_waker(Waker::noop());
        let Poll::Ready(result) = work.as_mut().poll(&mut context) else {
            return Ok(None);
        };
        self.work = None;
        result.map(Some)
    }
}
