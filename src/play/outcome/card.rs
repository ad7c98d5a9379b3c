//! What the result card says and offers.

use game::Status;
use game::frame::Snapshot;
use leptos::prelude::*;
use records::player::Kind;

use crate::browser::label::Live;
use crate::features::Page;
use crate::input::Command;
use crate::shell::context::need;
use crate::shell::controller::Controller;
use crate::shell::dialog::Dialog;
use crate::shell::widgets::button;
use crate::text::{self as first, Label, more};

pub struct Card {
    pub title: String,
    /// A few words beside the title.
    pub remark: String,
    /// A sentence or two below it.
    pub note: Option<Live>,
    /// Whether it shows the score, tile, moves and time.
    pub has_facts: bool,
    /// Its buttons, of which the first stands out.
    pub choices: Vec<AnyView>,
}

impl Card {
    pub(super) fn new(result: &Snapshot, kind: Kind) -> Self {
        let (is_win, can_move) = (result.status == Status::Won, result.board.can_move());
        let title = if is_win {
            more::YOU_WIN
        } else {
            more::GAME_OVER
        };
        let remark = match (is_win && !can_move, result.is_record) {
            (true, _) => more::NO_MOVE_AFTER_WIN.text(),
            (false, true) => more::NEW_RECORD.text(),
            (false, false) => String::new(),
        };
        let review = choice("review", more::REVIEW, Command::Review);
        let share = choice("share", more::SHARE, Command::Share);
        // A loss that sets no record is little to share, and a reason to learn.
        let is_setback = !result.is_record && result.board.highest() < result.board.size().goal();
        let learn = || {
            button("", "", more::MENU_LEARN, || {
                need::<Dialog>().open(Page::Practice)
            })
        };
        let choices = match kind {
            _ if can_move => vec![
                choice("keep-going", first::KEEP_GOING, Command::KeepGoing),
                share,
            ],
            Kind::Own if is_setback => vec![
                choice("", more::TRY_AGAIN, Command::NewGame),
                review,
                learn(),
            ],
            Kind::Own => vec![choice("", more::TRY_AGAIN, Command::NewGame), review, share],
            // New game would lead back to the own game, and not try this one again.
            _ => vec![review, share],
        };
        Self {
            title: title.text(),
            remark,
            note: None,
            has_facts: true,
            choices,
        }
    }
}

/// A button that gives a command.
pub fn choice(class: &'static str, label: Label, command: Command) -> AnyView {
    button(class, "", label, move || need::<Controller>().run(command))
}
