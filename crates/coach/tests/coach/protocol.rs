//! The worker's conversation, as bytes.

use coach::tutor::{Played, Skill};
use coach::{Failure, MAX_BATCH, Request, Response, Service, UNNUMBERED, WeightsError};
use game::{Board, Direction};
use proptest::prelude::*;

use crate::support::{ODDS, board, played, tutor};

fn crowded() -> Board {
    board([[9, 8, 7, 6], [1, 2, 3, 4], [4, 5, 6, 5], [3, 2, 1, 0]])
}

fn moves(ways: &[Direction]) -> Vec<Played> {
    ways.iter().map(|&way| played(crowded(), way)).collect()
}

fn judge(ways: &[Direction]) -> Request {
    Request::Judge(moves(ways), Skill::default())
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
    let (mut tutor, skill) = (tutor(), Skill::default());
    let advise = Request::Outlook(crowded(), skill.into());
    let cut_short = Request::Weights(ODDS[..1000].to_vec());
    let truncated = Response::Failed(Failure::Weights(WeightsError::Truncated));
    assert_eq!(ask(&mut service, &cut_short), truncated);
    assert_eq!(
        ask(&mut service, &advise),
        Response::Failed(Failure::NotReady)
    );
    assert_eq!(
        ask(&mut service, &Request::Weights(ODDS.to_vec())),
        Response::Ready
    );

    assert_eq!(ask(&mut service, &cut_short), truncated);
    assert_eq!(
        ask(&mut service, &judge(&[Down, Left])),
        Response::Failed(Failure::IllegalMove)
    );
    assert_eq!(
        ask(&mut service, &judge(&[Down; MAX_BATCH + 1])),
        Response::Failed(Failure::BatchTooLong)
    );

    let outlook = tutor.outlook(&crowded(), skill.into());
    assert_eq!(
        ask(&mut service, &advise),
        Response::Outlook(outlook.into())
    );
    let both = moves(&[Down, Right]);
    let judgements = both.iter().map(|it| tutor.judge(it, skill).unwrap());
    assert_eq!(
        ask(&mut service, &judge(&[Down, Right])),
        Response::Judged(judgements.collect())
    );
}

#[test]
fn a_message_cut_short_or_run_on_is_unreadable() {
    let whole = judge(&[Direction::Down]).to_bytes(5);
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
    #![proptest_config(testkit::cases(256))]

    #[test]
    fn a_damaged_request_is_refused_or_read_as_written(at: prop::sample::Index, byte: u8) {
        let mut bytes = judge(&[Direction::Down; 2]).to_bytes(5);
        *at.get_mut(&mut bytes) = byte;
        if let Ok((number, request)) = Request::from_bytes(&bytes) {
            prop_assert_eq!(request.to_bytes(number), bytes);
        }
    }
}
