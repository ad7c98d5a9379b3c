//! All that the worker does, without the browser: bytes in, bytes out.

use super::engine::Engine;
use super::protocol::{Failure, MAX_BATCH, Request, Response, UNNUMBERED};

/// Answers [`Request`]s. It starts without weights.
#[derive(Default)]
pub struct Service {
    engine: Option<Engine>,
}

impl Service {
    /// The bytes of the [`Response`] to the bytes of a request, whatever they are.
    pub fn respond(&mut self, message: &[u8]) -> Vec<u8> {
        let (number, outcome) = match Request::from_bytes(message) {
            Ok((number, request)) => (number, self.answer(request)),
            Err(_) => (UNNUMBERED, Err(Failure::Unreadable)),
        };
        outcome.unwrap_or_else(Response::Failed).to_bytes(number)
    }

    fn answer(&mut self, request: Request) -> Result<Response, Failure> {
        match request {
            Request::Weights(file) => {
                self.engine = Some(Engine::new(&file).map_err(Failure::Weights)?);
                Ok(Response::Ready)
            }
            Request::Advise(board, effort) => {
                Ok(Response::Advice(self.engine()?.advise(&board, effort)))
            }
            Request::Grade(moves) if moves.len() > MAX_BATCH => Err(Failure::BatchTooLong),
            Request::Grade(moves) => {
                let engine = self.engine()?;
                let verdicts = moves.iter().map(|(board, way)| engine.grade(board, *way));
                let verdicts = verdicts.collect::<Option<_>>();
                verdicts.map(Response::Verdicts).ok_or(Failure::IllegalMove)
            }
        }
    }

    fn engine(&mut self) -> Result<&mut Engine, Failure> {
        self.engine.as_mut().ok_or(Failure::NotReady)
    }
}
