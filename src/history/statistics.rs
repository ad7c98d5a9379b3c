//! What the games of one size add up to.

use std::collections::BTreeSet;
use std::fmt::Write;

use game::figures;
use game::{Size, tile_value};
use leptos::prelude::*;
use records::player::Player;
use records::player::past::Listing;
use records::stats::{Records, ScoreAt, Statistics};
use study::work::KeepsProgress;

use crate::learn::practice::{Practice, Ratings};
use crate::shell::archive::Archive;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::widgets::Fact;
use crate::shell::widgets::{CHART_SIDE, Segments, button, or_dash, scaled, table};
use crate::text::{self, Label, intl, more, text};

pub fn page() -> AnyView {
    let (dialog, archive, games, practice): (Dialog, Archive, Games, Practice) =
        (need(), need(), need(), need());
    let listing = RwSignal::new(None::<Listing>);
    archive.list_into(listing, dialog);
    let current = games.read(|player| player.session().game.size());
    let size = RwSignal::new(current);
    // Only the sizes that were played, and no choice if there is only one.
    let picker = move || {
        let listed = listing.read();
        let own = listed
            .as_ref()?
            .summaries()
            .filter(|it| it.details.sets_records());
        let sizes = Vec::from_iter(BTreeSet::from_iter(own.map(|it| it.size).chain([current])));
        let labels = (sizes.len() > 1).then(|| sizes.iter().map(Size::to_string).collect())?;
        let sizes = StoredValue::new(sizes);
        let chosen = Signal::derive(move || sizes.read_value().binary_search(&size.get()).ok());
        let choose = move |index: usize| size.set(sizes.read_value()[index]);
        Some(view! { <Segments legend=more::SIZE labels chosen choose /> })
    };
    let (best_changed, before_reset) = (Trigger::new(), StoredValue::new((current, 0)));
    let undo_reset = Callback::new(move |()| {
        let (size, score) = before_reset.get_value();
        archive.past().import_best(size, score);
        best_changed.notify();
        dialog.tell(String::new());
        dialog.offer(None);
        dialog.focus();
    });
    let reset = move || {
        let size = size.get_untracked();
        before_reset.set_value((size, games.act(|player| player.reset_best(size))));
        best_changed.notify();
        dialog.tell(more::BEST_WAS_RESET.text());
        dialog.offer(Some((text::UNDO, undo_reset)));
        dialog.focus();
    };
    let report = move || {
        best_changed.track();
        let (size, listed) = (size.get(), listing.read());
        let statistics = Statistics::of(size, listed.as_ref()?.summaries());
        let (best, now) = games.read(|it| (it.best_at(size), it.snapshot()));
        let is_from_elsewhere = best > statistics.best_score().unwrap_or(0);
        let origin = is_from_elsewhere
            .then(|| view! { <p>{text!(more::BestFromElsewhere { score: best })}</p> });
        // The game on the board would set it again at once.
        let can_reset = best > 0 && !(now.is_record && now.board.size() == size);
        let has_claimed = !games
            .read(Player::progress)
            .trend(size, listed.as_ref()?.summaries())
            .games
            .is_empty();
        let figures = match statistics.games {
            0 if has_claimed => view! { <Ratings practice archive size listing /> }.into_any(),
            0 => view! { <p>{more::NO_GAMES_AT_SIZE.text()}</p> }.into_any(),
            _ => {
                view! { <Report statistics best><Ratings practice archive size listing /></Report> }
                    .into_any()
            }
        };
        Some((
            figures,
            origin,
            can_reset.then(|| button("full", "#bin", more::RESET_BEST, reset)),
        ))
    };
    view! {
        <div class="picker">{picker}</div>
        {report}
        <p class="aside">
            {more::STATISTICS_RULES.text()}
        </p>
    }
    .into_any()
}

#[component]
fn Report(
    statistics: Statistics,
    best: u64,
    /// What the coach makes of the games.
    children: Children,
) -> impl IntoView {
    let win_rate = statistics.win_rate().map(|rate| intl::percent(rate, 0));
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
                <span>{text!(more::Games { count: games })}</span>
            </li>
        }
    };
    view! {
        <dl class="figures">
            <Fact label=more::GAMES_PLAYED value=intl::number(statistics.games as u64) />
            <Fact label=more::WIN_RATE value=or_dash(win_rate) />
            <Fact label=more::BEST_SCORE value=intl::number(best) />
        </dl>
        {children()}
        {score_chart(&statistics.scores)}
        <h3>{more::HIGHEST_TILE.text()}</h3>
        <ul class="bars">{statistics.highest_tiles.iter().rev().map(bar).collect_view()}</ul>
        {records(more::UNASSISTED_RECORDS, &statistics.unassisted)}
        {records(more::ASSISTED_RECORDS, &statistics.assisted)}
    }
}

/// A dot a game, in the order played. One game makes no chart.
fn score_chart(scores: &[ScoreAt]) -> Option<impl IntoView + use<>> {
    let top = scores
        .iter()
        .map(|game| game.score)
        .max()
        .filter(|_| scores.len() > 1)?;
    let (first, last) = (
        or_dash(intl::date(scores.first()?.played_at)),
        or_dash(intl::date(scores.last()?.played_at)),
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
    let description = text!(more::ChartOfScores {
        count: scores.len(),
        first,
        last,
        top
    });
    Some(view! {
        <h3>{more::SCORES_OVER_TIME.text()}</h3>
        <div class="chart" class:dense={scores.len() > 200}>
            <small>{intl::number(top)}</small>
            <small>{has_assisted.then(|| more::SMALL_DOTS.text())}</small>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label=description>
                <path class="assisted" d=dots(true) />
                <path d=dots(false) />
            </svg>
            <small><time>{first}</time></small>
            <small><time>{last}</time></small>
        </div>
    })
}

fn records(title: Label, records: &Records) -> Option<impl IntoView + use<>> {
    let score = records.score?;
    let rows = records.tiles.iter().map(|tile| {
        let fastest = or_dash(tile.fastest.map(figures::duration));
        vec![
            tile_value(tile.rank).to_string(),
            fastest,
            intl::number(tile.fewest_moves.into()),
        ]
    });
    let rows: Vec<_> = rows.collect();
    Some(view! {
        <h3>{title.text()}</h3>
        <p>{text!(more::RecordScore { score })}</p>
        {(!rows.is_empty()).then(|| table(&[more::COLUMN_TILE, more::COLUMN_FASTEST, more::COLUMN_FEWEST], rows))}
    })
}
