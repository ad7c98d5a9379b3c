use std::collections::BTreeMap;

use proptest::prelude::*;
use twenty48::game::Details;
use twenty48::library::{Summary, merge};

use crate::fixtures::SUMMARY;
use crate::support::cases;

fn details((id, revision): (u64, u64)) -> Details {
    Details {
        id,
        revision,
        ..Details::default()
    }
}

/// Games of these ids and revisions, each with its place in the backup.
fn backup(copies: &[(u64, u64)]) -> Vec<(Summary, usize)> {
    let summaries = copies.iter().map(|&copy| {
        let mut summary: Summary = SUMMARY.parse().unwrap();
        summary.details = details(copy);
        summary
    });
    summaries.zip(0..).collect()
}

#[test]
fn the_higher_revision_wins() {
    let kept = [(1, 5), (2, 5), (3, 5)];
    let merged = merge::games(
        kept,
        backup(&[(1, 4), (2, 5), (3, 6), (4, 0), (4, 2), (4, 2)]),
    );
    let places: Vec<usize> = merged.iter().map(|&(_, place)| place).collect();
    assert_eq!(places, [2, 4]);
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn restoring_twice_changes_nothing(
        kept in prop::collection::btree_map(0..8_u64, 0..4_u64, 0..6),
        copies in prop::collection::vec((0..8_u64, 0..4_u64), 0..12),
    ) {
        let restore = |kept: &BTreeMap<u64, u64>| {
            merge::games(kept.clone(), backup(&copies))
        };
        let merged = restore(&kept);
        let mut after = kept.clone();
        after.extend(merged.iter().map(|(s, _)| (s.details.id, s.details.revision)));

        prop_assert!(kept.iter().all(|(id, revision)| after[id] >= *revision));
        prop_assert!(copies.iter().all(|(id, revision)| after[id] >= *revision));
        prop_assert!(restore(&after).is_empty());
    }
}
