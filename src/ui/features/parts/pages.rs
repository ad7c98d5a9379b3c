//! The pages that list, share and import games.

use leptos::prelude::*;

use super::{ExercisePart, Features, Host, MenuPart, ReplayPart, ResultPart};
use crate::browser::look;
use crate::ui::controller::Controller;
use crate::ui::features::daily::CalendarPage;
use crate::ui::features::dialog::Page;
use crate::ui::features::import::{ImportPage, Importer};
use crate::ui::features::past_games::PastGames;
use crate::ui::features::race::RacePage;
use crate::ui::features::share::{Export, Picture, SendChallenge};
use crate::ui::features::statistics::StatisticsPage;
use crate::ui::requests::Request;

const STYLES: &str = concat!(
    include_str!("../../../../style/features/pages.css"),
    include_str!("../../../../style/features/calendar.css"),
);

#[derive(Clone, Copy)]
pub struct PagesPart {
    below: ExercisePart,
    importer: Importer,
}

impl Features for PagesPart {
    fn attach(host: &Host) -> Self {
        let below = host.part();
        let MenuPart {
            dialog, language, ..
        } = host.part();
        let ResultPart { library, daily, .. } = host.part();
        let ReplayPart {
            study, practice, ..
        } = host.part();
        let (replay, analysis) = (study.replay, study.analysis);
        let Controller {
            games,
            modes,
            notices,
            preferences,
            ..
        } = host.controller;
        let importer = Importer {
            games,
            library,
            dialog,
            notices,
            replay,
            preferences,
            language,
            modes,
            analysis,
        };
        look::adopt_styles(STYLES);
        dialog.add(Page::PastGames, move || {
            let watch = Callback::new(move |(session, reviews)| study.watch(session, reviews));
            view! { <PastGames dialog library watch /> }.into_any()
        });
        dialog.add(Page::Statistics, move || {
            view! { <StatisticsPage dialog library games practice /> }.into_any()
        });
        dialog.add(Page::Race, move || {
            view! { <RacePage dialog games library /> }.into_any()
        });
        dialog.add(Page::Calendar, move || {
            view! { <CalendarPage daily /> }.into_any()
        });
        dialog.add(Page::Challenge, move || {
            view! { <SendChallenge dialog session=games.session() /> }.into_any()
        });
        dialog.add(Page::Share, move || {
            view! { <Picture dialog session=games.session() /> }.into_any()
        });
        dialog.add(Page::Export, move || {
            let session = replay.session().unwrap_or_else(|| games.session());
            view! { <Export dialog session is_replay=replay.is_open() /> }.into_any()
        });
        dialog.add(Page::Import, move || {
            view! { <ImportPage importer /> }.into_any()
        });
        Self { below, importer }
    }

    fn serve(self, request: Request) {
        match request {
            Request::Replay(value, view) => self.importer.open_replay_link(&value, view),
            Request::ImportFiles(files) => self.importer.open_files(&files),
            Request::ImportText(text) => self.importer.open_text(text),
            other => self.below.serve(other),
        }
    }
}
