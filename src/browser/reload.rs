//! What this tab should show again after a reload. `src/web/boot.js` looks for it.

use web_sys::Storage;

use super::page::window;

const ANALYSIS: &str = "2048:open-analysis:v1";

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// What names the analysis that is open in this tab, or was until the reload.
pub fn analysis() -> Option<String> {
    storage()?.get_item(ANALYSIS).ok()?
}

/// If the browser refuses, a reload opens the game.
pub fn set_analysis(name: Option<&str>) {
    _ = storage().map(|storage| match name {
        Some(name) => storage.set_item(ANALYSIS, name),
        None => storage.remove_item(ANALYSIS),
    });
}
