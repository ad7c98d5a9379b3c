//! The ways into a replay, its review and the analysis board, from the game or from one another.

use std::rc::Rc;

use game::Session;

use super::analysis::Opening;
use super::dialog::Dialog;
use super::mailbox::Mailbox;
use super::replay::Replay;
use super::review::Reviewer;
use crate::ui::board::Screen;
use crate::ui::games::Games;
use crate::ui::mode::{Mode, Modes};

#[derive(Clone, Copy)]
pub struct Study {
    pub games: Games,
    pub screen: Screen,
    pub modes: Modes,
    pub dialog: Dialog,
    pub replay: Replay,
    pub reviewer: Reviewer,
    pub analysis: Mailbox<Opening>,
}

impl Study {
    pub fn watch(self, session: Session, reviews: bool) {
        self.dialog.close();
        self.replay.open(session);
        if reviews {
            self.reviewer.start();
        }
    }

    pub fn watch_current(self) {
        if !self.replay.is_open() {
            self.replay.open(self.games.session());
        }
    }

    /// Analyses the position on the board. From a replay, closing the analysis leads back to it.
    pub fn analyse(self) {
        let Self {
            games,
            screen,
            modes,
            replay,
            ..
        } = self;
        if matches!(modes.get(), Mode::Analysis(_)) {
            return;
        } else if modes.hides_game() && !replay.is_open() {
            let shown = screen.snapshot().board;
            return self.analysis.send(Opening::Board(shown));
        }
        let session = replay.session().unwrap_or_else(|| games.session());
        let report = self.reviewer.report();
        let way_back = replay.bookmark().map(|reopen| -> Rc<dyn Fn()> {
            Rc::new(move || {
                reopen();
                if let Some(report) = report.clone() {
                    self.reviewer.show(report);
                }
            })
        });
        self.analysis
            .send(Opening::Game(Box::new(session), way_back));
    }
}
