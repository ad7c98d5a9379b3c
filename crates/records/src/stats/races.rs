//! The records of races, which are apart from those of the player's own games.

use std::collections::BTreeMap;

use game::{Contest, Rank, Size};

use super::Summary;

/// The fastest race to one tile at one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceRecord {
    /// Its time.
    pub millis: u32,
    /// The moves that it took.
    pub moves: u32,
    /// The id of its game.
    pub id: u64,
}

/// The tiles that the menu offers a race to, lowest first. A link can ask for others.
pub fn offered_tiles(size: Size) -> Vec<Rank> {
    // Beyond 2048 a race takes an hour.
    let top = size.goal().min(Size::CLASSIC.goal());
    let possible = Contest::race_tiles(size);
    (top - 2..=top).filter(|it| possible.contains(it)).collect()
}

/// The record for each tile that was raced to at a size. Of equal times, the earlier stands.
pub fn records<'a>(
    size: Size,
    summaries: impl IntoIterator<Item = &'a Summary>,
) -> BTreeMap<Rank, RaceRecord> {
    let mut races: Vec<_> = summaries
        .into_iter()
        .filter(|it| it.size == size)
        .filter_map(|it| Some((fair_result(it)?, it.details.played_at)))
        .collect();
    races.sort_unstable_by_key(|&((_, it), played_at)| (it.millis, played_at, it.id));
    let mut records = BTreeMap::new();
    for ((tile, race), _) in races {
        records.entry(tile).or_insert(race);
    }
    records
}

fn fair_result(summary: &Summary) -> Option<(Rank, RaceRecord)> {
    let Contest::Race { tile, flaw: None } = summary.contest()? else {
        return None;
    };
    let finish = summary.finish()?;
    let record = RaceRecord {
        millis: finish.time.exact()?,
        moves: finish.moves,
        id: summary.details.id,
    };
    Some((tile, record))
}
