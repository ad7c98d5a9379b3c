//! `localStorage` as a [`Store`].

use gloo_storage::{LocalStorage, Storage};
use records::save::{NoRoom, Store};
use wasm_bindgen_futures::JsFuture;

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

/// Asks the browser not to erase the site's data when space runs short.
///
/// Some browsers put that question to the player, so it is asked once in the browser, and once more
/// when the site is installed, which is what makes others agree.
pub fn ask_to_persist(is_installed: bool) {
    let asked = match is_installed {
        true => "2048:asked-to-persist-installed:v1",
        false => "2048:asked-to-persist:v1",
    };
    if Local::open().is_none() || LocalStorage::get(asked).unwrap_or(false) {
        return;
    }
    if page::navigator_has("storage")
        && LocalStorage::set(asked, true).is_ok()
        && let Ok(answer) = page::window().navigator().storage().persist()
    {
        // A refusal changes nothing.
        leptos::task::spawn_local(async move { _ = JsFuture::from(answer).await });
    }
}
