//! The list of past games.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::listing;
use crate::browser::{clock, page};
use crate::game::{Origin, Session};
use crate::library::Summary;
use crate::ui::extras::Extras;
use crate::ui::extras::library::Listing;
use crate::ui::extras::widgets::button;
use crate::words::{counted, duration, grouped, tile_label};

/// Rows are added this many at a time, so that the list is as quick with thousands of games.
const ROWS_A_PAGE: usize = 30;

#[component]
pub fn PastGames(extras: Extras) -> impl IntoView {
    let listing = listing::fetch(extras);
    let limit = RwSignal::new(ROWS_A_PAGE);
    let deleted = RwSignal::new(None::<Session>);
    let total = move || listing.read().as_ref().map(|listing| listing.games.len());
    let rows = move || {
        let listing = listing.read();
        let Some(Listing {
            games, in_progress, ..
        }) = listing.as_ref()
        else {
            return Vec::new();
        };
        let shown = games.iter().take(limit.get());
        shown
            .map(|game| (*game, in_progress.contains(&game.details.id)))
            .collect()
    };
    let settle = move |outcome: Result<&str, String>| {
        extras.menu.tell(outcome.map_or_else(
            |cause| format!("That did not work: {cause}."),
            str::to_owned,
        ));
        page::focus("#menu-title");
        listing::refresh(extras, listing);
    };
    let delete = Callback::new(move |summary: Summary| {
        spawn_local(async move {
            let copy = extras.library.load(summary).await.ok();
            let outcome = extras.library.delete(summary.details.id).await;
            deleted.try_set(copy.filter(|_| outcome.is_ok()));
            settle(
                outcome
                    .map(|()| "Game deleted.")
                    .map_err(|cause| cause.to_string()),
            );
        });
    });
    let undelete = move || {
        let Some(session) = deleted.write().take() else {
            return;
        };
        spawn_local(async move {
            let outcome = extras.library.store(&session).await;
            settle(
                outcome
                    .map(|()| "Game restored.")
                    .map_err(|cause| cause.to_string()),
            );
        });
    };
    view! {
        <div class="row">
            <p class="aside">
                {move || match total() {
                    None => "Looking…".to_owned(),
                    Some(0) => "No games yet. Every game that you play is kept here.".to_owned(),
                    Some(total) => counted(total, "game"),
                }}
            </p>
            {move || deleted.read().is_some().then(|| button("", "#undo", "Restore deleted game", undelete))}
        </div>
        <ul class="games">
            <For each=rows key=|(game, _)| (game.details.id, game.details.revision) let:row>
                <Row extras summary=row.0 is_in_progress=row.1 delete />
            </For>
        </ul>
        <Show when=move || { total() > Some(limit.get()) }>
            {button("full", "", "Show more", move || *limit.write() += ROWS_A_PAGE)}
        </Show>
    }
}

#[component]
fn Row(
    extras: Extras,
    summary: Summary,
    is_in_progress: bool,
    delete: Callback<Summary>,
) -> impl IntoView {
    let with_game = move |act: fn(Extras, Session)| {
        move || {
            spawn_local(async move {
                match extras.library.load(summary).await {
                    Ok(session) => act(extras, session),
                    Err(cause) => extras
                        .menu
                        .tell(format!("That game could not be opened: {cause}.")),
                }
            });
        }
    };
    let resume = |extras: Extras, session| {
        extras.menu.close();
        extras.controller.sync();
        extras.controller.open(session);
    };
    let rank = summary.highest;
    let label = tile_label(rank);
    let chip = format!("chip face rank-{rank} digits-{}", label.len());
    let date = clock::local_date(summary.details.played_at);
    let mut length = counted(summary.moves as usize, "move");
    if let Some(millis @ 1..) = summary.time.exact() {
        length += &format!(" in {}", duration(millis));
    }
    view! {
        <li>
            <span class=chip>{label}</span>
            <p>
                <b>{grouped(summary.score)}</b>
                " "
                <span class="tags">{tags(&summary, is_in_progress)}</span>
                <small>{format!("{} · {date}", summary.size)}</small>
                <small>{length}</small>
            </p>
            <div class="row">
                {(!summary.over).then(|| button("", "", "Resume", with_game(resume)))}
                {button("bare", "#play", "Watch", with_game(Extras::watch))}
                {button("bare", "#hint", "Review", with_game(Extras::review))}
                {(!is_in_progress).then(|| button("bare", "#bin", "Delete", move || delete.run(summary)))}
            </div>
        </li>
    }
}

fn tags(summary: &Summary, is_in_progress: bool) -> String {
    let Summary { details, .. } = summary;
    let tags = [
        (is_in_progress, "current"),
        (summary.won, "won"),
        (matches!(details.origin, Origin::Daily(_)), "daily"),
        (details.origin == Origin::Practice, "practice"),
        (details.origin == Origin::Imported, "imported"),
        (details.autoplayed, "autoplayed"),
        (details.assisted, "assisted"),
    ];
    let held: Vec<&str> = tags
        .into_iter()
        .filter_map(|(holds, tag)| holds.then_some(tag))
        .collect();
    held.join(", ")
}
