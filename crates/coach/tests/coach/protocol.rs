//! The worker's conversation, as bytes.

use coach::{Effort, Failure, MAX_BATCH, Request, Response, Service, UNNUMBERED, WeightsError};
use game::{Board, Direction};
use proptest::prelude::*;

use crate::support::{WEIGHTS, board, engine};

fn crowded() -> Board {
    board([[1, 2, 3], [4, 5, 6], [2, 1, 0]])
}

fn ask(service: &mut Service, request: &Request) -> Response {
    let (number, response) = Response::from_bytes(&service.respond(&request.to_bytes(77))).unwrap();
    assert_eq!(number, 77);
    response
}

#[test]
fn a_conversation_survives_every_refusal() {
    use Direction::{Down, Left, Right};

    let mut service = Service::default();
    let advise = Request::Advise(crowded(), Effort::Quick);
    let cut_short = Request::Weights(WEIGHTS[..1000].to_vec());
    let truncated = Response::Failed(Failure::Weights(WeightsError::Truncated));
    assert_eq!(ask(&mut service, &cut_short), truncated);
    assert_eq!(
        ask(&mut service, &advise),
        Response::Failed(Failure::NotReady)
    );
    assert_eq!(
        ask(&mut service, &Request::Weights(WEIGHTS.to_vec())),
        Response::Ready
    );

    let grade =
        |ways: &[Direction]| Request::Grade(ways.iter().map(|&way| (crowded(), way)).collect());
    assert_eq!(ask(&mut service, &cut_short), truncated);
    assert_eq!(
        ask(&mut service, &grade(&[Down, Left])),
        Response::Failed(Failure::IllegalMove)
    );
    assert_eq!(
        ask(&mut service, &grade(&[Down; MAX_BATCH + 1])),
        Response::Failed(Failure::BatchTooLong)
    );

    let advice = engine().advise(&crowded(), Effort::Quick);
    assert_eq!(ask(&mut service, &advise), Response::Advice(advice));
    let verdicts = [Down, Right].map(|way| engine().grade(&crowded(), way).unwrap());
    assert_eq!(
        ask(&mut service, &grade(&[Down, Right])),
        Response::Verdicts(verdicts.to_vec())
    );
}

#[test]
fn a_message_cut_short_or_run_on_is_unreadable() {
    let whole = Request::Grade(vec![(crowded(), Direction::Down)]).to_bytes(5);
    let run_on = [whole.as_slice(), &[0]].concat();
    for bytes in (0..whole.len())
        .map(|end| &whole[..end])
        .chain([&run_on[..]])
    {
        let response = Response::from_bytes(&Service::default().respond(bytes));
        assert_eq!(
            response,
            Ok((UNNUMBERED, Response::Failed(Failure::Unreadable)))
        );
    }
}

proptest! {
    #[test]
    fn a_damaged_request_is_refused_or_read_as_written(at: prop::sample::Index, byte: u8) {
        let mut bytes = Request::Grade(vec![(crowded(), Direction::Down); 2]).to_bytes(5);
        *at.get_mut(&mut bytes) = byte;
        if let Ok((number, request)) = Request::from_bytes(&bytes) {
            prop_assert_eq!(request.to_bytes(number), bytes);
        }
    }
}
