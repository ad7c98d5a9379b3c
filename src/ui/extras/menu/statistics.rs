//! What the games of one size add up to.

use std::fmt::Write;

use leptos::prelude::*;

use super::{listing, offered_sizes};
use crate::browser::clock;
use crate::game::{Size, tile_value};
use crate::library::{Records, ScoreAt, Statistics};
use crate::ui::extras::Extras;
use crate::ui::extras::widgets::{CHART_SIDE, Segments, or_dash, scaled, table};
use crate::ui::fact::Fact;
use crate::words::{self, counted, grouped};

#[component]
pub fn StatisticsPage(extras: Extras) -> impl IntoView {
    let listing = listing::fetch(extras);
    let current = extras
        .controller
        .with_session(|session| session.game.size());
    let size = RwSignal::new(current);
    let picker = move || {
        let mut sizes = offered_sizes();
        let played = listing.read();
        let played = played
            .iter()
            .flat_map(|listing| &listing.games)
            .map(|game| game.size);
        for size in played.chain([current]) {
            if let Err(place) = sizes.binary_search(&size) {
                sizes.insert(place, size);
            }
        }
        let labels = sizes.iter().map(Size::to_string).collect();
        let sizes = StoredValue::new(sizes);
        let chosen = Signal::derive(move || sizes.read_value().binary_search(&size.get()).ok());
        let choose = move |index: usize| size.set(sizes.read_value()[index]);
        view! { <Segments legend="Size" labels chosen choose /> }
    };
    let report = move || {
        let statistics = Statistics::of(size.get(), &listing.read().as_ref()?.games);
        Some(match statistics.games {
            0 => view! { <p>"No games at this size yet."</p> }.into_any(),
            _ => view! { <Report statistics /> }.into_any(),
        })
    };
    view! {
        <div class="picker">{picker}</div>
        {report}
        <p class="aside">
            "Practice, imported and autoplayed games are not counted. The win rate is of the games "
            "that were won or lost. A game with an undo or a hint is assisted."
        </p>
    }
}

#[component]
fn Report(statistics: Statistics) -> impl IntoView {
    let win_rate = statistics
        .win_rate()
        .map(|rate| format!("{}%", (rate * 100.0).round() as u32));
    let most = statistics
        .highest_tiles
        .iter()
        .map(|&(_, games)| games)
        .max()
        .unwrap_or(1);
    let bar = |&(rank, games): &(u8, usize)| {
        view! {
            <li>
                <span>{tile_value(rank)}</span>
                <i class=format!("rank-{rank}") style:width=format!("{}%", 60 * games / most) />
                <span>{counted(games, "game")}</span>
            </li>
        }
    };
    view! {
        <dl class="figures">
            <Fact label="Games" value=grouped(statistics.games as u64) />
            <Fact label="Win rate" value=or_dash(win_rate) />
            <Fact label="Best score" value=or_dash(statistics.best_score().map(grouped)) />
        </dl>
        <h3>"Scores over time"</h3>
        {score_chart(&statistics.scores)}
        <h3>"Highest tile"</h3>
        <ul class="bars">{statistics.highest_tiles.iter().rev().map(bar).collect_view()}</ul>
        {records("Unassisted records", &statistics.unassisted)}
        {records("Assisted records", &statistics.assisted)}
    }
}

/// A dot a game, in the order played.
fn score_chart(scores: &[ScoreAt]) -> Option<impl IntoView + use<>> {
    let top = scores.iter().map(|game| game.score).max()?;
    let (first, last) = (
        clock::local_date(scores.first()?.played_at),
        clock::local_date(scores.last()?.played_at),
    );
    let dots = |assisted: bool| {
        let mut path = String::new();
        for (index, game) in scores
            .iter()
            .enumerate()
            .filter(|(_, game)| game.assisted == assisted)
        {
            let x = scaled(2 * index as u64 + 1, 2 * scores.len() as u64);
            _ = write!(path, "M{x} {}h0", CHART_SIDE - scaled(game.score, top));
        }
        path
    };
    let has_assisted = scores.iter().any(|game| game.assisted);
    let top = grouped(top);
    let description = format!(
        "The scores of {} from {first} to {last}, up to {top}",
        counted(scores.len(), "game")
    );
    Some(view! {
        <div class="chart" class:dense={scores.len() > 200}>
            <small>{top}</small>
            <small>{has_assisted.then_some("Small dots are assisted")}</small>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label=description>
                <path class="assisted" d=dots(true) />
                <path d=dots(false) />
            </svg>
            <small>{first}</small>
            <small>{last}</small>
        </div>
    })
}

fn records(title: &'static str, records: &Records) -> Option<impl IntoView + use<>> {
    let score = grouped(records.score?);
    let rows = records.tiles.iter().map(|tile| {
        let fastest = or_dash(tile.fastest.map(words::duration));
        vec![
            tile_value(tile.rank).to_string(),
            fastest,
            grouped(tile.fewest_moves.into()),
        ]
    });
    let rows: Vec<_> = rows.collect();
    Some(view! {
        <h3>{title}</h3>
        <p>"Best score: " <b>{score}</b></p>
        {(!rows.is_empty()).then(|| table(&["Tile", "Fastest", "Fewest moves"], rows))}
    })
}
