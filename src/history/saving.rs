//! Hands a file to the player, and says only what is known of it.

use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::stats::daily;
use web_sys::File;

use crate::browser::clock;
use crate::browser::files::{self, Handed};
use crate::features::Page;
use crate::play::safekeeping;
use crate::shell::archive::Archive;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::text::{causes, more, text};

pub fn file_of(name: &str, bytes: &[u8]) -> Option<File> {
    // Share sheets take plain text. For any other file that type invites another extension.
    let kind = if name.ends_with(".txt") {
        "text/plain"
    } else {
        "application/octet-stream"
    };
    files::file(name, kind, &Uint8Array::from(bytes))
}

pub fn save(files: Vec<File>) {
    spawn_local(async move { _ = save_each(files).await });
}

/// Says whether the player took the last.
async fn save_each(files: Vec<File>) -> bool {
    let dialog: Dialog = need();
    let mut outcome = Handed::Refused;
    for file in &files {
        outcome = files::save(file).await;
    }
    dialog.tell(match &outcome {
        Handed::Saved(name) => text!(more::FileSaved { name: *name }),
        Handed::Downloading(name) => text!(more::FileSent { name: *name }),
        Handed::Refused => more::FILE_NOT_SAVED.text(),
        _ => String::new(),
    });
    // A share sheet opens only within a tap, which a backup that was slow to gather has outlasted.
    if matches!(outcome, Handed::Downloading(_)) && crate::browser::page::navigator_has("share") {
        let files = StoredValue::new_local(files);
        dialog.offer(Some((
            crate::text::RETRY,
            Callback::new(move |()| save(files.get_value())),
        )));
    }
    !matches!(outcome, Handed::Declined | Handed::Refused)
}

pub fn save_backup() {
    let dialog: Dialog = need();
    if !dialog.is_open() {
        dialog.open(Page::Import);
    }
    dialog.tell(more::GATHERING.text());
    spawn_local(async move {
        let backup = need::<Archive>()
            .past()
            .back_up(study::work::for_backup)
            .await;
        let today = daily::date_text(clock::today().day());
        let file = |(index, text): (usize, &String)| {
            let part = (backup.files.len() > 1).then(|| format!("-{}", index + 1));
            file_of(
                &format!("2048-backup-{today}{}.txt", part.unwrap_or_default()),
                text.as_bytes(),
            )
        };
        if save_each(backup.files.iter().enumerate().filter_map(file).collect()).await {
            safekeeping::note_backup();
        }
        if let Some(cause) = backup.fault {
            dialog.refuse(move || {
                text!(more::BackupLacksGames {
                    cause: causes::archive(cause)
                })
            });
        }
    });
}
