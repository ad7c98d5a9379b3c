//! Which language to speak, and its catalogue.

use futures::future;
use wasm_bindgen::prelude::*;

use super::download::{self, DownloadError};

#[wasm_bindgen(module = "/src/web/language.js")]
extern "C" {
    /// Which of the `known` tags serves a language, if any does.
    #[wasm_bindgen(js_name = matchLanguage)]
    pub fn matching(tag: &str, known: &str) -> Option<String>;
    /// The one that the link, the player or the browser asks for.
    #[wasm_bindgen(js_name = wantedLanguage)]
    pub fn wanted(known: &str) -> String;
    /// The tag with the player's own region, if the browser names one for that language.
    pub fn regional(tag: &str) -> String;
    /// The first screen's catalogue, if it came with the module and has not been taken yet.
    #[wasm_bindgen(js_name = takeArrived)]
    pub fn take_arrived(tag: &str) -> Option<String>;
}

/// All of a language's messages.
pub async fn catalogue(tag: &str) -> Result<String, DownloadError> {
    let [first, more] = [format!("lang/{tag}.txt"), format!("lang/{tag}-more.txt")];
    let (mut bytes, more) =
        future::try_join(download::fetch(&first), download::fetch(&more)).await?;
    bytes.extend(more);
    String::from_utf8(bytes).map_err(|_| DownloadError::Damaged)
}
