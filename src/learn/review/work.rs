//! Has the coach judge every move of a game, with several workers if it is long.

use std::cell::RefCell;

use coach::moves_to_grade;
use coach::tutor::{Draft, Judgement, Report};
use futures::future::try_join_all;
use game::Game;
use leptos::prelude::window;

use crate::browser::worker::CoachError;
use crate::learn::adviser::Adviser;

/// Moves a request: few enough that Cancel is heard at once.
const BATCH: usize = 64;

/// Starting a worker takes about as long as judging this many moves.
const MOVES_PER_WORKER: usize = 4_000;

/// Each holds the networks, which is about 100 MB.
const MOST_WORKERS: usize = 3;

/// The report on a game up to its cursor. `go_on` hears the percentage done, and with `false` gives
/// up the work, which then yields `None`.
pub async fn report_on(
    game: &Game,
    coach: Adviser,
    go_on: impl Fn(usize) -> bool,
) -> Result<Option<Report>, CoachError> {
    let moves = Vec::from_iter(moves_to_grade(game));
    // The ends come first: they need every network, so no two workers download the same one.
    let ends = moves.first().into_iter().chain(moves.last());
    coach.judge(ends.copied().collect()).await?;

    let waiting = RefCell::new(moves.chunks(BATCH).enumerate());
    let judged = RefCell::new(vec![Vec::<Judgement>::new(); moves.len().div_ceil(BATCH)]);
    let next = || {
        let mut waiting = waiting.borrow_mut();
        let percent = 100 - 100 * waiting.len() / judged.borrow().len().max(1);
        waiting.next().filter(|_| go_on(percent))
    };
    let judge = async |coach: Adviser| {
        while let Some((place, batch)) = next() {
            let judgements = coach.judge(batch.to_vec()).await?;
            judged.borrow_mut()[place] = judgements;
        }
        Ok::<(), CoachError>(())
    };
    let cores = window().navigator().hardware_concurrency() as usize;
    let workers = (moves.len() / MOVES_PER_WORKER)
        .min(cores)
        .clamp(1, MOST_WORKERS);
    let share = async |worker| match worker {
        0 => judge(coach).await,
        _ => coach.with_another(&judge).await,
    };
    try_join_all((0..workers).map(share)).await?;

    let Some(draft) = Draft::new(game, &judged.take().concat()).filter(|_| go_on(100)) else {
        return Ok(None);
    };
    let confirmed = coach.confirm(draft.to_confirm()).await?;
    Ok(go_on(100).then(|| draft.finish(&confirmed)))
}
