//! Ways in and out of the page: files, the share sheet and the clipboard.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, ShareData, Url};

use super::page::{self, navigator_has};

/// A file's bytes, or why they cannot be had.
pub async fn read(file: &File) -> Result<Vec<u8>, String> {
    match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => Ok(Uint8Array::new(&buffer).to_vec()),
        Err(thrown) => Err(page::error_message(&thrown)),
    }
}

/// Has the browser save bytes as a file, or says why it would not.
pub fn save(name: &str, bytes: &[u8]) -> Result<(), String> {
    download(name, bytes).map_err(|thrown| page::error_message(&thrown))
}

fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    // Any other type invites the browser to change the extension.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = page::document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(30_000, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

/// What came of offering some text.
pub enum Offered {
    /// The share sheet took it, or the player closed the sheet.
    Shared,
    Copied,
    /// The browser allows neither.
    Refused,
}

/// Offers a link through the share sheet if there is one, and otherwise copies it.
pub async fn share_link(url: &str) -> Offered {
    if navigator_has("share") {
        let data = ShareData::new();
        data.set_url(url);
        let shared = JsFuture::from(page::window().navigator().share_with_data(&data)).await;
        let name = |thrown: JsValue| String::from(thrown.unchecked_into::<js_sys::Error>().name());
        if shared
            .err()
            .map(name)
            .is_none_or(|name| name == "AbortError")
        {
            return Offered::Shared;
        }
    }
    copy(url).await
}

pub async fn copy(text: &str) -> Offered {
    let write = || JsFuture::from(page::window().navigator().clipboard().write_text(text));
    match navigator_has("clipboard") && write().await.is_ok() {
        true => Offered::Copied,
        false => Offered::Refused,
    }
}
