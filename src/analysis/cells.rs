//! What lies over the board: a button a cell, the figures of the new tiles, or the locks.

use game::{Board, Cell, Size, Spawn, tile_value};
use leptos::prelude::*;
use study::analysis::spawns::{self, Measure};
use web_sys::MouseEvent;

use super::analyser::Analyser;
use super::editor::cell_name;
use crate::browser::label::{Icon, live};
use crate::browser::look;
use crate::text::{analysis as wording, more, sentences};

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Draft(Size),
    Spawns(Board),
    Locks,
}

/// Whether a cell has room for a button for the 2 and one for the 4.
pub fn has_halves(size: Size) -> bool {
    size.rows().max(size.cols()) <= 4
}

pub fn view(analyser: Analyser) -> AnyView {
    let layer = Memo::new(move |_| {
        let slid = analyser.placing.read().as_ref().map(|it| it.slide.board);
        let draft = analyser
            .study
            .read()
            .draft
            .map(|it| Layer::Draft(it.size()));
        draft.or(slid.map(Layer::Spawns)).unwrap_or(Layer::Locks)
    });
    let content = move || match layer.get() {
        Layer::Draft(size) => draft(analyser, size),
        Layer::Spawns(slid) => new_tiles(analyser, slid),
        Layer::Locks => locks(analyser),
    };
    content.into_any()
}

fn place(cell: Cell) -> String {
    format!("{} / {}", cell.row + 1, cell.col + 1)
}

/// Only the cursor's button is a stop for Tab.
fn tab_index(is_cursor: bool) -> String {
    if is_cursor { "0" } else { "-1" }.to_owned()
}

/// The board would take the click for a wish to hear a cell.
fn keep_click(event: MouseEvent) {
    event.stop_immediate_propagation();
}

fn draft(analyser: Analyser, size: Size) -> AnyView {
    let cell = move |cell| {
        view! {
            <button
                aria-label=live(move || cell_name(cell, analyser.draft().get(cell)))
                tabindex=live(move || tab_index(analyser.cursor.get().cell == cell))
                on:click=move |_| analyser.paint(cell)
            />
        }
    };
    look::mark_root("shows-cell-buttons");
    view! { <div class="cell-layer cell-buttons" on:click=keep_click>{size.cells().map(cell).collect_view()}</div> }
        .into_any()
}

fn new_tiles(analyser: Analyser, slid: Board) -> AnyView {
    let map = Memo::new(move |_| analyser.map(slid).filter(|_| analyser.shows_odds.get()));
    let has_halves = has_halves(slid.size());
    let tile = move |(spawn, _): (Spawn, Board)| {
        let figure = move || {
            map.with(|it| {
                it.as_ref()
                    .and_then(|it| Some((it.figure(spawn)?, it.measure)))
            })
        };
        let is_worst = move || map.with(|it| it.as_ref().is_some_and(|it| it.worst == spawn));
        let name = move || {
            let figure = figure()
                .map(|(figure, measure)| wording::as_sentence(wording::figure(figure, measure)));
            let worst = is_worst().then(|| more::ANALYSIS_IS_WORST.text());
            let cell = cell_name(spawn.cell, spawn.rank());
            sentences(&[cell, figure.unwrap_or_default(), worst.unwrap_or_default()])
        };
        let classes = move || {
            let half = match (has_halves, spawn.four) {
                (true, false) => "upper",
                (true, true) => "lower",
                (false, four) if four == analyser.cursor.get().four => "whole",
                (false, _) => "other",
            };
            let grade = map
                .with(|it| it.as_ref()?.band(spawn))
                .map_or("", |it| it.name());
            format!("{half} {grade}{}", if is_worst() { " worst" } else { "" })
        };
        let shown = move || {
            let (figure, measure) = figure()?;
            let has_decimal = has_halves && measure != Measure::EstimatedChance;
            Some(wording::short_chance(figure, has_decimal.into()))
        };
        view! {
            <button
                class=live(classes)
                style:grid-area=place(spawn.cell)
                aria-label=live(name)
                tabindex=live(move || tab_index(analyser.cursor.get() == spawn))
                on:click=move |_| analyser.place(spawn)
            >
                // Drawn by the style sheet, since the label has the same in full.
                <span data-tile=tile_value(spawn.rank()).to_string() data-figure=shown />
            </button>
        }
    };
    let tiles = spawns::all(&slid).into_iter().map(tile).collect_view();
    look::mark_root("shows-cell-buttons");
    view! { <div class="cell-layer cell-buttons spawns" on:click=keep_click>{tiles}</div> }
        .into_any()
}

fn locks(analyser: Analyser) -> AnyView {
    let locked = Memo::new(move |_| {
        let (target, board) = (analyser.problem().1, analyser.screen.snapshot().board);
        let tiles = board.tiles().filter(|&(_, rank)| target.locks(rank));
        Vec::from_iter(tiles.map(|(cell, _)| cell))
    });
    let mark = |cell| view! { <i style:grid-area=place(cell)><Icon name="#padlock" /></i> };
    view! {
        <div class="cell-layer locks" aria-hidden="true">{move || locked.get().into_iter().map(mark).collect_view()}</div>
    }
    .into_any()
}
