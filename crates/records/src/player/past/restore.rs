//! Adding a backup to the games that are here.

use std::collections::BTreeMap;

use game::{Origin, Session, Size};

use super::backup::LANGUAGE;
use super::listing::LocalFamilies;
use super::store::Stored;
use super::{Archive, ArchiveError, PastGames};
use crate::formats::game_text;
use crate::formats::import::OpenedBackup;
use crate::player::{Arrival, Player};
use crate::save::Place;
use crate::stats::Summary;
use crate::stats::copies::{self, Relation};

/// Games a transaction: few enough that the page stays responsive.
const STORED_AT_ONCE: usize = 200;

/// What a restore did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// The games that were new here, or newer, or sound where the copy here was damaged.
    pub games: usize,
    /// Those that were here already.
    pub known: usize,
    /// The games that were in progress there, and are past games here, where others are in progress.
    pub held_back: usize,
    /// This device has kept settings of its own in place of the backup's.
    pub has_kept_settings: bool,
    /// Why it stopped early, if it did.
    pub fault: Option<ArchiveError>,
}

impl<A: Archive> PastGames<A> {
    /// Adds a backup to what is here. `progress` hears the share that is done.
    ///
    /// No game is erased, and none is doubled. A game in progress moves on to a later copy of
    /// itself, and a size or day without one gets the backup's. A new device takes its settings,
    /// and shows the game that it showed.
    pub async fn restore(&self, backup: &OpenedBackup, progress: &mut dyn FnMut(f32)) -> Restored {
        let OpenedBackup {
            bests,
            settings,
            games,
            playing,
            showing,
            ..
        } = backup;
        _ = self.archive_shelved().await;
        let families = self.families().await;
        let has_games =
            !self.local_games().is_empty() || families.as_ref().is_ok_and(|it| !it.is_empty());
        let mut restored = Restored::default();
        self.player.act(|player| {
            player.merge_bests(bests);
            match settings {
                Some(words) if !has_games || player.saves.settings().is_none() => {
                    player.take_settings(words)
                }
                Some(words) => {
                    restored.has_kept_settings = player.settings().with(words) != player.settings()
                }
                None => {}
            }
        });

        let rest = self.meet_local_games(games, &mut restored);
        let in_progress = match showing {
            Some(_) => playing.clone(),
            None => last_played(games),
        };
        let (mut added, mut done) = (Vec::new(), 0);
        let store_all = async {
            let mut families = families?;
            for batch in rest.chunks(STORED_AT_ONCE) {
                progress(done as f32 / rest.len() as f32);
                for (&game, stored) in batch.iter().zip(self.store(&mut families, batch).await?) {
                    restored.count(stored);
                    if stored != Stored::Known && in_progress.contains(&game.0.details.id) {
                        added.push(game.1);
                    }
                }
                done += batch.len();
            }
            Ok(())
        };
        restored.fault = store_all.await.err();
        let put_back = |text: &str| {
            game_text::read(text).is_ok_and(|it| self.player.act(|player| player.put_back(&it)))
        };
        for text in added {
            restored.held_back += usize::from(!put_back(text));
        }
        // The games in progress need no archive, so they come even if it failed before them.
        for (summary, text) in &rest[done..] {
            if in_progress.contains(&summary.details.id) && put_back(text) {
                restored.games += 1;
            }
        }
        if let Some(place) = showing
            .as_deref()
            .and_then(Place::named)
            .filter(|_| !has_games)
        {
            self.player
                .act(|player| player.go_to(place, Arrival::Resumed));
        }
        restored
    }

    /// Deals with copies of the games that are outside the archive, and returns all the others.
    fn meet_local_games<'a>(
        &self,
        games: &'a [(Summary, String)],
        restored: &mut Restored,
    ) -> Vec<(Summary, &'a str)> {
        let local = LocalFamilies::of(self.local_games());
        let mut rest = Vec::new();
        for (summary, text) in games {
            let has_relative = !local.relatives(summary.details.id).is_empty();
            let copy = has_relative.then(|| game_text::read(text).ok()).flatten();
            let stored = copy.and_then(|copy| match local.has_all_of(&copy) {
                true => Some(Stored::Known),
                false => self
                    .player
                    .act(|player| player.move_on_to(copy))
                    .then_some(Stored::Updated),
            });
            match stored {
                Some(stored) => restored.count(stored),
                None => rest.push((*summary, text.as_str())),
            }
        }
        rest
    }
}

impl Restored {
    fn count(&mut self, stored: Stored) {
        match stored {
            Stored::Known => self.known += 1,
            Stored::Added | Stored::Updated => self.games += 1,
        }
    }
}

impl Player {
    /// A language that was chosen here stays, since the player could read it.
    fn take_settings(&mut self, words: &str) {
        self.set_settings(self.settings().with(words));
        let language = words
            .split(' ')
            .find_map(|word| word.strip_prefix(LANGUAGE));
        if let Some(tag) = language.filter(|_| self.language().is_none()) {
            self.set_language(tag);
        }
    }

    /// Takes a copy in place of the game in progress, if it is a later state of that game.
    fn move_on_to(&mut self, mut copy: Session) -> bool {
        self.catch_up();
        let own = self.saves.peek(Place::of(&copy));
        let Some(own) = own.filter(|own| copies::relation(&copy, own) == Relation::Newer) else {
            return false;
        };
        copy.details.id = own.details.id;
        self.put(copy);
        true
    }
}

/// For a backup that does not say which games were in progress: the own game last played at each size
/// and the last daily, unless it is over.
fn last_played(games: &[(Summary, String)]) -> Vec<u64> {
    let mut latest: BTreeMap<Option<Size>, &Summary> = BTreeMap::new();
    for (summary, _) in games.iter().filter(|(it, _)| it.details.sets_records()) {
        let size = (summary.details.origin == Origin::Fresh).then_some(summary.size);
        let other = latest.entry(size).or_insert(summary);
        if summary.details.played_at > other.details.played_at {
            *other = summary;
        }
    }
    let unfinished = latest.into_values().filter(|it| !it.over);
    unfinished.map(|it| it.details.id).collect()
}
