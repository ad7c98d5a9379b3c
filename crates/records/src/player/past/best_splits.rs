//! The times that the game on the board is compared with.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use game::{Contest, Game, Position, Rank, Size};

use super::listing::Local;
use super::{Archive, Listed, PastGames};
use crate::stats::copies::family;
use crate::stats::splits::{self, Split};
use crate::stats::{MILESTONE_RANKS, Statistics, races};

/// Few enough that a move need not wait for them.
const OPENED_AT_ONCE: usize = 100;

impl<A: Archive> PastGames<A> {
    /// The player's best splits for the game on the board, which is itself left out.
    ///
    /// For a race they are those of the record race. For any other game each is the fastest that an
    /// own game of that size has made its tile unassisted. A game from a chosen position has none.
    pub async fn best_splits(&self) -> Vec<Split> {
        let (id, size, contest, tiles) = {
            let player = self.player.read();
            let session = player.session();
            let (record, size) = (session.game.record(), session.game.size());
            if record.start != Position::opening(size, record.seed) {
                return Vec::new();
            }
            let id = session.details.id;
            (id, size, session.contest(), splits::tiles(session))
        };
        let mut others = self.list().await.games;
        others.retain(|it| it.summary.size == size && family(it.summary.details.id) != family(id));
        match contest {
            Some(Contest::Race { .. }) => self.of_record_race(size, tiles, &others).await,
            _ if tiles.start() < MILESTONE_RANKS.start() => self.of_games(tiles, &others).await,
            _ => of_summaries(size, &others),
        }
    }

    async fn of_record_race(
        &self,
        size: Size,
        tiles: RangeInclusive<Rank>,
        games: &[Listed],
    ) -> Vec<Split> {
        let records = races::records(size, games.iter().map(|it| &it.summary));
        let Some(record) = records.get(tiles.end()) else {
            return Vec::new();
        };
        let local = self.local_games();
        let race = self.unaided_games(&[record.id], &local).await.pop();
        // The summary has the finish, even if the game cannot be read.
        let finish = || vec![Split::new(*tiles.end(), record.millis)];
        race.map_or_else(finish, |game| splits::of(&game, tiles.clone()))
    }

    /// Summaries note no tile below 512, so the short games of a small board are opened.
    async fn of_games(&self, tiles: RangeInclusive<Rank>, games: &[Listed]) -> Vec<Split> {
        let summaries = games.iter().map(|it| &it.summary);
        let ids: Vec<u64> = summaries
            .filter(|it| it.details.sets_records() && it.peak_tile() >= *tiles.start())
            .map(|it| it.details.id)
            .collect();
        let local = self.local_games();
        let mut fastest = BTreeMap::new();
        for batch in ids.chunks(OPENED_AT_ONCE) {
            for game in self.unaided_games(batch, &local).await {
                for Split { tile, millis } in splits::of(&game, tiles.clone()) {
                    let best = fastest.entry(tile).or_insert(millis);
                    *best = millis.min(*best);
                }
            }
        }
        let fastest = fastest.into_iter();
        fastest
            .map(|(tile, millis)| Split::new(tile, millis))
            .collect()
    }

    /// Those of these games that can be read, as they stood before any undo or hint.
    async fn unaided_games(&self, ids: &[u64], local: &[Local]) -> Vec<Game> {
        let mut sessions = self.read_archived(ids).await.unwrap_or_default();
        let local = local.iter().map(|it| &it.session);
        sessions.extend(local.filter(|it| ids.contains(&it.details.id)).cloned());
        let unaided = sessions
            .into_iter()
            .filter_map(|it| match it.details.assisted {
                true => it.game.unaided(),
                false => Some(it.game),
            });
        unaided.collect()
    }
}

fn of_summaries(size: Size, games: &[Listed]) -> Vec<Split> {
    let statistics = Statistics::of(size, games.iter().map(|it| &it.summary));
    let tiles = statistics.unassisted.tiles.iter();
    tiles
        .filter_map(|it| Some(Split::new(it.rank, it.fastest?)))
        .collect()
}
