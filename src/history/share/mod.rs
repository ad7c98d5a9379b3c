//! A game for others: its picture first, then its links and files.

mod facts;
mod painting;

use game::{Origin, Session};
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::formats::{game_text, link, replay_link, verse};
use wasm_bindgen::prelude::*;
use web_sys::File;

use self::facts::{contest_link, hides_seed, result_text};
use super::saving;
use crate::browser::files::{self, Handed};
use crate::browser::{address, page};
use crate::contests::daily::Daily;
use crate::play::replay::Replay;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::widgets::button;
use crate::text::more;

#[derive(Clone, Copy)]
struct Sharing {
    session: StoredValue<Session>,
    /// Made at once, since the share sheet must open within the tap that asks for it.
    picture: StoredValue<Option<File>, LocalStorage>,
    /// Text that the browser would neither share nor copy.
    refused: RwSignal<Option<String>>,
}

/// Of the game of the open replay, or else the one being played.
pub fn page() -> AnyView {
    let replayed = need::<Replay>().session();
    let mut session = replayed
        .clone()
        .unwrap_or_else(|| need::<Games>().session());
    if hides_seed(&session) {
        return view! { <p>{more::RACE_HIDES_SEED.text()}</p> }.into_any();
    }
    let (position, shown) = (link::to_board(session.game.board()), session.game.cursor());
    if replayed.is_some() {
        session.game.seek(usize::MAX);
    }
    let whole = replay_link::fragment(&session.game);
    let at_move = whole
        .as_ref()
        .filter(|_| (1..session.game.cursor()).contains(&shown));
    let at_move = at_move.map(|it| link::at_move(it, shown));
    let contest = contest_link(&session);
    let main_label = if contest.is_some() {
        more::CHALLENGE_A_FRIEND
    } else {
        more::SEND_RESULT
    };
    let main_link = contest
        .or(whole.clone().filter(|_| session.has_moves()))
        .unwrap_or(position.clone());
    let can_be_vrs = verse::can_write(&session.game);
    let sharing = Sharing {
        session: StoredValue::new(session),
        picture: StoredValue::new_local(None),
        refused: RwSignal::new(None),
    };
    let main_link = StoredValue::new(address::link_to(&main_link));
    let message = move || format!("{}\n{}", sharing.result(), main_link.read_value());
    let link = move |label, fragment: String| {
        button("", "#share", label, move || {
            sharing.send(address::link_to(&fragment))
        })
    };
    let frame = StoredValue::new(frame_line(&position));
    let export = move |label, extension, write: fn(&Session) -> Vec<u8>| {
        button("", "#import", label, move || {
            let file =
                saving::file_of(&sharing.name(extension), &sharing.session.with_value(write));
            saving::save(Vec::from_iter(file));
        })
    };
    let picture = match page::navigator_has("share") {
        true => button("", "#share", more::SHARE_PICTURE, move || {
            sharing.share_picture(message())
        }),
        false => button("", "#import", more::SAVE_PICTURE, move || {
            saving::save(Vec::from_iter(sharing.picture.get_value()))
        }),
    };
    let text_box = move |text: String| {
        view! { <textarea readonly rows="3" dir="auto" aria-label=more::WHAT_WAS_COPIED.text() prop:value=text /> }
    };
    view! {
        <canvas class="picture" dir="ltr" role="img" aria-label=move || sharing.result() node_ref=sharing.canvas() />
        <div class="links">{button("primary", "#flag", main_label, move || sharing.send(message()))}{picture}</div>
        {move || sharing.refused.get().map(text_box)}
        <h3>{more::LINKS_AND_FILES.text()}</h3>
        <div class="links single">
            {link(more::LINK_TO_POSITION, position)}
            {at_move.map(|it| link(more::LINK_TO_MOVE, it))}
            {match whole {
                Some(fragment) => link(more::LINK_TO_REPLAY, fragment),
                None => view! { <p>{more::TOO_LONG_FOR_LINK.text()}</p> }.into_any(),
            }}
            {button("", "#share", more::POSITION_FOR_PAGE, move || sharing.send(frame.get_value()))}
            {export(more::GAME_FILE, "txt", |it| game_text::write(it).into_bytes())}
            {can_be_vrs.then(|| export(more::VERSE_FILE, "vrs", |it| verse::write(&it.game).unwrap_or_default()))}
        </div>
    }
    .into_any()
}

/// The HTML that shows a link's target in another page.
fn frame_line(fragment: &str) -> String {
    let address = address::link_to(fragment).replace('&', "&amp;");
    format!(
        r#"<iframe src="{address}" title="2048" width="360" height="560" style="border:0;max-width:100%"></iframe>"#
    )
}

impl Sharing {
    /// Tracked.
    fn result(self) -> String {
        let session = self.session.read_value();
        let streak = match session.details.origin {
            Origin::Daily(day) => need::<Daily>().streak_with(day),
            _ => None,
        };
        result_text(&session, streak)
    }

    fn name(self, extension: &str) -> String {
        let game = &self.session.read_value().game;
        format!("2048-{}-{}.{extension}", game.size(), game.score())
    }

    fn canvas(self) -> NodeRef<Canvas> {
        let (canvas, name) = (NodeRef::<Canvas>::new(), self.name("png"));
        canvas.on_load(move |canvas| {
            painting::paint(&canvas, &self.session.read_value().game);
            let keep = move |blob: JsValue| {
                _ = self
                    .picture
                    .try_set_value(files::file(&name, "image/png", &blob))
            };
            _ = canvas.to_blob(Closure::once_into_js(keep).unchecked_ref());
        });
        canvas
    }

    fn send(self, text: String) {
        spawn_local(async move {
            let outcome = files::send(&text).await;
            need::<Dialog>().tell(match outcome {
                Handed::Copied => more::COPIED.text(),
                Handed::Refused => more::NOT_COPIED.text(),
                _ => String::new(),
            });
            self.refused
                .try_set((outcome == Handed::Refused).then_some(text));
        });
    }

    fn share_picture(self, message: String) {
        let picture = self.picture.get_value();
        spawn_local(async move {
            if files::share(picture.as_ref(), Some(&message)).await == Handed::Refused {
                saving::save(Vec::from_iter(picture));
            }
        });
    }
}
