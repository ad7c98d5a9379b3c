//! Past games in IndexedDB: each game's text and its summary, under its id.

use std::fmt;
use std::future::IntoFuture;

use futures::future::try_join_all;
use idb::{
    Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode,
};
use wasm_bindgen::JsValue;

use crate::formats::game_text;
use crate::library::{Summary, SummaryError, merge};

const NAME: &str = "2048";
const VERSION: u32 = 1;
const GAMES: &str = "games";
const SUMMARIES: &str = "summaries";

/// Why games could not be read or stored.
#[derive(Clone, Copy, Debug)]
pub enum ArchiveError {
    Unavailable,
    NotWritten,
    Unreadable,
}

impl fmt::Display for ArchiveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unavailable => "the browser gives no access to its database",
            Self::NotWritten => "the browser's database is full or refused the change",
            Self::Unreadable => "some are damaged, or from a newer version",
        })
    }
}

impl From<idb::Error> for ArchiveError {
    fn from(_: idb::Error) -> Self {
        Self::Unavailable
    }
}

/// A connection. It closes when dropped, so that it never blocks a later version's upgrade.
pub struct Archive(Database);

impl Archive {
    pub async fn open() -> Result<Self, ArchiveError> {
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            if let Ok(database) = event.database() {
                for name in [GAMES, SUMMARIES] {
                    _ = database.create_object_store(name, ObjectStoreParams::new());
                }
            }
        });
        Ok(Self(request.await?))
    }

    /// The summary of every game that can be read, and whether that is all of them.
    pub async fn summaries(&self) -> Result<(Vec<Summary>, bool), ArchiveError> {
        let transaction = self.begin(TransactionMode::ReadOnly)?;
        let store = transaction.object_store(SUMMARIES)?;
        let lines = store.get_all(None, None)?.await?;
        let read = |line: &JsValue| line.as_string()?.parse::<Summary>().ok();
        let mut summaries: Vec<_> = lines.iter().filter_map(read).collect();
        if summaries.len() < lines.len() {
            // A game may be whole though its summary is not.
            let keys = store.get_all_keys(None, None)?.await?.into_iter();
            for (key, _) in keys.zip(&lines).filter(|(_, line)| read(line).is_none()) {
                let text = transaction.object_store(GAMES)?.get(key)?.await?;
                let session = text.and_then(|text| game_text::read(&text.as_string()?).ok());
                summaries.extend(session.as_ref().map(Summary::of));
            }
        }
        let is_all = summaries.len() == lines.len();
        Ok((summaries, is_all))
    }

    /// The texts of those of these games that are here.
    pub async fn texts(&self, ids: &[u64]) -> Result<Vec<String>, ArchiveError> {
        let transaction = self.begin(TransactionMode::ReadOnly)?;
        let texts = get_each(&transaction.object_store(GAMES)?, ids).await?;
        Ok(texts.into_iter().flatten().collect())
    }

    /// Stores games, all or none, unless as new a copy is here. Says how many were stored.
    pub async fn store(&self, games: Vec<(Summary, &str)>) -> Result<usize, ArchiveError> {
        let transaction = self.begin(TransactionMode::ReadWrite)?;
        let summaries = transaction.object_store(SUMMARIES)?;
        let texts = transaction.object_store(GAMES)?;
        let ids: Vec<u64> = games
            .iter()
            .map(|(summary, _)| summary.details.id)
            .collect();
        let kept = get_each(&summaries, &ids).await?;
        let kept = ids.iter().zip(kept);
        let kept = kept.filter_map(|(&id, line)| Some((id, revision(&line?)?)));
        let newer = merge::games(kept, games);
        for (summary, text) in &newer {
            let key = key(summary.details.id);
            let put = |store: &ObjectStore, text: &str| store.put(&text.into(), Some(&key));
            if put(&texts, text)
                .and_then(|_| put(&summaries, &summary.to_string()))
                .is_err()
            {
                _ = transaction.abort();
                return Err(ArchiveError::NotWritten);
            }
        }
        commit(transaction).await.map(|()| newer.len())
    }

    pub async fn delete(&self, id: u64) -> Result<(), ArchiveError> {
        let transaction = self.begin(TransactionMode::ReadWrite)?;
        for name in [GAMES, SUMMARIES] {
            transaction.object_store(name)?.delete(key(id))?;
        }
        commit(transaction).await
    }

    fn begin(&self, mode: TransactionMode) -> Result<Transaction, idb::Error> {
        self.0.transaction(&[GAMES, SUMMARIES], mode)
    }
}

impl Drop for Archive {
    fn drop(&mut self) {
        self.0.close();
    }
}

fn key(id: u64) -> JsValue {
    id.to_string().into()
}

/// A stored copy's revision in a merge. A later version's always wins, and a damaged one never.
fn revision(summary: &str) -> Option<u64> {
    match summary.parse::<Summary>() {
        Ok(summary) => Some(summary.details.revision),
        Err(SummaryError::Newer(_)) => Some(u64::MAX),
        Err(SummaryError::Damaged) => None,
    }
}

async fn get_each(store: &ObjectStore, ids: &[u64]) -> Result<Vec<Option<String>>, ArchiveError> {
    let requests = ids
        .iter()
        .map(|&id| store.get(key(id)).map(IntoFuture::into_future));
    let found = try_join_all(requests.collect::<Result<Vec<_>, _>>()?).await?;
    Ok(found.into_iter().map(|text| text?.as_string()).collect())
}

async fn commit(transaction: Transaction) -> Result<(), ArchiveError> {
    match transaction.await {
        Ok(outcome) if outcome.is_committed() => Ok(()),
        _ => Err(ArchiveError::NotWritten),
    }
}
