//! Games that version 1 stored twice: as they ended, and as they went on after an undo.

use super::Summary;
use super::copies::family;

/// Times in milliseconds fit in this many bits until the year 2109.
const TIME_BITS: u32 = 42;

/// After an unassisted end, a game went on under this id. It is how the pair is found again.
fn copy_id(id: u64, now: u64) -> u64 {
    id.rotate_left(29) ^ now
}

/// Makes one summary of each game.
pub(super) fn join_undo_copies(summaries: &mut Vec<Summary>) {
    drop_outdated(summaries);
    join_renamed(summaries);
}

/// An assisted game kept its id but not its undone moves, so its earlier end looks like another game.
fn drop_outdated(summaries: &mut Vec<Summary>) {
    summaries.sort_unstable_by_key(|it| (family(it.details.id), it.details.revision));
    summaries.dedup_by(|later, earlier| {
        let forgets_moves =
            later.details.assisted && later.reached.is_none_or(|it| it.unaided_tile == 0);
        // A hint before the first move looks the same, but then every copy notes what it reached.
        let is_outdated = forgets_moves
            && earlier.reached.is_none()
            && family(later.details.id) == family(earlier.details.id);
        if is_outdated {
            later.details.id = earlier.details.id;
            *earlier = *later;
        }
        is_outdated
    });
}

fn join_renamed(summaries: &mut Vec<Summary>) {
    let has_ended = |(_, it): &(usize, &Summary)| it.over && !it.details.assisted;
    let key = |(index, it): (usize, &Summary)| (copy_id(it.details.id, 0) >> TIME_BITS, index);
    let mut ended: Vec<_> = summaries
        .iter()
        .enumerate()
        .filter(has_ended)
        .map(key)
        .collect();
    ended.sort_unstable();
    let mut is_joined = vec![false; summaries.len()];
    for index in 0..summaries.len() {
        let copy = summaries[index];
        let key = copy.details.id >> TIME_BITS;
        let from = ended.partition_point(|&(other, _)| other < key);
        let candidates = ended[from..].iter().take_while(|&&(other, _)| other == key);
        let mut candidates = candidates.map(|&(_, first)| first);
        if copy.details.assisted
            && let Some(first) = candidates.find(|&it| is_copy(&copy, &summaries[it]))
        {
            let unaided = summaries[first];
            summaries[index].add_unaided(&unaided);
            is_joined[first] = true;
        }
    }
    let mut is_joined = is_joined.into_iter();
    summaries.retain(|_| is_joined.next() == Some(false));
}

fn is_copy(copy: &Summary, first: &Summary) -> bool {
    let (copy, first) = (copy.details, first.details);
    let undone_at = copy_id(first.id, 0) ^ copy.id;
    copy.origin == first.origin
        && copy.revision > first.revision
        && (first.played_at..=copy.played_at).contains(&undone_at)
}
