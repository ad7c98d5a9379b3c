//! The analysis aids.

use super::{AidsPart, Features, Host, MenuPart, PagesPart, ReplayPart};
use crate::ui::features::analysis::{self, Needs, Opening};
use crate::ui::features::mailbox::Mailbox;
use crate::ui::requests::{Part, Request};

#[derive(Clone, Copy)]
pub struct AnalysisPart {
    below: PagesPart,
    openings: Mailbox<Opening>,
}

impl Features for AnalysisPart {
    fn attach(host: &Host) -> Self {
        let below = host.part();
        let (controller, aids) = (host.controller, host.part::<AidsPart>());
        let openings = host.part::<ReplayPart>().study.analysis;
        openings.set_reader(analysis::attach(Needs {
            games: controller.games,
            screen: controller.screen,
            modes: controller.modes,
            notices: controller.notices,
            announcer: controller.announcer,
            preferences: controller.preferences,
            coach: aids.coach,
            dialog: host.part::<MenuPart>().dialog,
            highlights: aids.highlights,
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
