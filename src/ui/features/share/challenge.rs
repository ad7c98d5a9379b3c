//! The page that sends a game's score as a challenge.

use game::Session;
use leptos::prelude::*;

use super::facts::challenge_link;
use super::offer::Offer;
use crate::text::{more, text};
use crate::ui::features::dialog::Dialog;
use crate::ui::features::widgets::button;

#[component]
pub fn SendChallenge(dialog: Dialog, session: Session) -> impl IntoView {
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
}
