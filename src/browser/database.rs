//! IndexedDB as an [`Archive`]: each game's text and its summary, under its id.

use std::future::IntoFuture;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::join_all;
use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use records::player::past::{Archive, ArchiveError, Edit};
use wasm_bindgen::JsValue;

const NAME: &str = "2048";
const VERSION: u32 = 1;
const GAMES: &str = "games";
const SUMMARIES: &str = "summaries";

/// It connects for each transaction, so that it never blocks a later version's upgrade and outlives
/// the clearing of the site's data.
#[derive(Clone, Copy)]
pub struct Database;

fn unavailable(_: idb::Error) -> ArchiveError {
    ArchiveError::Unavailable
}

impl Archive for Database {
    async fn ids(&self) -> Result<Vec<u64>, ArchiveError> {
        let keys = async { reading(GAMES).await?.get_all_keys(None, None)?.await };
        let keys = keys.await.map_err(unavailable)?.into_iter();
        Ok(keys
            .filter_map(|key| key.as_string()?.parse().ok())
            .collect())
    }

    async fn summaries(&self) -> Result<Vec<String>, ArchiveError> {
        let lines = async { reading(SUMMARIES).await?.get_all(None, None)?.await };
        let lines = lines.await.map_err(unavailable)?.into_iter();
        Ok(lines
            .map(|line| line.as_string().unwrap_or_default())
            .collect())
    }

    async fn texts(&self, ids: &[u64]) -> Result<Vec<Option<String>>, ArchiveError> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let texts = async { read_texts(&begin(TransactionMode::ReadOnly).await?, ids).await };
        texts.await.map_err(unavailable)
    }

    async fn update(
        &self,
        ids: &[u64],
        decide: &mut dyn FnMut(Vec<Option<String>>) -> Vec<Edit>,
    ) -> Result<(), ArchiveError> {
        let transaction = begin(TransactionMode::ReadWrite)
            .await
            .map_err(unavailable)?;
        let edits = decide(read_texts(&transaction, ids).await.map_err(unavailable)?);
        if edits
            .iter()
            .try_for_each(|edit| apply(&transaction, edit))
            .is_err()
        {
            _ = transaction.abort();
            return Err(ArchiveError::NotWritten);
        }
        match commits(transaction).await {
            true => Ok(()),
            false => Err(ArchiveError::NotWritten),
        }
    }
}

/// Awaiting the transaction itself listens for one error, and the browser throws for each further one.
async fn commits(mut transaction: Transaction) -> bool {
    let (completed, mut outcome) = mpsc::unbounded();
    let aborted = completed.clone();
    transaction.on_complete(move |_| _ = completed.unbounded_send(true));
    transaction.on_abort(move |_| _ = aborted.unbounded_send(false));
    outcome.next().await == Some(true)
}

async fn reading(store: &str) -> Result<ObjectStore, idb::Error> {
    begin(TransactionMode::ReadOnly).await?.object_store(store)
}

async fn begin(mode: TransactionMode) -> Result<Transaction, idb::Error> {
    let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            for name in [GAMES, SUMMARIES] {
                _ = database.create_object_store(name, ObjectStoreParams::new());
            }
        }
    });
    let database = request.await?;
    let transaction = database.transaction(&[GAMES, SUMMARIES], mode);
    // The connection ends once the transaction has.
    database.close();
    transaction
}

async fn read_texts(
    transaction: &Transaction,
    ids: &[u64],
) -> Result<Vec<Option<String>>, idb::Error> {
    let store = transaction.object_store(GAMES)?;
    let requests = ids
        .iter()
        .map(|&id| store.get(key(id)).map(IntoFuture::into_future));
    let requests = requests.collect::<Result<Vec<_>, _>>()?;
    // Every request is awaited, even after one fails: the browser throws for a listener that is gone.
    let found = join_all(requests).await.into_iter();
    found
        .map(|text| Ok(text?.map(|text| text.as_string().unwrap_or_default())))
        .collect()
}

fn apply(transaction: &Transaction, edit: &Edit) -> Result<(), idb::Error> {
    let (summary, text) = edit
        .texts
        .as_ref()
        .map(|(summary, text)| (summary, text))
        .unzip();
    for (name, value) in [(SUMMARIES, summary), (GAMES, text)] {
        let store = transaction.object_store(name)?;
        match value {
            Some(value) => _ = store.put(&value.into(), Some(&key(edit.id)))?,
            None => _ = store.delete(key(edit.id))?,
        }
    }
    Ok(())
}

fn key(id: u64) -> JsValue {
    id.to_string().into()
}
