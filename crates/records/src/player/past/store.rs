//! Putting games in the archive, so that none is erased and none is doubled.

use std::borrow::Cow;
use std::collections::BTreeMap;

use game::Session;

use super::{Archive, ArchiveError, Edit, PastGames};
use crate::formats::game_text::{self, GameTextError};
use crate::stats::Summary;
use crate::stats::copies::{self, Relation, family};

/// What came of storing a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stored {
    /// It was not here.
    Added,
    /// It took the place of an older or a damaged copy.
    Updated,
    /// It was here already.
    Known,
}

/// The ids in the archive, by family.
pub(super) struct Families(BTreeMap<u64, Vec<u64>>);

impl Families {
    pub fn of(ids: impl IntoIterator<Item = u64>) -> Self {
        let mut families = Self(BTreeMap::new());
        ids.into_iter().for_each(|id| families.add(id));
        families
    }

    fn add(&mut self, id: u64) {
        let ids = self.0.entry(family(id)).or_default();
        if !ids.contains(&id) {
            ids.push(id);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn relatives(&self, id: u64) -> &[u64] {
        self.0.get(&family(id)).map_or(&[], Vec::as_slice)
    }
}

/// Adds games one after another, and reads the archive's ids only once for them all.
pub struct Adder<'a, A> {
    past: &'a PastGames<A>,
    families: Option<Families>,
}

impl<A: Archive> Adder<'_, A> {
    /// Keeps a game without opening it. Says whether it was new here.
    pub async fn add(&mut self, session: &Session) -> Result<bool, ArchiveError> {
        let families = match &mut self.families {
            Some(families) => families,
            unread => unread.insert(self.past.families().await?),
        };
        Ok(self.past.store_one(families, session).await? != Stored::Known)
    }

    /// Has the next game read the ids again, after something else has stored games.
    pub fn forget_ids(&mut self) {
        self.families = None;
    }
}

impl<A: Archive> PastGames<A> {
    /// Moves shelved games to the archive. If that fails they stay where they are.
    pub async fn archive_shelved(&self) -> Result<(), ArchiveError> {
        let (shelf, leftovers) = {
            let saves = &self.player.read().saves;
            (saves.shelf(), saves.leftovers())
        };
        if shelf.is_empty() && leftovers.is_empty() {
            return Ok(());
        }
        let mut families = self.families().await?;
        for (key, text) in shelf {
            // One that cannot be read may be a later version's, and is left for it.
            if let Ok(session) = game_text::read(&text) {
                self.store(&mut families, &[(Summary::of(&session), &text)])
                    .await?;
                self.player.act(|player| player.saves.unshelve(&key, &text));
            }
        }
        for leftover in leftovers {
            if let Some(session) = &leftover.session {
                self.store_one(&mut families, session).await?;
            }
            self.player.act(|player| player.saves.discard(&leftover));
        }
        Ok(())
    }

    /// Begins to take in games that were played elsewhere.
    pub fn adder(&self) -> Adder<'_, A> {
        Adder {
            past: self,
            families: None,
        }
    }

    pub(super) async fn families(&self) -> Result<Families, ArchiveError> {
        self.archive.ids().await.map(Families::of)
    }

    async fn store_one(
        &self,
        families: &mut Families,
        session: &Session,
    ) -> Result<Stored, ArchiveError> {
        let text = game_text::write(session);
        let outcomes = self
            .store(families, &[(Summary::of(session), &text)])
            .await?;
        Ok(outcomes.first().copied().unwrap_or(Stored::Known))
    }

    /// Stores games, all or none.
    pub(super) async fn store(
        &self,
        families: &mut Families,
        games: &[(Summary, &str)],
    ) -> Result<Vec<Stored>, ArchiveError> {
        let mut ids = Vec::new();
        for (summary, _) in games {
            // Its own id too, under which another tab may just have stored it.
            families.add(summary.details.id);
            ids.extend(families.relatives(summary.details.id));
        }
        let mut outcomes = Vec::new();
        let mut decide = |texts: Vec<Option<String>>| {
            let kept = ids.iter().zip(texts);
            let mut kept = kept.filter_map(|(&id, text)| Some((id, text?))).collect();
            let mut edits = Vec::new();
            for &(mut summary, text) in games {
                let (id, stored) = find_place(summary.details.id, text, families, &kept);
                outcomes.push(stored);
                if stored != Stored::Known {
                    let text = with_id(text, summary.details.id, id).into_owned();
                    summary.details.id = id;
                    families.add(id);
                    kept.insert(id, text.clone());
                    edits.push(Edit {
                        id,
                        texts: Some((summary.to_string(), text)),
                    });
                }
            }
            edits
        };
        self.archive.update(&ids, &mut decide).await?;
        Ok(outcomes)
    }
}

/// The id under which a game belongs, beside the `kept` texts of its family.
fn find_place(
    id: u64,
    text: &str,
    families: &Families,
    kept: &BTreeMap<u64, String>,
) -> (u64, Stored) {
    let relatives = families.relatives(id).iter();
    let relatives: Vec<_> = relatives.filter_map(|id| kept.get_key_value(id)).collect();
    // Most games have no relative or only themselves, and need not be replayed.
    if relatives.is_empty() {
        return (id, Stored::Added);
    }
    let is_here = relatives
        .iter()
        .any(|(_, kept)| kept.trim_ascii() == text.trim_ascii());
    let Some(mut copy) = (!is_here).then(|| game_text::read(text).ok()).flatten() else {
        return (id, Stored::Known);
    };
    let mut outdated = None;
    for (&kept_id, kept) in relatives {
        match game_text::read(kept).map(|kept| copies::relation(&copy, &kept)) {
            Ok(Relation::Known) => return (id, Stored::Known),
            Ok(Relation::Newer) => outdated = Some(kept_id),
            // A later version's copy is left alone, and this one goes beside it.
            Ok(Relation::Apart) | Err(GameTextError::Newer(_)) => {}
            Err(_) => outdated = outdated.or(Some(id).filter(|&id| id == kept_id)),
        }
    }
    if let Some(id) = outdated {
        return (id, Stored::Updated);
    }
    while kept.contains_key(&copy.details.id) {
        copies::set_apart(&mut copy);
    }
    (copy.details.id, Stored::Added)
}

fn with_id(text: &str, old: u64, new: u64) -> Cow<'_, str> {
    let session = (old != new).then(|| game_text::read(text).ok()).flatten();
    session.map_or(text.into(), |mut session| {
        session.details.id = new;
        game_text::write(&session).into()
    })
}
