//! Every game that the player has, wherever it lies: in a slot, on the shelf or in the archive.

use leptos::task::spawn_local;

use crate::browser::archive::{Archive, ArchiveError};
use crate::formats::{backup, game_text};
use crate::game::Session;
use crate::library::{Summary, merge};
use crate::ui::Controller;

/// Games a transaction: few enough that the page stays responsive.
pub const BATCH: usize = 200;

/// The games, newest first.
#[derive(Clone, Default)]
pub struct Listing {
    pub games: Vec<Summary>,
    /// The ids of those that are in a slot.
    pub in_progress: Vec<u64>,
    /// Why games of the archive are missing, if any are.
    pub fault: Option<ArchiveError>,
}

/// Each game once.
struct Gathered {
    /// The archive's games that have no newer copy.
    archived: Vec<Summary>,
    /// The games outside the archive.
    newer: Vec<(Summary, Session)>,
    fault: Option<ArchiveError>,
}

#[derive(Clone, Copy)]
pub struct Library {
    controller: Controller,
}

impl Library {
    pub fn new(controller: Controller) -> Self {
        Self { controller }
    }

    /// Moves shelved games to the archive. If that fails they stay where they are.
    pub fn archive_shelved(self) {
        spawn_local(async move { _ = self.empty_shelf().await });
    }

    async fn empty_shelf(self) -> Result<(), ArchiveError> {
        let archive = Archive::open().await?;
        for (key, text) in self.controller.with_keeper(|keeper| keeper.shelf()) {
            // One that cannot be read may be a later version's, and is left for it.
            if let Ok(session) = game_text::read(&text) {
                archive.store(vec![(Summary::of(&session), &text)]).await?;
                self.controller
                    .with_keeper(|keeper| keeper.unshelve(&key, &text));
            }
        }
        Ok(())
    }

    fn in_progress(self) -> Vec<Session> {
        let mut games = self
            .controller
            .with_keeper(|keeper| keeper.games_in_progress());
        games.retain(Session::is_worth_keeping);
        games
    }

    /// The newest copy of each game outside the archive that is newer than the `archived` one.
    fn newer_than(self, archived: &[Summary]) -> Vec<(Summary, Session)> {
        let shelf = self.controller.with_keeper(|keeper| keeper.shelf());
        let shelved = shelf
            .iter()
            .filter_map(|(_, text)| game_text::read(text).ok());
        let all = self.in_progress().into_iter().chain(shelved);
        let all = all
            .map(|session| (Summary::of(&session), session))
            .collect();
        let kept = archived
            .iter()
            .map(|it| (it.details.id, it.details.revision));
        merge::games(kept, all)
    }

    async fn gather(self) -> Gathered {
        _ = self.empty_shelf().await;
        let (mut archived, fault) = match async { Archive::open().await?.summaries().await }.await {
            Ok((read, is_all)) => (read, (!is_all).then_some(ArchiveError::Unreadable)),
            Err(cause) => (Vec::new(), Some(cause)),
        };
        let newer = self.newer_than(&archived);
        archived.retain(|old| {
            newer
                .iter()
                .all(|(new, _)| new.details.id != old.details.id)
        });
        Gathered {
            archived,
            newer,
            fault,
        }
    }

    pub async fn list(self) -> Listing {
        let Gathered {
            archived: mut games,
            newer,
            fault,
        } = self.gather().await;
        games.extend(newer.iter().map(|(summary, _)| summary));
        games.sort_unstable_by_key(|summary| std::cmp::Reverse(summary.details.played_at));
        let in_progress = self.in_progress().iter().map(|it| it.details.id).collect();
        Listing {
            games,
            in_progress,
            fault,
        }
    }

    /// The newest copy of a listed game, or why it cannot be had.
    pub async fn load(self, listed: Summary) -> Result<Session, String> {
        let id = listed.details.id;
        let texts = async { Archive::open().await?.texts(&[id]).await }.await;
        let archived = match texts {
            Ok(texts) => match texts.first() {
                Some(text) => game_text::read(text).map_err(|cause| cause.to_string()),
                None => Err("it is no longer stored".to_owned()),
            },
            Err(cause) => Err(cause.to_string()),
        };
        let known: Vec<Summary> = archived.iter().map(Summary::of).collect();
        let newer = self
            .newer_than(&known)
            .into_iter()
            .find(|(it, _)| it.details.id == id);
        newer.map_or(archived, |(_, session)| Ok(session))
    }

    pub async fn store(self, session: &Session) -> Result<(), ArchiveError> {
        let text = game_text::write(session);
        Archive::open()
            .await?
            .store(vec![(Summary::of(session), &text)])
            .await
            .map(drop)
    }

    pub async fn delete(self, id: u64) -> Result<(), ArchiveError> {
        self.controller.with_keeper(|keeper| keeper.forget(id));
        Archive::open().await?.delete(id).await
    }

    /// Everything as one backup, or as several if one would be too large to restore.
    /// With the error, if games of the archive had to be left out.
    pub async fn backups(self) -> (Vec<String>, Option<ArchiveError>) {
        let bests = self.controller.with_keeper(|keeper| keeper.bests());
        let mut full = Vec::new();
        let mut writer = backup::Writer::new(&bests);
        let mut add = |text: &str| {
            if writer.push(text).is_err() {
                full.push(std::mem::replace(&mut writer, backup::Writer::new(&bests)).finish());
                // The longest game is far smaller than an empty backup's room.
                _ = writer.push(text);
            }
        };
        let Gathered {
            archived,
            newer,
            fault,
        } = self.gather().await;
        newer
            .iter()
            .for_each(|(_, session)| add(&game_text::write(session)));
        let copied = async {
            let ids: Vec<u64> = archived.iter().map(|summary| summary.details.id).collect();
            let archive = Archive::open().await?;
            for batch in ids.chunks(BATCH) {
                archive
                    .texts(batch)
                    .await?
                    .iter()
                    .for_each(|text| add(text));
            }
            Ok(())
        };
        let fault = copied.await.err().or(fault);
        full.push(writer.finish());
        (full, fault)
    }
}
