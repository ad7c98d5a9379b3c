//! The menu's first page: play, learn, my games and settings.

use leptos::prelude::*;

use super::daily::Daily;
use super::dialog::{Dialog, Page};
use super::practice::{Practice, PracticeLink};
use super::widgets::{button, offered_sizes};
use crate::game::Size;
use crate::player::Kind;
use crate::text::more;
use crate::ui::games::Games;

/// What the menu can start with the game on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Replay,
    Review,
    Autoplay,
    Analyse,
    AnalysisBoard,
}

#[component]
pub fn Home(
    dialog: Dialog,
    games: Games,
    practice: Practice,
    daily: Daily,
    start: Callback<Activity>,
    /// The settings.
    children: Children,
) -> impl IntoView {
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
    let activity =
        move |icon, label, activity| button("", icon, label, move || start.run(activity));
    view! {
        <div class="columns">
            <div>
                <h3>{more::MENU_PLAY.text()}</h3>
                <div class="sizes">
                    {offered_sizes().into_iter().map(size_button).collect_view()}
                    <button aria-pressed=(kind == Kind::Daily).to_string() on:click=move |_| daily.play_today()>{more::DAILY.text()}</button>
                </div>
                <div class="links">
                    {link("#race", Page::Race)}
                    {link("#calendar", Page::Calendar)}
                </div>
                <h3>{more::MENU_LEARN.text()}</h3>
                <div class="links">
                    {link("#help", Page::Help)}
                    <PracticeLink practice />
                    {activity("#hint", more::REVIEW, Activity::Review)}
                    {activity("#play", more::REPLAY, Activity::Replay)}
                    {activity("#auto", more::AUTOPLAY, Activity::Autoplay)}
                    {activity("#analyse", more::ANALYSE_POSITION, Activity::Analyse)}
                    {activity("#board-grid", more::ANALYSIS_BOARD, Activity::AnalysisBoard)}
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
                {children()}
            </div>
        </div>
    }
}
