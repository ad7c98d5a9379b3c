//! The page that sends a game's score as a challenge.

use leptos::prelude::*;

use super::facts::challenge_link;
use super::offer::Offer;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::widgets::button;
use crate::text::{more, text};

pub fn challenge() -> AnyView {
    let dialog: Dialog = need();
    let session = need::<Games>().session();
    let score = session.game.score();
    challenge_link(&session).map(|link| {
        let offer = Offer::new(dialog);
        offer.show(link.clone());
        view! {
            <p>{text!(more::ChallengeExplained { score })}</p>
            {offer.text_box()}
            {button("primary full", "#share", more::SEND_LINK, move || offer.make(link.clone(), true))}
        }
    })
    .into_any()
}
