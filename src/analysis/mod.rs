//! The analysis board. The other features only send it an [`Opening`].
//!
//! The `analyser` is the mode and holds the state. `moves`, `placing`, `stepping`, `editor`, `solving`
//! and `drill` each add its operations on one topic, and `odds` gets it the figures. The rest draws it.

mod analyser;
mod bar;
mod cells;
mod drill;
mod editor;
mod keys;
mod lists;
mod move_list;
mod moves;
mod odds;
mod panel;
mod placing;
mod setup_panel;
mod solving;
mod stepping;
mod widgets;

use std::rc::Rc;

use game::{Board, Session};
use leptos::prelude::*;
use records::formats::link::Analysis;

use self::analyser::Analyser;
use crate::browser::page;
use crate::learn::review::Reviewer;
use crate::play::replay::Replay;
use crate::shell::context::{Feature, add_to, add_to_board, add_to_panel, need};

/// What to put on the analysis board.
pub enum Opening {
    /// The analysis that was open last, or an empty board to set up.
    Last,
    /// A game at its cursor, and what closing the board leads back to if that is not play.
    Game(Box<Session>, Option<Rc<dyn Fn()>>),
    Board(Board),
    /// With no position, the analysis that this tab had open.
    Link(Option<Analysis>),
}

pub fn open(opening: Opening) {
    untrack(|| need::<Analyser>().serve(opening));
}

/// Analyses the position on the board. From a replay, closing the analysis leads back to it.
pub fn open_shown() {
    let (analyser, replay, reviewer): (Analyser, Replay, Reviewer) = (need(), need(), need());
    if analyser.is_open() {
        return;
    } else if analyser.modes.hides_game() && !replay.is_open() {
        return open(Opening::Board(analyser.screen.snapshot().board));
    }
    let session = replay.session().unwrap_or_else(|| analyser.games.session());
    let report = reviewer.report();
    let way_back = replay.bookmark().map(|reopen| -> Rc<dyn Fn()> {
        Rc::new(move || {
            reopen();
            if let Some(report) = report.clone() {
                reviewer.show(report);
            }
        })
    });
    open(Opening::Game(Box::new(session), way_back));
}

impl Feature for Analyser {
    fn attach() -> Self {
        let analyser = Self::new();
        keys::listen(analyser);
        let is_open = Memo::new(move |_| analyser.is_open());
        let while_open = move |content: fn(Analyser) -> AnyView| {
            move || {
                is_open
                    .get()
                    .then(|| untrack(|| content(analyser)))
                    .into_any()
            }
        };
        add_to_board(while_open(cells::view));
        add_to_panel(while_open(panel::view));
        add_to(page::find(".masthead"), Box::new(while_open(bar::view)));
        mount_to_body(|| view! { <div class="unseen" inner_html=include_str!("icons.svg") /> });
        analyser
    }
}
