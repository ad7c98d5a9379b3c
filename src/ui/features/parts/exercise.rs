//! Lessons and missed positions: their page, and the board that they are tried on.

use leptos::prelude::*;

use super::{AidsPart, Features, Host, MenuPart, ReplayPart};
use crate::browser::look;
use crate::ui::features::dialog::Page;
use crate::ui::features::practice::{PracticePage, exercise};
use crate::ui::requests::{Part, Request};

const STYLES: &str = concat!(
    include_str!("../../../../style/features/practice.css"),
    include_str!("../../../../style/features/exercise.css"),
);

#[derive(Clone, Copy)]
pub struct ExercisePart {
    below: ReplayPart,
}

impl Features for ExercisePart {
    fn attach(host: &Host) -> Self {
        let below: ReplayPart = host.part();
        let (controller, practice) = (host.controller, below.practice);
        let (menu, aids): (MenuPart, AidsPart) = (host.part(), host.part());
        look::adopt_styles(STYLES);
        let needs = exercise::Needs {
            games: controller.games,
            screen: controller.screen,
            modes: controller.modes,
            announcer: controller.announcer,
            feedback: aids.feedback,
            highlights: aids.highlights,
            replay: below.study.replay,
            reviewer: below.study.reviewer,
            panel: host.panel,
        };
        practice.exercise.set_reader(exercise::attach(needs));
        menu.dialog.add(Page::Practice, move || {
            view! { <PracticePage practice /> }.into_any()
        });
        Self { below }
    }

    fn serve(self, request: Request) {
        match request {
            Request::Load(Part::Exercise) => self.below.practice.exercise.deliver(),
            other => self.below.serve(other),
        }
    }
}
