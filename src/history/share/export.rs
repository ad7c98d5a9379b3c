//! Links to the game on the board, and the game as a file.

use game::{Contest, Origin, Session};
use leptos::prelude::*;
use records::formats::{game_text, link, replay_link, verse};

use super::facts::{challenge_link, hides_seed, result_text, seed_link};
use super::offer::Offer;
use crate::browser::address;
use crate::play::replay::Replay;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::widgets::button;
use crate::text::more;

pub fn export() -> AnyView {
    let dialog: Dialog = need();
    let replayed = need::<Replay>().session();
    let is_replay = replayed.is_some();
    let mut session = replayed.unwrap_or_else(|| need::<Games>().session());
    let position = link::to_board(session.game.board());
    // In a replay, the position is the one shown and the rest is the whole game.
    if is_replay {
        session.game.seek(usize::MAX);
    }
    if hides_seed(&session) {
        return view! { <p>{more::RACE_HIDES_SEED.text()}</p> }.into_any();
    }
    let game = &session.game;
    let challenge = challenge_link(&session);
    let seed_label = match session.contest() {
        Some(Contest::Race { .. }) => more::LINK_TO_RACE,
        _ => more::LINK_TO_SEED,
    };
    let (seed, replay) = (seed_link(&session), replay_link::fragment(game));
    let result = matches!(session.details.origin, Origin::Daily(_)).then(|| result_text(&session));
    let name = format!("2048-{}-{}", game.size(), game.score());
    let can_be_vrs = verse::can_write(game);
    let session = StoredValue::new(session);

    let offer = Offer::new(dialog);
    let offer_text = move |label, text: String, is_link| {
        button("", "#share", label, move || {
            offer.make(text.clone(), is_link)
        })
    };
    let offer_link =
        move |label, fragment: String| offer_text(label, address::link_to(&fragment), true);
    let export = move |label, extension: &'static str, write: fn(&Session) -> Vec<u8>| {
        let name = format!("{name}.{extension}");
        button("", "#import", label, move || {
            dialog.save_file(&name, &session.with_value(write))
        })
    };
    view! {
        <h3>{more::COPY.text()}</h3>
        <div class="links single">
            {result.map(|text| offer_text(more::DAILY_RESULT, text, false))}
            {challenge.map(|link| offer_text(more::CHALLENGE_A_FRIEND, link, true))}
            {offer_link(more::LINK_TO_POSITION, position)}
            {seed.map(|fragment| offer_link(seed_label, fragment))}
            {match replay {
                Some(fragment) => offer_link(more::LINK_TO_REPLAY, fragment),
                None => view! { <p>{more::TOO_LONG_FOR_LINK.text()}</p> }.into_any(),
            }}
        </div>
        {offer.text_box()}
        <h3>{more::SAVE_AS_FILE.text()}</h3>
        <div class="links single">
            {export(more::GAME_FILE, "txt", |session| game_text::write(session).into_bytes())}
            {can_be_vrs.then(|| export(more::VERSE_FILE, "vrs", |session| verse::write(&session.game).unwrap_or_default()))}
        </div>
    }
    .into_any()
}
