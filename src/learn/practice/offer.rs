//! Offers the page Learn once, beside the result of a first loss.

use game::Status;
use leptos::prelude::*;
use records::player::Player;
use study::practice::Progress;
use study::work::KeepsProgress;

use crate::board::Screen;
use crate::features::{Page, Request};
use crate::shell::context::need;
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::shell::notices::{Action, Notices, Topic};
use crate::shell::requests::Requests;
use crate::text::more;

pub fn offer_lessons() {
    let (games, screen, modes): (Games, Screen, Modes) = (need(), need(), need());
    let (notices, requests): (Notices, Requests) = (need(), need());
    let is_lost =
        Memo::new(move |_| screen.ending().is_some() && modes.is_playing() && games.read(has_lost));
    Effect::new(move || {
        if !is_lost.get() {
            notices.clear(Topic::Offer);
        } else if games.act(|player| player.change_progress(Progress::take_offer)) {
            // It would hide the offer, which is made only this once.
            notices.clear(Topic::News);
            let action = Action::new(more::MENU_LEARN, move || {
                requests.send(Request::Open(Page::Practice))
            });
            notices.say(Topic::Offer, more::OFFER_LESSONS, Some(action));
        }
    });
}

fn has_lost(player: &Player) -> bool {
    let session = player.session();
    !player.kind().is_side_game() && session.status() == Status::Over && !session.has_goal()
}
