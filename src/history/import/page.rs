//! Importing by picker or text box, and saving a backup.

use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::stats::daily;

use super::importer::Importer;
use crate::browser::clock;
use crate::shell::archive::Archive;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::widgets::button;
use crate::text::{causes, more, text};

pub fn page() -> AnyView {
    let importer: Importer = need();
    let Importer {
        dialog, archive, ..
    } = importer;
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
        <p>{more::BACKUP_WHY.text()}</p>
        {button("full primary", "", more::SAVE_BACKUP, move || spawn_local(save_backup(dialog, archive)))}
    }
    .into_any()
}

async fn save_backup(dialog: Dialog, archive: Archive) {
    dialog.tell(more::GATHERING.text());
    let backup = archive.past().back_up(study::work::for_backup).await;
    let today = daily::date_text(daily::day_of(clock::unix_millis()));
    for (index, file) in backup.files.iter().enumerate() {
        let part = if backup.files.len() > 1 {
            format!("-{}", index + 1)
        } else {
            String::new()
        };
        dialog.save_file(&format!("2048-backup-{today}{part}.txt"), file.as_bytes());
    }
    if let Some(cause) = backup.fault {
        dialog.refuse(move || {
            text!(more::BackupLacksGames {
                cause: causes::archive(cause)
            })
        });
    }
}
