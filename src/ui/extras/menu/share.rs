//! Links to the game on the board, and the game as a file.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::address;
use crate::browser::files::{self, Offered};
use crate::formats::{game_text, link, replay_link, verse};
use crate::game::{Origin, Position, Session};
use crate::library::{Summary, daily};
use crate::ui::extras::Extras;
use crate::ui::extras::widgets::button;

#[component]
pub fn Share(extras: Extras) -> impl IntoView {
    let menu = extras.menu;
    let mut session = extras.subject();
    let position = link::to_board(session.game.board());
    // In the viewer, the position is the one shown and the replay is the whole game.
    if untrack(|| extras.viewer.is_open()) {
        session.game.seek(usize::MAX);
    }
    let Session { game, details } = &session;
    let (size, seed) = (game.size(), game.record().seed);
    let is_seeded =
        details.origin != Origin::Imported && game.record().start == Position::opening(size, seed);
    let replay = replay_link::fragment(game);
    let result = daily::result_text(&Summary::of(&session));
    let name = format!("2048-{size}-{}", game.score());
    let can_be_vrs = verse::can_write(game);
    let session = StoredValue::new(session);

    let offered = RwSignal::new(String::new());
    let offer = move |label: &'static str, text: String, is_link: bool| {
        button("", "#share", label, move || {
            let text = text.clone();
            offered.set(text.clone());
            spawn_local(async move {
                let outcome = match is_link {
                    true => files::share_link(&text).await,
                    false => files::copy(&text).await,
                };
                menu.tell(match outcome {
                    Offered::Shared => String::new(),
                    Offered::Copied => "Copied.".to_owned(),
                    Offered::Refused => {
                        "The browser would not copy it. Copy it from the box.".to_owned()
                    }
                });
            });
        })
    };
    let offer_link = move |label, fragment: String| offer(label, address::link_to(&fragment), true);
    let export = move |label, extension: &'static str, write: fn(&Session) -> Vec<u8>| {
        let name = format!("{name}.{extension}");
        button("", "#import", label, move || {
            menu.save_file(&name, &session.with_value(write))
        })
    };
    view! {
        <h3>"Copy"</h3>
        <div class="links single">
            {result.map(|text| offer("Daily result", text, false))}
            {offer_link("Link to this position", position)}
            {is_seeded.then(|| offer_link("Link to this seed", link::to_seed(size, seed)))}
            {match replay {
                Some(fragment) => offer_link("Link to the whole replay", fragment),
                None => view! { <p>"This game is too long for a link. Save it as a file."</p> }.into_any(),
            }}
        </div>
        <textarea
            readonly
            rows="2"
            aria-label="What was copied"
            hidden=move || offered.read().is_empty()
            prop:value=move || offered.get()
        />
        <h3>"Save as a file"</h3>
        <div class="links single">
            {export("Game file (.txt)", "txt", |session| game_text::write(session).into_bytes())}
            {can_be_vrs.then(|| {
                export("2048verse replay (.vrs)", "vrs", |session| verse::write(&session.game).unwrap_or_default())
            })}
        </div>
    }
}
