//! The menu's first page: play, learn, my games and settings.

use game::Size;
use leptos::prelude::*;
use records::player::Kind;

use super::practice_link::PracticeLink;
use crate::features::Page;
use crate::features::Request;
use crate::settings::page::SettingsList;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::requests::Requests;
use crate::shell::widgets::{button, offered_sizes};
use crate::text::more;

pub fn page() -> AnyView {
    let (dialog, games, requests): (Dialog, Games, Requests) = (need(), need(), need());
    let (kind, current) = games.read(|it| (it.kind(), it.session().game.size()));
    let size_button = move |size: Size| {
        let go = move |_| {
            dialog.close();
            games.act(|player| player.switch_to(size));
        };
        let is_current = kind == Kind::Own && size == current;
        view! { <button aria-pressed=is_current.to_string() dir="ltr" on:click=go>{size.to_string()}</button> }
    };
    let link = move |icon, page: Page| button("", icon, page.title(), move || dialog.open(page));
    // The dialog stays until what was asked for begins, so that no key meant for that moves the game.
    let ask = move |request| requests.send(request);
    ask(Request::MenuIsOpen);
    let activity = move |icon, label, request: fn() -> Request| {
        button("", icon, label, move || ask(request()))
    };
    view! {
        <div class="columns">
            <div>
                <h3>{more::MENU_PLAY.text()}</h3>
                <div class="sizes">
                    {offered_sizes().into_iter().map(size_button).collect_view()}
                    <button aria-pressed=(kind == Kind::Daily).to_string() on:click=move |_| ask(Request::Daily)>{more::DAILY.text()}</button>
                </div>
                <div class="links">
                    {link("#race", Page::Race)}
                    {link("#calendar", Page::Calendar)}
                </div>
                <h3>{more::MENU_LEARN.text()}</h3>
                <div class="links">
                    {link("#help", Page::Help)}
                    <PracticeLink dialog games />
                    {activity("#hint", more::REVIEW, || Request::Review)}
                    {activity("#play", more::REPLAY, || Request::Watch)}
                    {activity("#auto", more::AUTOPLAY, || Request::Autoplay)}
                    {activity("#analyse", more::ANALYSE_POSITION, || Request::AnalysePosition)}
                    {activity("#board-grid", more::ANALYSIS_BOARD, || Request::AnalysisBoard)}
                </div>
                <h3>{more::MENU_MY_GAMES.text()}</h3>
                <div class="links">
                    {link("#past", Page::PastGames)}
                    {link("#chart", Page::Statistics)}
                    {link("#share", Page::Export)}
                    {link("#import", Page::Import)}
                </div>
            </div>
            <div>
                <h3>{more::MENU_SETTINGS.text()}</h3>
                <SettingsList />
            </div>
        </div>
    }
    .into_any()
}
