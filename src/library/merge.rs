//! Restoring a backup adds to what is there. Doing it twice changes nothing.

use std::collections::BTreeMap;

use super::Summary;
use crate::game::{Details, Size};

/// What a backup's games come to. `T` is whatever travels with a summary, such as the game's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merge<T> {
    /// The games to write, each id once.
    pub to_store: Vec<(Summary, T)>,
    /// How many of those are new. The others replace an older copy.
    pub added: usize,
    /// How many were left out, because the same or a newer copy is there.
    pub skipped: usize,
}

/// Of the copies of a game the highest revision wins, and of equal ones that already kept.
pub fn games<T>(kept: impl IntoIterator<Item = Details>, incoming: Vec<(Summary, T)>) -> Merge<T> {
    let mut revisions = BTreeMap::new();
    for Details { id, revision, .. } in kept {
        let highest = revisions.entry(id).or_insert(revision);
        *highest = revision.max(*highest);
    }
    let (known, offered) = (revisions.len(), incoming.len());

    let mut to_store = incoming;
    let mut winners = BTreeMap::new();
    for (index, (summary, _)) in (0_u64..).zip(&to_store) {
        let Details { id, revision, .. } = summary.details;
        if revisions.get(&id).is_none_or(|&other| revision > other) {
            revisions.insert(id, revision);
            winners.insert(id, index);
        }
    }
    let mut indices = 0..;
    to_store.retain(|(summary, _)| indices.next() == winners.get(&summary.details.id).copied());
    Merge {
        added: revisions.len() - known,
        skipped: offered - to_store.len(),
        to_store,
    }
}

/// The higher best score of each size, in the order of sizes.
pub fn bests(kept: &[(Size, u64)], incoming: &[(Size, u64)]) -> Vec<(Size, u64)> {
    let mut merged: Vec<(Size, u64)> = Vec::new();
    for &(size, score) in kept.iter().chain(incoming) {
        match merged.binary_search_by_key(&size, |&(size, _)| size) {
            Ok(index) => merged[index].1 = merged[index].1.max(score),
            Err(index) => merged.insert(index, (size, score)),
        }
    }
    merged
}
