//! Each game once, however many copies of it lie about.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use game::{Details, Origin, Session};

use super::{Archive, ArchiveError, PastGames};
use crate::formats::game_text;
use crate::player::Kind;
use crate::save::Place;
use crate::stats::Summary;
use crate::stats::copies::{self, Relation, family};

/// One game of a [`Listing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    /// What is known of it.
    pub summary: Summary,
    /// Whether it is on the board, or is the game in progress of its size or day.
    pub is_current: bool,
}

impl Listed {
    /// What kind of game it is.
    pub const fn kind(&self) -> Kind {
        Kind::of(&self.summary.details).in_contest(self.summary.contest())
    }
}

/// The player's games.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// The last played first. Each was imported or has had a move, which may since have been undone.
    pub games: Vec<Listed>,
    /// Why games of the archive are missing, if any are.
    pub fault: Option<ArchiveError>,
}

impl Listing {
    /// The summary of each game.
    pub fn summaries(&self) -> impl Iterator<Item = &Summary> {
        self.games.iter().map(|it| &it.summary)
    }
}

/// A game outside the archive.
pub(super) struct Local {
    pub session: Session,
    /// `None` on the shelf.
    pub place: Option<Place>,
}

/// Games outside the archive, by family. Without an archive there can be thousands.
#[derive(Default)]
pub(super) struct LocalFamilies(BTreeMap<u64, Vec<Local>>);

impl LocalFamilies {
    /// Leaves out each game that another of them has all of. Of equal copies the first stays.
    pub fn of(games: Vec<Local>) -> Self {
        let mut families = Self::default();
        for game in games {
            if !families.has_all_of(&game.session) {
                families.drop_older_than(&game.session);
                let key = family(game.session.details.id);
                families.0.entry(key).or_default().push(game);
            }
        }
        families
    }

    pub fn iter(&self) -> impl Iterator<Item = &Local> {
        self.0.values().flatten()
    }

    pub fn relatives(&self, id: u64) -> &[Local] {
        self.0.get(&family(id)).map_or(&[], Vec::as_slice)
    }

    pub fn has_all_of(&self, copy: &Session) -> bool {
        let mut relatives = self.relatives(copy.details.id).iter();
        relatives.any(|kept| copies::relation(copy, &kept.session) == Relation::Known)
    }

    fn drop_older_than(&mut self, copy: &Session) {
        if let Some(relatives) = self.0.get_mut(&family(copy.details.id)) {
            relatives.retain(|kept| copies::relation(copy, &kept.session) != Relation::Newer);
        }
    }
}

/// Each game once.
pub(super) struct Gathered {
    pub local: LocalFamilies,
    pub archived: Vec<Summary>,
    pub fault: Option<ArchiveError>,
}

impl<A: Archive> PastGames<A> {
    /// Lists the games without opening those in the archive.
    pub async fn list(&self) -> Listing {
        let Gathered {
            local,
            archived,
            fault,
        } = self.gather().await;
        let on_board = self.player.read().saves.place();
        let local = local.iter().map(|it| Listed {
            summary: Summary::of(&it.session),
            is_current: it
                .place
                .is_some_and(|place| place != Place::Side || place == on_board),
        });
        let archived = archived.into_iter().map(|summary| Listed {
            summary,
            is_current: false,
        });
        let mut games: Vec<_> = local.chain(archived).collect();
        games.retain(|it| it.summary.was_played() || it.summary.details.origin != Origin::Practice);
        games.sort_unstable_by_key(|it| {
            Reverse((it.summary.details.played_at, it.summary.details.id))
        });
        Listing { games, fault }
    }

    /// A listed game with its moves.
    pub async fn load(&self, listed: &Listed) -> Result<Session, ArchiveError> {
        let details = listed.summary.details;
        let is_it =
            |it: Details| (it.revision, it.played_at) == (details.revision, details.played_at);
        self.find(details.id, is_it).await
    }

