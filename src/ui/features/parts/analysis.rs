//! The analysis board.

use super::{BoardPart, Features, Host, LibraryPart, MenuPart, ReplayPart};
use crate::ui::features::analysis::{self, Needs, Opening};
use crate::ui::features::mailbox::Mailbox;
use crate::ui::requests::{Part, Request};

#[derive(Clone, Copy)]
pub struct AnalysisPart {
    below: LibraryPart,
    openings: Mailbox<Opening>,
}

impl Features for AnalysisPart {
    fn attach(host: &Host) -> Self {
        let below = host.part();
        let (controller, board) = (host.controller, host.part::<BoardPart>());
        let openings = host.part::<ReplayPart>().analysis;
        openings.set_reader(analysis::attach(Needs {
            games: controller.games,
            screen: controller.screen,
            modes: controller.modes,
            notices: controller.notices,
            announcer: controller.announcer,
            preferences: controller.preferences,
            coach: board.coach,
            dialog: host.part::<MenuPart>().dialog,
            highlights: board.highlights,
            panel: host.panel,
        }));
        Self { below, openings }
    }

    fn serve(self, request: Request) {
        match request {
            Request::Load(Part::Analysis) => self.openings.deliver(),
            other => self.below.serve(other),
        }
    }
}
