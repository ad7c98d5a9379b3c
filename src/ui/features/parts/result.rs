//! What comes with a game's end or runs beside it: the result, the archive, the clock and the contests.

use game::Session;
use leptos::prelude::*;
use records::player::Kind;

use super::{AidsPart, Features, Host, MenuPart};
use crate::browser::{look, storage};
use crate::text::{causes, language as spoken, more, text};
use crate::ui::controller::Controller;
use crate::ui::features::challenge::Challenges;
use crate::ui::features::clock::Clock;
use crate::ui::features::current::Current;
use crate::ui::features::daily::Daily;
use crate::ui::features::library::Library;
use crate::ui::features::practice;
use crate::ui::features::race::Races;
use crate::ui::features::result::{Card, ResultCard};
use crate::ui::features::strip::{self, Strip};
use crate::ui::notices::{Notices, Topic};
use crate::ui::requests::Request;

const STYLES: &str = concat!(
    include_str!("../../../../style/features/result.css"),
    include_str!("../../../../style/features/clock.css"),
);

#[derive(Clone, Copy)]
pub struct ResultPart {
    below: AidsPart,
    notices: Notices,
    pub(super) library: Library,
    pub(super) daily: Daily,
}

impl Features for ResultPart {
    fn attach(host: &Host) -> Self {
        let below = host.part();
        let MenuPart { dialog, run, .. } = host.part();
        let Controller {
            games,
            screen,
            modes,
            notices,
            requests,
            preferences,
            stopwatch,
            ..
        } = host.controller;
        let library = Library::new(games, notices);
        let current = Current::follow(games, screen, modes);
        let clock = Clock::new(
            games,
            screen,
            modes,
            current,
            stopwatch,
            preferences,
            library,
        );
        let races = Races::new(games, modes, notices, current, clock, dialog);
        let challenges = Challenges::new(games, screen, notices, current, dialog);
        let daily = Daily {
            games,
            library,
            notices,
            dialog,
            current,
        };
        look::adopt_styles(STYLES);
        practice::offer_lessons(games, screen, modes, notices, requests);
        let amend = move |card: &mut Card, kind, session: &Session| match kind {
            Kind::Race => races.amend(card, session, run),
            Kind::Daily => daily.amend(card, session, run),
            Kind::Challenge => challenges.amend(card, session, run),
            _ => {}
        };
        host.add_to_panel(move || {
            let card = move |result| view! { <ResultCard result games screen clock run amend /> };
            (move || screen.ending().filter(|_| !modes.hides_game()).map(card)).into_any()
        });
        if let Some(panel) = host.panel.get_untracked() {
            strip::mount_before(&panel, move || {
                spoken::tag();
                view! { <Strip current modes clock races daily challenges /> }
            });
        }
        Self {
            below,
            notices,
            library,
            daily,
        }
    }

    fn serve(self, request: Request) {
        match request {
            Request::Daily => self.daily.play_today(),
            Request::Archive => self.library.archive_shelved(),
            Request::Installed => storage::ask_to_persist(true),
            Request::TakeBack => self.library.take_back(),
            Request::ExplainSave(cause) => {
                self.notices.reword(Topic::DamagedSave, move || {
                    text!(more::SaveDamagedBy {
                        cause: causes::save(&cause)
                    })
                });
                self.library.archive_shelved();
            }
            other => self.below.serve(other),
        }
    }
}