    /// The game with this id. Of several copies it is the one described, or else the newest.
    pub(super) async fn find(
        &self,
        id: u64,
        is_it: impl Fn(Details) -> bool,
    ) -> Result<Session, ArchiveError> {
        let mut found: Vec<_> = self
            .local_games()
            .into_iter()
            .map(|it| it.session)
            .collect();
        let mut cause = ArchiveError::Missing;
        match self.archived_relatives(id).await {
            Err(error) => cause = error,
            Ok(relatives) => {
                for (kept_id, text) in relatives {
                    match game_text::read(&text) {
                        Ok(session) => found.push(session),
                        Err(_) if kept_id == id => cause = ArchiveError::Unreadable(1),
                        Err(_) => {}
                    }
                }
            }
        }
        // A copy that went its own way gets another id of its family when it is archived.
        found.retain(|it| {
            it.details.id == id || family(it.details.id) == family(id) && is_it(it.details)
        });
        let rank = |it: &Session| (is_it(it.details), it.details.id == id, it.details.revision);
        found.into_iter().max_by_key(rank).ok_or(cause)
    }

    /// The id and text of each archived game of this one's family.
    pub(super) async fn archived_relatives(
        &self,
        id: u64,
    ) -> Result<Vec<(u64, String)>, ArchiveError> {
        let families = self.families().await?;
        let ids = families.relatives(id);
        let found = ids.iter().zip(self.archive.texts(ids).await?);
        Ok(found.filter_map(|(&id, text)| Some((id, text?))).collect())
    }

    /// Those in progress first.
    pub(super) fn local_games(&self) -> Vec<Local> {
        let (in_progress, shelf) = self.player.act(|player| {
            player.catch_up();
            (player.saves.games_in_progress(), player.saves.shelf())
        });
        let in_progress = in_progress.into_iter().map(|(place, it)| (Some(place), it));
        let shelved = shelf
            .iter()
            .filter_map(|(_, text)| Some((None, game_text::read(text).ok()?)));
        let games = in_progress
            .chain(shelved)
            .filter(|(_, it)| it.is_worth_keeping());
        games
            .map(|(place, session)| Local { session, place })
            .collect()
    }

    pub(super) async fn gather(&self) -> Gathered {
        _ = self.archive_shelved().await;
        let mut gathered = Gathered {
            // Before the archive is read, so that a game on its way there is in one or both.
            local: LocalFamilies::of(self.local_games()),
            archived: Vec::new(),
            fault: None,
        };
        gathered.fault = self.gather_archived(&mut gathered).await.err();
        gathered
    }

    async fn gather_archived(&self, gathered: &mut Gathered) -> Result<(), ArchiveError> {
        let Gathered {
            local, archived, ..
        } = gathered;
        let lines = self.archive.summaries().await?;
        archived.extend(lines.iter().filter_map(|line| line.parse::<Summary>().ok()));
        let mut unreadable = 0;
        if archived.len() < lines.len() {
            // A game may be whole though its summary is not.
            let summarised: BTreeSet<u64> = archived.iter().map(|it| it.details.id).collect();
            let mut ids = self.archive.ids().await?;
            ids.retain(|id| !summarised.contains(id));
            let sessions = self.read_archived(&ids).await?;
            unreadable = ids.len() - sessions.len();
            archived.extend(sessions.iter().map(Summary::of));
        }

        let ids = archived.iter().map(|it| it.details.id);
        let relatives: Vec<_> = ids.filter(|&id| !local.relatives(id).is_empty()).collect();
        let mut outdated = BTreeSet::new();
        for copy in self.read_archived(&relatives).await? {
            if local.has_all_of(&copy) {
                outdated.insert(copy.details.id);
            } else {
                local.drop_older_than(&copy);
            }
        }
        archived.retain(|it| !outdated.contains(&it.details.id));
        match unreadable {
            0 => Ok(()),
            _ => Err(ArchiveError::Unreadable(unreadable)),
        }
    }

    /// Those of these games that can be read.
    pub(super) async fn read_archived(&self, ids: &[u64]) -> Result<Vec<Session>, ArchiveError> {
        let texts = self.archive.texts(ids).await?.into_iter().flatten();
        Ok(texts
            .filter_map(|text| game_text::read(&text).ok())
            .collect())
    }
}
