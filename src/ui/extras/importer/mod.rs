//! Brings in a file, pasted text or a replay link, without freezing the page.

mod meter;
mod restore;

use gloo_timers::future::TimeoutFuture;
use leptos::task::spawn_local;
use web_sys::File;

use self::meter::Meter;
use self::restore::restore;
use super::Extras;
use crate::browser::{clock, files};
use crate::formats::import::{Import, ImportError, Imported, MAX_FILE_BYTES, Progress};
use crate::frame::View;
use crate::game::{Origin, Session};
use crate::save::Setting;
use crate::ui::controller;
use crate::ui::notices::Action;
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
    let mut meter = Meter::new(notices);
    let read = async {
        recognise(bytes.await?, &mut meter)
            .await
            .map_err(|cause| cause.to_string())
    };
    match read.await {
        Ok(Imported::Game(session)) => open(extras, session, source).await,
        Ok(Imported::Backup { bests, games }) => restore(extras.controller, &bests, &games).await,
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
    let mut import = Import::begin(bytes, clock::unix_millis())?;
    let mut slice_start = clock::steady_millis();
    loop {
        import = match import.step()? {
            Progress::Working(rest) => rest,
            Progress::Done(imported) => return Ok(imported),
        };
        if clock::steady_millis() - slice_start > SLICE_MILLIS {
            meter.show("Reading", import.progress());
            TimeoutFuture::new(0).await;
            slice_start = clock::steady_millis();
        }
    }
}

async fn open(extras: Extras, mut session: Session, source: Source) {
    let Extras { controller, .. } = extras;
    session.details.revision = 0;
    // A position or a seed begins a game of the player's own, each time another.
    if session.details.origin != Origin::Imported {
        session.details.id = controller::random();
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
