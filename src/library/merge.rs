//! Chooses among copies of games by id and revision alone, for callers that have only summaries.
//!
//! [`PastGames::restore`](crate::player::past::PastGames::restore) compares their moves instead.

use std::collections::BTreeMap;

use super::Summary;
use crate::game::Details;

/// The `incoming` games that are worth storing, each id once. `T` is whatever travels with a
/// summary, such as the game's text.
///
/// Of the copies of a game the highest revision wins, and of equal ones that already kept.
/// `kept` has the id and revision of each copy that is here.
pub fn games<T>(
    kept: impl IntoIterator<Item = (u64, u64)>,
    mut incoming: Vec<(Summary, T)>,
) -> Vec<(Summary, T)> {
    let mut revisions = BTreeMap::new();
    for (id, revision) in kept {
        let highest = revisions.entry(id).or_insert(revision);
        *highest = revision.max(*highest);
    }
    let mut winners = BTreeMap::new();
    for (index, (summary, _)) in (0_u64..).zip(&incoming) {
        let Details { id, revision, .. } = summary.details;
        if revisions.get(&id).is_none_or(|&other| revision > other) {
            revisions.insert(id, revision);
            winners.insert(id, index);
        }
    }
    let mut indices = 0..;
    incoming.retain(|(summary, _)| indices.next() == winners.get(&summary.details.id).copied());
    incoming
}
