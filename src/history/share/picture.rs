//! Sharing a result: a picture of the board with the score, and a link.

use js_sys::Array;
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::formats::link;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, FilePropertyBag};

use super::facts::{challenge_link, result_text, seed_link};
use super::offer::Offer;
use super::painting;
use crate::browser::{address, files, page};
use crate::features::Page;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::widgets::button;
use crate::text::more;

pub fn picture() -> AnyView {
    let dialog: Dialog = need();
    let session = need::<Games>().session();
    let fragment = seed_link(&session).unwrap_or_else(|| link::to_board(session.game.board()));
    let (result, challenge) = (result_text(&session), challenge_link(&session));
    let message = StoredValue::new(format!("{result}\n{}", address::link_to(&fragment)));
    let name = format!("2048-{}-{}.png", session.game.size(), session.game.score());

    // Made at once, since the share sheet must open within the tap that asks for it.
    let file = StoredValue::new_local(None::<File>);
    let canvas = NodeRef::<Canvas>::new();
    canvas.on_load(move |canvas| {
        painting::paint(&canvas, &session.game);
        let keep = Closure::once_into_js(move |blob: Option<Blob>| {
            let options = FilePropertyBag::new();
            options.set_type("image/png");
            let parts = blob.map(|blob| Array::of1(&blob));
            file.try_set_value(parts.and_then(|it| {
                File::new_with_blob_sequence_and_options(&it, &name, &options).ok()
            }));
        });
        _ = canvas.to_blob(keep.unchecked_ref());
    });
    let save = move || {
        if let Some(file) = file.try_get_value().flatten() {
            dialog.tell_of_saving(&file.name(), files::save_blob(&file.name(), &file));
        }
    };
    let share = move || {
        let (file, message) = (file.get_value(), message.get_value());
        spawn_local(async move {
            if let Some(file) = file
                && !files::share_file(&file, &message).await
            {
                save();
            }
        });
    };
    let offer = Offer::new(dialog);
    let has_sheet = page::navigator_has("share");
    view! {
        <canvas class="picture" dir="ltr" role="img" aria-label=result node_ref=canvas />
        <div class="links even">
            {has_sheet.then(|| button("primary", "#share", more::SHARE_PICTURE, share))}
            {button(if has_sheet { "" } else { "primary" }, "#import", more::SAVE_PICTURE, save)}
            {button("", "#share", more::COPY_RESULT, move || offer.make(message.get_value(), false))}
            {challenge.map(|link| button("", "#flag", more::CHALLENGE_A_FRIEND, move || offer.make(link.clone(), true)))}
            {button("", "#menu", more::LINKS_AND_FILES, move || dialog.open(Page::Export))}
        </div>
        {offer.text_box()}
    }
    .into_any()
}
