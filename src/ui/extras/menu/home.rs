//! The menu's first page: ways to play, the other pages, and the settings.

use leptos::prelude::*;

use super::settings::SettingsList;
use super::{Page, offered_sizes};
use crate::browser::clock;
use crate::game::{Game, Origin, Size};
use crate::library::daily;
use crate::save::Slot;
use crate::ui::Controller;
use crate::ui::controller::begin;
use crate::ui::extras::Extras;
use crate::ui::extras::widgets::button;

#[component]
pub fn Home(extras: Extras) -> impl IntoView {
    let Extras {
        controller, menu, ..
    } = extras;
    let slot = controller.with_session(Slot::of);
    let way_to_play = move |label: String, leads_to: Slot| {
        let go = move |_| {
            menu.close();
            controller.sync();
            match leads_to {
                Slot::Size(size) => controller.switch_to(size),
                Slot::Daily => play_daily(controller),
            }
        };
        view! { <button aria-pressed=(leads_to == slot).to_string() on:click=go>{label}</button> }
    };
    let sizes = offered_sizes().into_iter();
    let link = move |icon, page: Page| button("", icon, page.title(), move || menu.open(page));
    let autoplay = move || {
        menu.close();
        extras.viewer.close();
        extras.autoplay.start();
    };
    view! {
        <div class="columns">
            <div>
                <h3>"Play"</h3>
                <div class="sizes">
                    {sizes.map(|size| way_to_play(size.to_string(), Slot::Size(size))).collect_view()}
                    {way_to_play("Daily".to_owned(), Slot::Daily)}
                </div>
                <h3>"This game"</h3>
                <div class="links">
                    {button("", "#play", "Replay", move || extras.watch_subject())}
                    {button("", "#hint", "Review", move || extras.review_subject())}
                    {button("", "#auto", "Autoplay", autoplay)}
                    {link("#share", Page::Share)}
                </div>
                <h3>"More"</h3>
                <div class="links">
                    {link("#past", Page::Past)}
                    {link("#chart", Page::Statistics)}
                    {link("#import", Page::Transfer)}
                    {link("#help", Page::Help)}
                </div>
            </div>
            <div>
                <h3>"Settings"</h3>
                <SettingsList controller />
            </div>
        </div>
    }
}

/// Resumes today's game, or starts it.
fn play_daily(controller: Controller) {
    let day = daily::day_of(clock::unix_millis());
    let stored = controller.with_keeper(|keeper| keeper.peek(Slot::Daily));
    let todays = stored.filter(|session| session.details.origin == Origin::Daily(day));
    let new = || {
        begin(
            Game::new(Size::CLASSIC, daily::seed(day)),
            Origin::Daily(day),
        )
    };
    controller.open(todays.unwrap_or_else(new));
    let text = format!(
        "Daily game of {}: the same tiles for everyone.",
        daily::date_text(day)
    );
    controller.notices.inform(text, None);
}
