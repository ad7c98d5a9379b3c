//! Brings in a file, pasted text or a replay link, without freezing the page.

use gloo_timers::future::TimeoutFuture;
use leptos::task::spawn_local;
use web_sys::File;

use super::Extras;
use super::library::BATCH;
use crate::browser::archive::{Archive, ArchiveError};
use crate::browser::{files, page};
use crate::formats::import::{Import, ImportError, Imported, MAX_FILE_BYTES, Progress};
use crate::formats::{game_text, link::View};
use crate::game::{Origin, Session};
use crate::library::Summary;
use crate::save::{Keeper, Setting};
use crate::ui::notices::{Action, Notices};
use crate::words::counted;

/// How long the work may hold the page before it lets a frame through.
const SLICE_MILLIS: f64 = 12.0;

#[derive(Clone, Copy)]
enum Source {
    File,
    Text,
    /// With the view that it asks for.
    Link(Option<View>),
}

pub fn import_file(extras: Extras, file: File) {
    import(extras, Source::File, async move {
        match file.size() > MAX_FILE_BYTES as f64 {
            true => Err(ImportError::TooLarge.to_string()),
            false => files::read(&file).await,
        }
    });
}

pub fn import_text(extras: Extras, text: String) {
    import(extras, Source::Text, async { Ok(text.into_bytes()) });
}

pub fn open_replay_link(extras: Extras, value: &str, view: Option<View>) {
    let bytes = format!("replay={value}").into_bytes();
    import(extras, Source::Link(view), async { Ok(bytes) });
}

fn import(
    extras: Extras,
    source: Source,
    bytes: impl Future<Output = Result<Vec<u8>, String>> + 'static,
) {
    // The outcome shows on the page, which a dialog would cover.
    extras.menu.close();
    spawn_local(finish(extras, source, Box::pin(bytes)));
}

async fn finish(
    extras: Extras,
    source: Source,
    bytes: futures::future::LocalBoxFuture<'static, Result<Vec<u8>, String>>,
) {
    let notices = extras.controller.notices;
    let mut meter = Meter {
        notices,
        tenths: None,
    };
    let read = async {
        recognise(bytes.await?, &mut meter)
            .await
            .map_err(|cause| cause.to_string())
    };
    match read.await {
        Ok(Imported::Game(session)) => open(extras, session, source).await,
        Ok(Imported::Backup { bests, games }) => {
            extras.controller.sync();
            extras.controller.with_keeper(|keeper| {
                keeper.merge_bests(&bests);
                catch_up(keeper, &games);
            });
            extras.controller.restage();
            restore(notices, &games).await;
        }
        Err(cause) => {
            meter.clear();
            let what = match source {
                Source::File => "file",
                Source::Text => "text",
                Source::Link(_) => "link",
            };
            notices.alert(format!("That {what} could not be opened: {cause}."), None);
        }
    }
}

async fn recognise(bytes: Vec<u8>, meter: &mut Meter) -> Result<Imported, ImportError> {
    let mut import = Import::begin(bytes, page::unix_millis())?;
    let mut slice_start = page::steady_millis();
    loop {
        import = match import.step()? {
            Progress::Working(rest) => rest,
            Progress::Done(imported) => return Ok(imported),
        };
        if page::steady_millis() - slice_start > SLICE_MILLIS {
            meter.show("Reading", import.progress());
            TimeoutFuture::new(0).await;
            slice_start = page::steady_millis();
        }
    }
}

async fn open(extras: Extras, mut session: Session, source: Source) {
    let Extras { controller, .. } = extras;
    session.details.revision = 0;
    // A position or a seed begins a game of the player's own, each time another.
    if session.details.origin != Origin::Imported {
        session.details.id = page::random();
    }
    let moves = session.game.cursor();
    controller.sync();
    if let Source::Link(Some(view)) = source {
        controller.choose(Setting::View, view.name());
    }
    let displaced_unfinished = controller.open(session.clone());
    if moves == 0 {
        return;
    }
    if let Source::Link(_) = source {
        extras.watch(session.clone());
    } else if !displaced_unfinished {
        let watch = Action::new("Watch", move || extras.watch_subject());
        controller
            .notices
            .inform(format!("Imported {}.", counted(moves, "move")), Some(watch));
    }
    // The game is in its slot either way. This keeps it as it came, should it be played on.
    _ = extras.library.store(&session).await;
}

/// Brings the games in progress up to their copies in a backup.
fn catch_up(keeper: &mut Keeper, games: &[(Summary, String)]) {
    for own in keeper.games_in_progress() {
        let copies = games
            .iter()
            .filter(|(summary, _)| summary.details.id == own.details.id);
        for copy in copies.filter_map(|(_, text)| game_text::read(text).ok()) {
            keeper.catch_up(copy, page::unix_millis());
        }
    }
}

async fn restore(notices: Notices, games: &[(Summary, String)]) {
    let mut meter = Meter {
        notices,
        tenths: None,
    };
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

/// Shows progress in tenths, since a screen reader speaks every change.
struct Meter {
    notices: Notices,
    tenths: Option<u8>,
}

impl Meter {
    fn show(&mut self, doing: &str, share: f32) {
        let tenths = (share * 10.0) as u8;
        if self.tenths.replace(tenths) != Some(tenths) {
            self.notices
                .inform(format!("{doing}… {}%", tenths * 10), None);
        }
    }

    fn clear(&self) {
        if self.tenths.is_some() {
            self.notices.clear_info();
        }
    }
}
