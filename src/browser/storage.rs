//! `localStorage` as a [`Store`].

use gloo_storage::{LocalStorage, Storage};
use js_sys::Promise;
use records::save::{NoRoom, Store};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

use super::page;

/// Tells `src/web/journal.js` of a change.
const SAVED: &str = "2048:saved";

/// Proof that the browser allows storage.
pub struct Local(());

impl Local {
    /// `None` if storage is denied, which gloo-storage would answer by throwing.
    /// The probe reads: a write would fail on a full store and hide a good save.
    pub fn open() -> Option<Self> {
        let storage = page::window().local_storage().ok()??;
        storage.get_item("2048").ok().map(|_| Self(()))
    }
}

// Saves are already text, and damaged text must be set aside as it is, so these skip gloo's JSON.
impl Store for Local {
    fn get(&self, key: &str) -> Option<String> {
        LocalStorage::raw().get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        LocalStorage::raw()
            .set_item(key, text)
            .map_err(|_| NoRoom)?;
        page::announce(SAVED);
        Ok(())
    }

    fn remove(&self, key: &str) {
        LocalStorage::delete(key);
        page::announce(SAVED);
    }

    fn keys(&self) -> Vec<String> {
        let key = |index| LocalStorage::raw().key(index).ok()?;
        (0..LocalStorage::length()).filter_map(key).collect()
    }
}

/// A small fact about this browser, which no backup carries.
pub fn recall(name: &str) -> Option<u32> {
    Local::open()?.get(&format!("2048:{name}:v1"))?.parse().ok()
}

/// If there is no room, it is forgotten.
pub fn remember(name: &str, number: u32) {
    if Local::open().is_some() {
        _ = LocalStorage::raw().set_item(&format!("2048:{name}:v1"), &number.to_string());
    }
}

/// Whether there is no connection, and the player has heard before that something is missing.
pub fn was_told_offline(missing: &str) -> bool {
    let name = format!("told-offline-{missing}");
    let was_told = recall(&name) == Some(1);
    remember(&name, page::is_offline().into());
    was_told && page::is_offline()
}

/// Asks the browser not to erase the site's data, and says whether it has agreed.
pub async fn ask_to_persist() -> bool {
    answer_of(StorageManager::persist).await
}

pub async fn is_persistent() -> bool {
    answer_of(StorageManager::persisted).await
}

async fn answer_of(question: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    let asked =
        page::navigator_has("storage").then(|| question(&page::window().navigator().storage()));
    match asked {
        Some(Ok(answer)) => JsFuture::from(answer).await.is_ok_and(|it| it.is_truthy()),
        _ => false,
    }
}
