//! Importing by picker or text box, and saving a backup.

use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::clock;
use crate::library::daily;
use crate::ui::extras::widgets::button;
use crate::ui::extras::{Extras, importer};

#[component]
pub fn Transfer(extras: Extras) -> impl IntoView {
    let picker = NodeRef::<Input>::new();
    let text_box = NodeRef::<Textarea>::new();
    let import_file = move |_| {
        if let Some(file) = picker
            .get_untracked()
            .and_then(|input| input.files()?.get(0))
        {
            importer::import_file(extras, file);
        }
    };
    let import_text = move || match text_box.get_untracked().map(|area| area.value()) {
        Some(text) if !text.is_empty() => importer::import_text(extras, text),
        _ => extras
            .menu
            .tell("Paste something into the box first.".to_owned()),
    };
    view! {
        <h3>"Import"</h3>
        <p>
            "A 2048verse replay, a save of the original game, a board code, a link, or a game or backup "
            "from here. You can also drop or paste it on the board."
        </p>
        <input type="file" hidden node_ref=picker on:change=import_file />
        {button("full", "#import", "Choose a file", move || _ = picker.get_untracked().inspect(|input| input.click()))}
        <textarea rows="2" aria-label="Text to import" placeholder="Or paste text here" spellcheck="false" node_ref=text_box />
        {button("full", "", "Import text", import_text)}
        <h3>"Backup"</h3>
        <p>
            "All your games and best scores in one file. Importing it adds to what is here and makes no "
            "duplicates. Browsers can erase a site’s data, Safari after a week without a visit, so keep one."
        </p>
        {button("full primary", "", "Save a backup", move || spawn_local(save_backup(extras)))}
    }
}

async fn save_backup(extras: Extras) {
    extras.menu.tell("Gathering your games…".to_owned());
    let (backups, fault) = extras.library.backups().await;
    let today = daily::date_text(daily::day_of(clock::unix_millis()));
    for (index, backup) in backups.iter().enumerate() {
        let part = if backups.len() > 1 {
            format!("-{}", index + 1)
        } else {
            String::new()
        };
        extras
            .menu
            .save_file(&format!("2048-backup-{today}{part}.txt"), backup.as_bytes());
    }
    if let Some(cause) = fault {
        extras
            .menu
            .tell(format!("The backup lacks older games: {cause}."));
    }
}
