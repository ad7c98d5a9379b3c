//! All of a player's games into a backup, and out of one.

use std::collections::BTreeMap;

use super::listing::{Gathered, LocalFamilies};
use super::store::Stored;
use super::{Archive, ArchiveError, PastGames};
use crate::formats::{backup, game_text};
use crate::game::{Origin, Session, Size};
use crate::library::Summary;
use crate::library::copies::{self, Relation};
use crate::player::Player;
use crate::save::{Place, Settings};

const LANGUAGE: &str = "lang=";

/// Games a transaction: few enough that the page stays responsive.
const STORED_AT_ONCE: usize = 200;
/// Fewer when each is replayed.
const CHECKED_AT_ONCE: usize = 40;

/// Everything that a player has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Backup {
    /// One text, or several if one would be too large to restore.
    pub files: Vec<String>,
    /// Why games are missing from it, if any are.
    pub fault: Option<ArchiveError>,
}

/// What a restore did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Restored {
    /// The games that were new here, or newer, or sound where the copy here was damaged.
    pub games: usize,
    /// Those that were here already.
    pub known: usize,
    /// Why it stopped early, if it did.
    pub fault: Option<ArchiveError>,
}

impl<A: Archive> PastGames<A> {
    /// Writes every sound game, the best scores, the settings and the practice.
    pub async fn back_up(&self) -> Backup {
        let Gathered {
            local,
            archived,
            mut fault,
        } = self.gather().await;
        let ids: Vec<u64> = archived.iter().map(|it| it.details.id).collect();
        let (bests, settings, mut progress) = {
            let player = self.player.read();
            let settings = player.settings_as_words();
            (player.saves.bests(), settings, player.progress())
        };
        // Nothing of a deleted game leaves the device.
        let local_ids = local.iter().map(|it| it.session.details.id);
        progress.keep_ratings_of(&local_ids.chain(ids.iter().copied()).collect());
        let practice = progress.to_string();
        // In the earliest version that holds it all, which the most copies of the game can read.
        let begin = || match (settings.trim(), practice.as_str()) {
            ("", "") => backup::Writer::new(&bests),
            (words, "") => backup::Writer::with_settings(&bests, words),
            (words, lines) => backup::Writer::with_practice(&bests, words, lines),
        };
        let (mut files, mut writer) = (Vec::new(), begin());
        let mut add = |text: &str| {
            if writer.push(text).is_err() {
                files.push(std::mem::replace(&mut writer, begin()).finish());
                // The longest game is far smaller than an empty backup's room.
                _ = writer.push(text);
            }
        };
        local
            .iter()
            .for_each(|it| add(&game_text::write(&it.session)));

        let mut damaged = 0;
        for batch in ids.chunks(CHECKED_AT_ONCE) {
            match self.archive.texts(batch).await {
                Ok(texts) => {
                    for text in texts {
                        match text.filter(|text| game_text::read(text).is_ok()) {
                            Some(text) => add(&text),
                            None => damaged += 1,
                        }
                    }
                }
                Err(cause) => fault = Some(cause),
            }
        }
        files.push(writer.finish());
        let fault = match fault {
            Some(ArchiveError::Unreadable(more)) => Some(ArchiveError::Unreadable(damaged + more)),
            None if damaged > 0 => Some(ArchiveError::Unreadable(damaged)),
            fault => fault,
        };
        Backup { files, fault }
    }

    /// Adds a backup to what is here. `progress` hears the share that is done.
    ///
    /// No game is erased, and none is doubled. A game in progress moves on to a later copy of
    /// itself, and a size or day without one gets the backup's. A new device takes its settings.
    pub async fn restore(
        &self,
        bests: &[(Size, u64)],
        settings: Option<&str>,
        games: &[(Summary, String)],
        progress: &mut dyn FnMut(f32),
    ) -> Restored {
        _ = self.archive_shelved().await;
        let families = self.families().await;
        let has_games =
            !self.local_games().is_empty() || families.as_ref().is_ok_and(|it| !it.is_empty());
        self.player.act(|player| {
            player.merge_bests(bests);
            if let Some(words) =
                settings.filter(|_| !has_games || player.saves.settings().is_none())
            {
                player.take_settings(words);
            }
        });

        let mut restored = Restored::default();
        let rest = self.meet_local_games(games, &mut restored);
        let in_progress = last_played(games);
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
            put_back(text);
        }
        // The games in progress need no archive, so they come even if it failed before them.
        for (summary, text) in &rest[done..] {
            if in_progress.contains(&summary.details.id) && put_back(text) {
                restored.games += 1;
            }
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
    fn settings_as_words(&self) -> String {
        let language = self.language().map(|tag| format!("{LANGUAGE}{tag}"));
        self.saves
            .settings()
            .map(Settings::write)
            .unwrap_or_default()
            + &language.unwrap_or_default()
    }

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

/// The id of the own game last played at each size and of the last daily, unless it is over.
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
