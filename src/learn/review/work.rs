//! Has the coach judge every move of a game, with several workers if it is long.

use std::cell::RefCell;

use coach::tutor::{Draft, Played, Rating, Report};
use coach::{Request, Response};
use futures::future::try_join_all;
use game::Session;
use leptos::prelude::window;

use crate::browser::worker::CoachError;
use crate::learn::adviser::{Adviser, skill_on};

/// Moves a request: few enough that Cancel is heard at once.
const BATCH: usize = 64;

/// Starting a worker takes about as long as judging this many moves.
const MOVES_PER_WORKER: usize = 4_000;

/// Each holds the networks, which is about 100 MB.
const MOST_WORKERS: usize = 3;

/// The report on a game up to its cursor. `go_on` hears the percentage done, and with `false` gives
/// up the work, which then yields `None`.
pub async fn report_on(
    Session { game, details }: &Session,
    coach: Adviser,
    go_on: impl Fn(usize) -> bool,
) -> Result<Option<Report>, CoachError> {
    let moves = Played::all_of(game);
    let mut harms = Vec::new();
    for response in ask_of_all(&moves, &Request::Weigh, coach, &|percent| {
        go_on(percent / 4)
    })
    .await?
    {
        if let Response::Weighed(batch) = response {
            harms.extend(batch);
        }
    }
    let rating = Rating::of(game, &harms);
    // A friend's game or an imported one says best by itself who played it.
    let recent = match details.sets_records() {
        true => skill_on(game.size(), Some(details.id)).await,
        false => None,
    };
    let skill = recent.unwrap_or(rating.skill());

    let (mut judgements, judge) = (Vec::new(), |batch| Request::Judge(batch, skill));
    for response in ask_of_all(&moves, &judge, coach, &|percent| go_on(25 + percent / 2)).await? {
        if let Response::Judged(batch) = response {
            judgements.extend(batch);
        }
    }
    let Some(draft) = Draft::new(game, rating, skill, &judgements).filter(|_| go_on(75)) else {
        return Ok(None);
    };
    match coach
        .ask(Request::PlayOut(draft.to_play_out(), skill))
        .await?
    {
        Response::PlayedOut(chances) => Ok(go_on(100).then(|| draft.finish(&chances))),
        _ => Err(CoachError::Stopped),
    }
}

/// The responses to the batches, in order. There are fewer if the work is given up.
async fn ask_of_all(
    moves: &[Played],
    request: &dyn Fn(Vec<Played>) -> Request,
    coach: Adviser,
    go_on: &dyn Fn(usize) -> bool,
) -> Result<Vec<Response>, CoachError> {
    // The ends come first: they need every network, so no two workers download the same one.
    let ends = moves.first().into_iter().chain(moves.last());
    coach.ask(request(ends.copied().collect())).await?;

    let waiting = RefCell::new(moves.chunks(BATCH).enumerate());
    let answered = RefCell::new(vec![None; moves.len().div_ceil(BATCH)]);
    let next = || {
        let mut waiting = waiting.borrow_mut();
        let percent = 100 - 100 * waiting.len() / answered.borrow().len().max(1);
        waiting.next().filter(|_| go_on(percent))
    };
    let work = async |coach: Adviser| {
        while let Some((place, batch)) = next() {
            let response = coach.ask(request(batch.to_vec())).await?;
            answered.borrow_mut()[place] = Some(response);
        }
        Ok::<(), CoachError>(())
    };
    let cores = window().navigator().hardware_concurrency() as usize;
    let workers = (moves.len() / MOVES_PER_WORKER)
        .min(cores)
        .clamp(1, MOST_WORKERS);
    let share = async |worker| match worker {
        0 => work(coach).await,
        _ => coach.with_another(&work).await,
    };
    try_join_all((0..workers).map(share)).await?;
    Ok(answered.take().into_iter().flatten().collect())
}
