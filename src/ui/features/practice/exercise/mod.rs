//! A lesson or some mistakes on the board, while the game being played waits.

mod dock;
mod pointers;
mod subject;
mod trainer;
mod wording;

use std::rc::Rc;

use leptos::html::Div;
use leptos::mount::mount_to;
use leptos::prelude::*;

use self::dock::Dock;
use self::pointers::Pointers;
pub use self::subject::{Reviewed, Subject};
use self::trainer::Trainer;
use crate::ui::announcer::Announcer;
use crate::ui::board::Screen;
use crate::ui::features::feedback::Feedback;
use crate::ui::features::highlight::Highlights;
use crate::ui::features::mailbox::Reader;
use crate::ui::features::replay::Replay;
use crate::ui::features::review::Reviewer;
use crate::ui::games::{Doing, Games};
use crate::ui::mode::Modes;

#[derive(Clone, Copy)]
pub struct Needs {
    pub games: Games,
    pub screen: Screen,
    pub modes: Modes,
    pub announcer: Announcer,
    pub feedback: Feedback,
    pub highlights: Highlights,
    pub replay: Replay,
    pub reviewer: Reviewer,
    /// Where its controls go.
    pub panel: NodeRef<Div>,
}

pub fn attach(needs: Needs) -> Reader<(Subject, Doing)> {
    let trainer = Trainer::new(needs);
    if let (Some(panel), Some(board)) = (needs.panel.get_untracked(), needs.screen.element()) {
        let is_open = move || trainer.phase().is_some();
        mount_to(
            panel.into(),
            move || view! { <Show when=is_open><Dock trainer /></Show> },
        )
        .forget();
        mount_to(board.into(), move || view! { <Pointers trainer /> }).forget();
    }
    Rc::new(move |(subject, when_asked)| {
        // If the player has gone on during a download, their next move would be taken for an answer.
        if needs.games.doing(needs.modes) == when_asked {
            trainer.start(subject);
        }
    })
}
