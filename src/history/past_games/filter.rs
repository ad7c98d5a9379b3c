//! Which games the list shows, and in what order.

use std::cmp::Reverse;

use game::Size;
use leptos::prelude::*;
use records::player::Kind;
use records::player::past::{Listed, Listing};

use crate::shell::widgets::Choice;
use crate::text::{Label, more};

const KINDS: [(Option<Kind>, Label); 8] = [
    (None, more::ALL_KINDS),
    (Some(Kind::Own), more::FILTER_OWN),
    (Some(Kind::Daily), crate::text::DAILY),
    (Some(Kind::Race), more::FILTER_RACES),
    (Some(Kind::Challenge), more::FILTER_CHALLENGES),
    (Some(Kind::Practice), more::FILTER_PRACTICE),
    (Some(Kind::Imported), more::FILTER_IMPORTED),
    (Some(Kind::Autoplay), more::AUTOPLAY),
];

#[derive(Clone, Copy)]
pub struct Filter {
    size: RwSignal<Option<Size>>,
    kind: RwSignal<Option<Kind>>,
    is_by_score: RwSignal<bool>,
}

impl Filter {
    pub fn new() -> Self {
        Self {
            size: RwSignal::new(None),
            kind: RwSignal::new(None),
            is_by_score: RwSignal::new(false),
        }
    }

    /// Of games that come newest first. Tracked.
    pub fn apply(self, games: &[Listed]) -> Vec<Listed> {
        let (size, kind) = (self.size.get(), self.kind.get());
        let mut games = games.to_vec();
        games.retain(has_something_to_show);
        games.retain(|game| {
            size.is_none_or(|it| it == game.summary.size) && kind.is_none_or(|it| it == game.kind())
        });
        if self.is_by_score.get() {
            games.sort_unstable_by_key(|it| {
                Reverse((it.summary.peak_score(), it.summary.details.played_at))
            });
        }
        games
    }
}

/// A game that was undone to its start before it scored has nothing.
pub fn has_something_to_show(game: &Listed) -> bool {
    game.summary.moves > 0 || game.summary.peak_score() > 0 || game.kind() == Kind::Imported
}

#[component]
pub fn FilterBar(filter: Filter, listing: RwSignal<Option<Listing>>) -> impl IntoView {
    let mut sizes = vec![None];
    for game in listing.read_untracked().iter().flat_map(|it| &it.games) {
        if let Err(place) = sizes.binary_search(&Some(game.summary.size)) {
            sizes.insert(place, Some(game.summary.size));
        }
    }
    let name =
        |size: &Option<Size>| size.map_or_else(|| more::ALL_SIZES.text(), |it| it.to_string());
    let size_names = sizes.iter().map(name).collect();
    let orders = vec![more::NEWEST_FIRST.text(), more::HIGHEST_FIRST.text()];
    // A size whose last game has gone is no longer a choice.
    let size = sizes
        .binary_search(&filter.size.get_untracked())
        .unwrap_or(0);
    filter.size.set(sizes[size]);
    let has_sizes = sizes.len() > 2;
    let kind = KINDS
        .iter()
        .position(|it| it.0 == filter.kind.get_untracked())
        .unwrap_or(0);
    view! {
        <div class="filters">
            {has_sizes.then(|| view! { <Choice name=more::SIZE labels=size_names chosen=size choose=move |index: usize| filter.size.set(sizes[index]) /> })}
            <Choice
                name=more::KIND
                chosen=kind
                labels=KINDS.map(|(_, label)| label.text()).to_vec()
                choose=move |index: usize| filter.kind.set(KINDS[index].0)
            />
            <Choice name=more::SORT_BY labels=orders chosen=filter.is_by_score.get_untracked().into() choose=move |index: usize| filter.is_by_score.set(index == 1) />
        </div>
    }
}
