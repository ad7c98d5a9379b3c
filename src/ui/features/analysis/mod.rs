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
use leptos::html::Div;
use leptos::mount::mount_to;
use leptos::prelude::*;

use self::analyser::Analyser;
use super::coach::Coach;
use super::dialog::Dialog;
use super::highlight::Highlights;
use super::mailbox::Reader;
use crate::browser::{look, page};
use crate::text::language;
use crate::ui::announcer::Announcer;
use crate::ui::board::Screen;
use crate::ui::games::Games;
use crate::ui::mode::Modes;
use crate::ui::notices::Notices;
use crate::ui::preferences::Preferences;

const STYLES: &str = concat!(
    include_str!("../../../../style/analysis/layout.css"),
    include_str!("../../../../style/analysis/panel.css"),
    include_str!("../../../../style/analysis/cells.css"),
);

/// What to put on the analysis board.
pub enum Opening {
    /// The analysis that was open last, or an empty board to set up.
    Last,
    /// A game at its cursor, and what closing the board leads back to if that is not play.
    Game(Box<Session>, Option<Rc<dyn Fn()>>),
    Board(Board),
    /// A fragment with `analyse=`.
    Link(String),
}

#[derive(Clone, Copy)]
pub struct Needs {
    pub games: Games,
    pub screen: Screen,
    pub modes: Modes,
    pub notices: Notices,
    pub announcer: Announcer,
    pub preferences: Preferences,
    pub coach: Coach,
    pub dialog: Dialog,
    pub highlights: Highlights,
    pub panel: NodeRef<Div>,
}

pub fn attach(needs: Needs) -> Reader<Opening> {
    look::adopt_styles(STYLES);
    let analyser = Analyser::new(needs);
    keys::listen(analyser);
    let is_open = Memo::new(move |_| analyser.is_open());
    let while_open = move |content: fn(Analyser) -> AnyView| {
        move || {
            // Worded afresh in another language.
            language::tag();
            is_open.get().then(|| untrack(|| content(analyser)))
        }
    };
    if let (Some(panel), Some(board)) = (needs.panel.get_untracked(), needs.screen.element())
        && let Some(header) = page::find(".masthead")
    {
        mount_to(board.into(), move || while_open(cells::view)).forget();
        mount_to(panel.into(), move || while_open(panel::view)).forget();
        mount_to(header, move || while_open(bar::view)).forget();
    }
    mount_to_body(|| view! { <div class="unseen" inner_html=include_str!("icons.svg") /> });
    Rc::new(move |opening| untrack(|| analyser.serve(opening)))
}
