//! Keeps the player's games from the browser's cleaning, or else offers a backup.

use game::Status;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::player::past::Listing;

use crate::board::Screen;
use crate::browser::{clock, look, page, storage};
use crate::features::Request;
use crate::shell::archive::Archive;
use crate::shell::context::need;
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::shell::notices::{Action, Notices, Topic};
use crate::shell::requests::Requests;
use crate::text::{more, sentences};

/// The day on which a backup was last made or offered.
const BACKUP_DAY: &str = "backup-day";
const ASKED: &str = "asked-to-keep";
const DAYS_BETWEEN_OFFERS: u32 = 60;
/// A quarter of an hour or so of play.
const MOVES_WORTH_KEEPING: u64 = 500;

/// Acts only in the pause at a win or the end.
pub fn follow() {
    let (screen, modes): (Screen, Modes) = (need(), need());
    let outcome = Memo::new(move |_| Some(screen.ending().filter(|_| modes.is_playing())?.status));
    Effect::new(move || match outcome.get() {
        Some(status) => spawn_local(keep_safe(status, outcome)),
        None => need::<Notices>().clear(Topic::Backup),
    });
}

pub fn ask_to_persist() {
    spawn_local(async { _ = storage::ask_to_persist().await });
}

pub fn note_backup() {
    storage::remember(BACKUP_DAY, clock::today().day());
}

async fn keep_safe(status: Status, outcome: Memo<Option<Status>>) {
    // Some browsers put the question to the player, so it comes again only when the answer may differ.
    let is_installed = look::media_matches("(display-mode: standalone)");
    let is_promising = is_installed
        || status == Status::Won && need::<Games>().read(|it| !it.kind().is_side_game());
    if is_promising || storage::recall(ASKED).is_none() {
        storage::remember(ASKED, 1);
        if storage::ask_to_persist().await {
            return;
        }
    } else if storage::is_persistent().await {
        return;
    }
    let is_due = storage::recall(BACKUP_DAY)
        .is_none_or(|day| clock::today().day().abs_diff(day) >= DAYS_BETWEEN_OFFERS);
    if is_due
        && is_worth_keeping(&need::<Archive>().past().list().await)
        && outcome.get_untracked().is_some()
    {
        note_backup();
        let save = Action::new(more::SAVE_BACKUP, || {
            need::<Requests>().send(Request::SaveBackup)
        });
        need::<Notices>().show(Topic::Backup, offer, Some(save));
    }
}

fn is_worth_keeping(listing: &Listing) -> bool {
    let moves: u64 = listing.summaries().map(|it| u64::from(it.moves)).sum();
    listing.games.len() > 1
        && (moves >= MOVES_WORTH_KEEPING || listing.summaries().any(|it| it.has_won()))
}

fn offer() -> String {
    let on_ios = page::is_ios_tab().then(|| more::HOME_SCREEN_IS_EMPTY.text());
    sentences(&[more::BROWSER_MAY_ERASE.text(), on_ios.unwrap_or_default()])
}
