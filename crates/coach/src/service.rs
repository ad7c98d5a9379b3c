//! All that the worker does, without the browser: bytes in, bytes out.

use game::{Board, Size};

use super::analysis::{AnalysisRequest, AnalysisResponse};
use super::engine::Engine;
use super::protocol::{Failure, MAX_BATCH, Request, Response, UNNUMBERED};
use super::shape::network_file;
use super::solver::{Solution, SolveError, Solver};
use super::tutor::{Tutor, TutorRequest, TutorResponse};

/// How many of the solver's steps one request takes: a tenth of a second or less.
const STEPS_PER_REQUEST: usize = 24;

/// Answers [`Request`]s, [`AnalysisRequest`]s and [`TutorRequest`]s. It starts without weights.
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
        if let Ok((number, request)) = AnalysisRequest::from_bytes(message) {
            return self.analyse(request).to_bytes(number);
        }
        if let Ok((number, request)) = TutorRequest::from_bytes(message) {
            let response = self.teach(&request).unwrap_or_else(TutorResponse::Failed);
            return response.to_bytes(number);
        }
        let (number, outcome) = match Request::from_bytes(message) {
            Ok((number, request)) => (number, self.answer(request)),
            Err(_) => (UNNUMBERED, Err(Failure::Unreadable)),
        };
        outcome.unwrap_or_else(Response::Failed).to_bytes(number)
    }

    fn answer(&mut self, request: Request) -> Result<Response, Failure> {
        match request {
            Request::Weights(file) => {
                self.tutor.load(&file).map_err(Failure::Weights)?;
                Ok(Response::Ready)
            }
            Request::Advise(board, effort) => Ok(Response::Advice(
                self.engine(&board)?.advise(&board, effort),
            )),
            Request::Grade(moves) if moves.len() > MAX_BATCH => Err(Failure::BatchTooLong),
            Request::Grade(moves) => {
                let verdicts = moves.iter().map(|(board, way)| {
                    let verdict = self.engine(board)?.grade(board, *way);
                    verdict.ok_or(Failure::IllegalMove)
                });
                verdicts.collect::<Result<_, _>>().map(Response::Verdicts)
            }
        }
    }

    fn teach(&mut self, request: &TutorRequest) -> Result<TutorResponse, Failure> {
        let (tutor, boards) = (&mut self.tutor, request.boards());
        if boards.len() > MAX_BATCH {
            return Err(Failure::BatchTooLong);
        }
        if !boards.iter().all(|board| tutor.is_ready_for(board)) {
            return Err(Failure::NotReady);
        }
        Ok(match request {
            TutorRequest::Outlook(board) => TutorResponse::Outlook(tutor.outlook(board).into()),
            TutorRequest::Chances(boards, goal) => {
                TutorResponse::Chances(boards.iter().map(|it| tutor.chance(it, *goal)).collect())
            }
            TutorRequest::Judge(moves) => {
                let judgements = moves.iter().map(|(board, way)| tutor.judge(board, *way));
                TutorResponse::Judgements(
                    judgements
                        .collect::<Option<_>>()
                        .ok_or(Failure::IllegalMove)?,
                )
            }
            TutorRequest::Confirm(moves) => {
                let confirmed = moves.iter().map(|(board, way)| tutor.confirms(board, *way));
                TutorResponse::Confirmed(confirmed.collect())
            }
        })
    }

    fn analyse(&mut self, request: AnalysisRequest) -> AnalysisResponse {
        match request {
            AnalysisRequest::Assess(board, budget) => match self.engine(&board) {
                Ok(engine) => AnalysisResponse::Assessment(engine.assess(&board, budget)),
                Err(failure) => AnalysisResponse::Failed(failure),
            },
            AnalysisRequest::Solve(question, limits) => {
                self.solving = Solving::Idle;
                let solver = Solver::new(&question, limits);
                solver.map_or_else(AnalysisResponse::Unsolved, |solver| self.work(solver))
            }
            AnalysisRequest::Continue => match std::mem::take(&mut self.solving) {
                Solving::Idle => AnalysisResponse::Unsolved(SolveError::Stopped),
                Solving::Working(solver) => self.work(solver),
                Solving::Done(solution) => self.keep(solution),
            },
            AnalysisRequest::Values(board) => AnalysisResponse::Values(match &self.solving {
                Solving::Done(solution) => solution.moves(&board),
                _ => None,
            }),
            AnalysisRequest::Forget => {
                self.solving = Solving::Idle;
                AnalysisResponse::Forgotten
            }
        }
    }

    fn work(&mut self, mut solver: Solver) -> AnalysisResponse {
        for _ in 0..STEPS_PER_REQUEST {
            match solver.step() {
                Ok(None) => {}
                Ok(Some(solution)) => return self.keep(solution),
                Err(error) => return AnalysisResponse::Unsolved(error),
            }
        }
        let progress = solver.progress();
        self.solving = Solving::Working(solver);
        AnalysisResponse::Working(progress)
    }

    fn keep(&mut self, solution: Solution) -> AnalysisResponse {
        let response = AnalysisResponse::Solved(solution.value(), solution.positions());
        self.solving = Solving::Done(solution);
        response
    }

    /// A caller that sends only the 4x4 weights is answered at every size, if need be by the heuristic.
    fn engine(&mut self, board: &Board) -> Result<&mut Engine, Failure> {
        let engine = self.tutor.engine();
        let is_ready = network_file(board.size()).is_none()
            || engine.has_network(board.size())
            || engine.has_network(Size::CLASSIC);
        is_ready.then_some(engine).ok_or(Failure::NotReady)
    }
}
