//! Merges a backup with what is here.

use super::meter::Meter;
use crate::browser::archive::{Archive, ArchiveError};
use crate::browser::clock;
use crate::formats::game_text;
use crate::game::Size;
use crate::library::Summary;
use crate::save::Keeper;
use crate::ui::Controller;
use crate::ui::extras::library::BATCH;
use crate::ui::notices::Notices;
use crate::words::counted;

pub async fn restore(controller: Controller, bests: &[(Size, u64)], games: &[(Summary, String)]) {
    controller.sync();
    controller.with_keeper(|keeper| {
        keeper.merge_bests(bests);
        catch_up(keeper, games);
    });
    controller.restage();
    archive(controller.notices, games).await;
}

/// Brings the games in progress up to their copies in a backup.
fn catch_up(keeper: &mut Keeper, games: &[(Summary, String)]) {
    for own in keeper.games_in_progress() {
        let copies = games
            .iter()
            .filter(|(summary, _)| summary.details.id == own.details.id);
        for copy in copies.filter_map(|(_, text)| game_text::read(text).ok()) {
            keeper.catch_up(copy, clock::unix_millis());
        }
    }
}

async fn archive(notices: Notices, games: &[(Summary, String)]) {
    let mut meter = Meter::new(notices);
    let mut stored = 0;
    let store_all = async {
        let archive = Archive::open().await?;
        for (index, batch) in games.chunks(BATCH).enumerate() {
            meter.show("Restoring", (index * BATCH) as f32 / games.len() as f32);
            let batch = batch.iter().map(|(summary, text)| (*summary, &**text));
            stored += archive.store(batch.collect()).await?;
        }
        Ok::<(), ArchiveError>(())
    };
    let outcome = store_all.await;
    let restored = counted(stored, "game");
    match (outcome, games.len() - stored) {
        (Ok(()), 0) => notices.inform(format!("Restored {restored}."), None),
        (Ok(()), kept) => {
            notices.inform(format!("Restored {restored}; {kept} already here."), None)
        }
        (Err(cause), _) => {
            meter.clear();
            notices.alert(
                format!("The backup stopped after {restored}: {cause}."),
                None,
            );
        }
    }
}
