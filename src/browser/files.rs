//! Ways in and out of the page: files, the share sheet and the clipboard.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

use super::look;
use super::page::{self, navigator_has};

/// A file's first bytes, up to so many. `None` if it has gone or changed since it was picked.
pub async fn read(file: &File, most: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, most as f64).ok()?;
    let buffer = JsFuture::from(start.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// What came of handing something to the browser.
#[derive(Clone, PartialEq, Eq)]
pub enum Handed {
    /// It is on disk, under this name.
    Saved(String),
    /// A download was asked for, of which a page hears nothing more.
    Downloading(String),
    /// The share sheet took it.
    Shared,
    Copied,
    /// The player closed the sheet or the picker, or one is still open.
    Declined,
    Refused,
}

#[wasm_bindgen]
extern "C" {
    type FileHandle;
    type Writable;
    #[wasm_bindgen(catch, js_name = showSaveFilePicker)]
    async fn pick_file(options: &JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn name(this: &FileHandle) -> String;
    #[wasm_bindgen(method, catch, js_name = createWritable)]
    async fn open(this: &FileHandle) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn write(this: &Writable, file: &File) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn close(this: &Writable) -> Result<JsValue, JsValue>;
}

thread_local! {
    /// A sheet or a picker is open, so that a second tap does nothing.
    static IS_ASKING: Cell<bool> = const { Cell::new(false) };
}

pub fn file(name: &str, kind: &str, content: &JsValue) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(kind);
    File::new_with_blob_sequence_and_options(&Array::of1(content), name, &options).ok()
}

/// By the share sheet on a phone, where a download may do nothing. Else by the picker, or else by a download.
pub async fn save(file: &File) -> Handed {
    let mut outcome = Handed::Refused;
    if look::media_matches("(pointer: coarse)")
        || look::media_matches("(display-mode: standalone)") && !has_picker()
    {
        outcome = share(Some(file), None).await;
    }
    if outcome == Handed::Refused && has_picker() {
        let options = Object::new();
        _ = Reflect::set(&options, &"suggestedName".into(), &file.name().into());
        match ask(pick_file(&options)).await {
            Ok(handle) => {
                return write(handle.unchecked_into(), file)
                    .await
                    .unwrap_or(Handed::Refused);
            }
            Err(other) => outcome = other,
        }
    }
    match outcome {
        Handed::Refused => download(file).unwrap_or(Handed::Refused),
        outcome => outcome,
    }
}

fn has_picker() -> bool {
    Reflect::get(&page::window(), &"showSaveFilePicker".into()).is_ok_and(|it| it.is_function())
}

async fn write(handle: FileHandle, file: &File) -> Result<Handed, JsValue> {
    let writable: Writable = handle.open().await?.unchecked_into();
    writable.write(file).await?;
    writable.close().await?;
    Ok(Handed::Saved(handle.name()))
}

fn download(file: &File) -> Option<Handed> {
    let url = Url::create_object_url_with_blob(file).ok()?;
    let link: HtmlAnchorElement = page::document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(&file.name());
    link.click();
    Timeout::new(30_000, move || _ = Url::revoke_object_url(&url)).forget();
    Some(Handed::Downloading(file.name()))
}

/// Through the share sheet if there is one, and otherwise by the clipboard.
pub async fn send(text: &str) -> Handed {
    match share(None, Some(text)).await {
        Handed::Refused => copy(text).await,
        outcome => outcome,
    }
}

pub async fn share(file: Option<&File>, text: Option<&str>) -> Handed {
    if !navigator_has("share") {
        return Handed::Refused;
    }
    let data = ShareData::new();
    if let Some(file) = file {
        data.set_files(&Array::of1(file));
    }
    match text {
        Some(link) if link.starts_with("http") => data.set_url(link),
        Some(text) => data.set_text(text),
        None => {}
    }
    let sheet = async { JsFuture::from(page::window().navigator().share_with_data(&data)).await };
    ask(sheet)
        .await
        .map_or_else(|other| other, |_| Handed::Shared)
}

async fn ask(question: impl Future<Output = Result<JsValue, JsValue>>) -> Result<JsValue, Handed> {
    if IS_ASKING.replace(true) {
        return Err(Handed::Declined);
    }
    let answer = question.await;
    IS_ASKING.set(false);
    answer.map_err(|thrown| {
        match String::from(thrown.unchecked_into::<js_sys::Error>().name()).as_str() {
            "AbortError" | "InvalidStateError" => Handed::Declined,
            _ => Handed::Refused,
        }
    })
}

async fn copy(text: &str) -> Handed {
    let write = || JsFuture::from(page::window().navigator().clipboard().write_text(text));
    match navigator_has("clipboard") && write().await.is_ok() {
        true => Handed::Copied,
        false => Handed::Refused,
    }
}
