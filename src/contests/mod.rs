//! Games that are played against something: the daily, races and challenges.

pub mod boards;
pub mod challenge;
pub mod daily;
pub mod race;
pub mod strip;

use game::Session;
use records::player::Kind;

use crate::play::outcome::Card;
use crate::shell::context::need;

/// Has a contest say its own on the card of its outcome.
pub fn amend(card: &mut Card, kind: Kind, session: &Session) {
    match kind {
        Kind::Race => need::<race::Races>().amend(card, session),
        Kind::Daily => need::<daily::Daily>().amend(card, session),
        Kind::Challenge => need::<challenge::Challenges>().amend(card, session),
        _ => {}
    }
}
