//! All that the worker does, without the browser: bytes in, bytes out.

use crate::Budget;
use crate::protocol::{Failure, MAX_BATCH, Request, Response, UNNUMBERED};
use crate::solver::{Solution, SolveError, Solver};
use crate::tutor::Tutor;

/// How many of the solver's steps one request takes: a tenth of a second or less.
const STEPS_PER_REQUEST: usize = 24;

/// Answers [`Request`]s. It starts without weights.
#[derive(Default)]
pub struct Service {
    tutor: Tutor,
    solving: Solving,
}

#[derive(Default)]
enum Solving {
    #[default]
    Idle,
    Working(Solver),
    Done(Solution),
}

impl Service {
    /// The bytes of the response to the bytes of a request, whatever they are.
    pub fn respond(&mut self, message: &[u8]) -> Vec<u8> {
        let (number, outcome) = match Request::from_bytes(message) {
            Ok((number, request)) => (number, self.answer(request)),
            Err(failure) => (UNNUMBERED, Err(failure)),
        };
        outcome.unwrap_or_else(Response::Failed).to_bytes(number)
    }

    fn answer(&mut self, request: Request) -> Result<Response, Failure> {
        let tutor = &mut self.tutor;
        if !request.files().into_iter().all(|file| tutor.has(file)) {
            return Err(Failure::NotReady);
        }
        Ok(match request {
            Request::Weights(file) => {
                tutor.load(&file).map_err(Failure::Weights)?;
                Response::Ready
            }
            Request::Choose(board) => {
                Response::Chosen(tutor.engine.choose(&board, Budget::AUTOPLAY))
            }
            Request::Outlook(board, viewpoint) => {
                Response::Outlook(tutor.outlook(&board, viewpoint).into())
            }
            Request::Chances(boards, goal) => {
                Response::Chances(each(&boards, |it| Some(tutor.chance(it, goal)))?)
            }
            Request::Weigh(moves) => Response::Weighed(each(&moves, |it| tutor.weigh(it))?),
            Request::Judge(moves, skill) => {
                Response::Judged(each(&moves, |it| tutor.judge(it, skill))?)
            }
            Request::PlayOut(moves, skill) => {
                Response::PlayedOut(each(&moves, |it| Some(tutor.play_out(it, skill)))?)
            }
            Request::Solve(question, limits) => {
                self.solving = Solving::Idle;
                let solver = Solver::new(&question, limits);
                solver.map_or_else(Response::Unsolved, |solver| self.work(solver))
            }
            Request::Continue => match std::mem::take(&mut self.solving) {
                Solving::Idle => Response::Unsolved(SolveError::Stopped),
                Solving::Working(solver) => self.work(solver),
                Solving::Done(solution) => self.keep(solution),
            },
            Request::Values(board) => Response::Values(match &self.solving {
                Solving::Done(solution) => solution.moves(&board),
                _ => None,
            }),
            Request::Forget => {
                self.solving = Solving::Idle;
                Response::Ready
            }
        })
    }

    fn work(&mut self, mut solver: Solver) -> Response {
        for _ in 0..STEPS_PER_REQUEST {
            match solver.step() {
                Ok(None) => {}
                Ok(Some(solution)) => return self.keep(solution),
                Err(error) => return Response::Unsolved(error),
            }
        }
        let progress = solver.progress();
        self.solving = Solving::Working(solver);
        Response::Working(progress)
    }

    fn keep(&mut self, solution: Solution) -> Response {
        let response = Response::Solved(solution.value(), solution.positions());
        self.solving = Solving::Done(solution);
        response
    }
}

fn each<T, A>(batch: &[T], answer: impl FnMut(&T) -> Option<A>) -> Result<Vec<A>, Failure> {
    if batch.len() > MAX_BATCH {
        return Err(Failure::BatchTooLong);
    }
    let answers: Option<_> = batch.iter().map(answer).collect();
    answers.ok_or(Failure::IllegalMove)
}
