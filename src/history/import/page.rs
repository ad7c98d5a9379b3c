//! Importing by picker or text box, and saving a backup.

use leptos::html::{Input, Textarea};
use leptos::prelude::*;

use super::importer::Importer;
use crate::browser::page::is_ios_tab;
use crate::history::saving::save_backup;
use crate::shell::context::need;
use crate::shell::widgets::button;
use crate::text::more;

pub fn page() -> AnyView {
    let importer: Importer = need();
    let dialog = importer.dialog;
    let picker = NodeRef::<Input>::new();
    let text_box = NodeRef::<Textarea>::new();
    let import_files = move |_| {
        if let Some((input, files)) = picker
            .get_untracked()
            .and_then(|it| Some((it.clone(), it.files()?)))
        {
            importer.open_files(&js_sys::Array::from(&files));
            // So that the same file can be picked again once it is mended.
            input.set_value("");
        }
    };
    let import_text = move || match text_box.get_untracked().map(|area| area.value()) {
        Some(text) if !text.is_empty() => importer.open_text(text),
        _ => dialog.tell(more::PASTE_FIRST.text()),
    };
    view! {
        <h3>{more::IMPORT.text()}</h3>
        <p>{more::IMPORT_WHAT.text()}</p>
        <input type="file" multiple hidden node_ref=picker on:change=import_files />
        {button("full", "#import", more::CHOOSE_FILES, move || _ = picker.get_untracked().inspect(|input| input.click()))}
        <textarea
            rows="3"
            dir="auto"
            aria-label=more::TEXT_TO_IMPORT.text()
            placeholder=more::PASTE_HERE.text()
            spellcheck="false"
            node_ref=text_box
        />
        {button("full", "", more::IMPORT_TEXT, import_text)}
        <h3>{more::BACKUP.text()}</h3>
        <p>{more::BACKUP_WHY.text()}" "{is_ios_tab().then(|| more::HOME_SCREEN_IS_EMPTY.text())}</p>
        {button("full primary", "", more::SAVE_BACKUP, save_backup)}
    }
    .into_any()
}
