//! The menu's first page, the settings and the help.

use leptos::prelude::*;

use super::{Features, Host};
use crate::browser::look;
use crate::input::Command;
use crate::text::{causes, more, text};
use crate::ui::controller::Controller;
use crate::ui::features::back_button;
use crate::ui::features::dialog::{Dialog, DialogFrame, Page};
use crate::ui::features::help::Help;
use crate::ui::features::language::{DocumentHead, Language};
use crate::ui::features::menu::Home;
use crate::ui::features::practice;
use crate::ui::features::settings::{Languages, SettingsList};
use crate::ui::notices::Topic;
use crate::ui::requests::Request;

const STYLES: &str = concat!(
    include_str!("../../../../style/features/widgets.css"),
    include_str!("../../../../style/features/menu.css"),
    include_str!("../../../../style/features/help.css"),
);

#[derive(Clone, Copy)]
pub struct MenuPart {
    pub(super) controller: Controller,
    pub(super) run: Callback<Command>,
    pub(super) language: Language,
    pub(super) dialog: Dialog,
}

impl Features for MenuPart {
    fn attach(host: &Host) -> Self {
        let controller = host.controller;
        let Controller {
            games,
            modes,
            notices,
            requests,
            preferences,
            ..
        } = controller;
        let (language, dialog) = (host.language(), Dialog::new(notices, requests));
        let run = Callback::new(move |command| controller.run(command));
        look::adopt_styles(STYLES);
        back_button::follow(dialog, modes);
        practice::mend_progress(games, notices);
        dialog.add(Page::Home, move || {
            view! { <Home dialog games requests><SettingsList preferences /></Home> }.into_any()
        });
        dialog.add(Page::Help, move || {
            view! { <Help goal=games.read(|it| it.session().game.size().goal()) /> }.into_any()
        });
        dialog.add(Page::Language, move || {
            view! { <Languages language on_chosen=move || dialog.close() /> }.into_any()
        });
        mount_to_body(move || {
            view! {
                <DocumentHead />
                <div class="unseen" inner_html=include_str!("../icons.svg") />
                <DialogFrame dialog />
            }
        });
        Self {
            controller,
            run,
            language,
            dialog,
        }
    }

    fn serve(self, request: Request) {
        let notices = self.controller.notices;
        match request {
            Request::Menu => self.dialog.open(Page::Home),
            Request::Help => self.dialog.open(Page::Help),
            Request::Share => self.dialog.open(Page::Share),
            Request::Language(tag) => self.language.switch_to(tag),
            Request::ExplainLink(cause) => {
                notices.reword(Topic::Refusal, move || causes::refused_link(&cause));
            }
            Request::ExplainLanguage(tag) => {
                notices.reword(Topic::Refusal, move || text!(more::NoSuchLanguage { tag }));
            }
            // These ask only that their part be attached.
            Request::Load(_) | Request::Prepare(_) | Request::Result | Request::Strip => {}
            _ => debug_assert!(false, "no part serves this request"),
        }
    }
}
