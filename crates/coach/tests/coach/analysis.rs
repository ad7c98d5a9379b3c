//! The worker's solver and its networks, as bytes.

use coach::solver::{Limits, Objective, Question, SolveError, Solver};
use coach::{Failure, Request as Ask, Response as Answer, Service};
use proptest::prelude::*;

use crate::support::{SMALL_NETWORKS, code, size};

fn ask(service: &mut Service, request: Ask) -> Answer {
    let (number, answer) = Answer::from_bytes(&service.respond(&request.to_bytes(9))).unwrap();
    assert_eq!(number, 9);
    answer
}

#[test]
fn a_question_is_solved_a_little_at_a_time_and_then_answers_what_follows() {
    let (board, mut service) = (code("110/000"), Service::default());
    let question = Question::new(board, Objective::Tile(6));
    let direct = Solver::new(&question, Limits::default())
        .unwrap()
        .finish()
        .unwrap();
    let mut answer = ask(&mut service, Ask::Solve(question, Limits::default()));
    assert!(matches!(answer, Answer::Working(progress) if progress.listed > 0));
    assert_eq!(ask(&mut service, Ask::Values(board)), Answer::Values(None));
    while let Answer::Working(_) = answer {
        answer = ask(&mut service, Ask::Continue);
    }
    assert_eq!(answer, Answer::Solved(direct.value(), direct.positions()));
    let later = code("120/543");
    assert!(direct.moves(&later).is_some());
    assert_eq!(
        ask(&mut service, Ask::Values(later)),
        Answer::Values(direct.moves(&later))
    );
}

#[test]
fn a_question_can_be_cancelled_or_be_too_large() {
    let mut service = Service::default();
    let question = Question::opening(size("2x3"), Objective::Score);
    ask(&mut service, Ask::Solve(question, Limits::default()));
    assert_eq!(ask(&mut service, Ask::Forget), Answer::Ready);
    assert_eq!(
        ask(&mut service, Ask::Continue),
        Answer::Unsolved(SolveError::Stopped)
    );
    assert_eq!(
        ask(
            &mut service,
            Ask::Solve(question, Limits::default().with_positions(5))
        ),
        Answer::Unsolved(SolveError::TooManyPositions)
    );
}

#[test]
fn a_size_needs_its_own_network_and_no_other() {
    let mut service = Service::default();
    let mut answers = |request| match ask(&mut service, request) {
        Answer::Failed(Failure::NotReady) => false,
        Answer::Chosen(Some(_)) | Answer::Ready => true,
        other => panic!("{other:?}"),
    };
    let choose = |text| Ask::Choose(code(text));
    assert!(answers(choose("10/01")) && answers(choose("10000/00001")));
    assert!(!answers(choose("100/000/001")));
    assert!(answers(Ask::Weights(SMALL_NETWORKS[0].1.to_vec())));
    assert!(answers(choose("100/000/001")) && !answers(choose("1000/0000/0000/0001")));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_question_still_gets_an_answer(at: prop::sample::Index, byte: u8) {
        let question = Question::new(code("12/30"), Objective::Tile(4)).with_lock(5);
        let mut bytes = Ask::Solve(question, Limits::default().with_positions(100)).to_bytes(5);
        *at.get_mut(&mut bytes) = byte;
        let answer = Service::default().respond(&bytes);
        prop_assert!(Answer::from_bytes(&answer).is_ok());
    }
}
