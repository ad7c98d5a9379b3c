//! The analysis board's controls, below it or beside it.

use game::Board;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::analyser::Analyser;
use super::moves::Spawning;
use super::{cells, drill, lists, move_list, setup_panel, solving};
use crate::browser::label::{Icon, live};
use crate::browser::page;
use crate::shell::widgets::{Segments, button};
use crate::text::{Label, analysis as wording, more, text};

const SPAWNINGS: [(Spawning, Label); 3] = [
    (Spawning::Random, more::ANALYSIS_RANDOM),
    (Spawning::Worst, more::ANALYSIS_WORST),
    (Spawning::ByHand, more::ANALYSIS_BY_HAND),
];

pub fn view(analyser: Analyser) -> AnyView {
    let is_setting_up = Memo::new(move |_| analyser.is_setting_up());
    let content = move || match is_setting_up.get() {
        true => untrack(|| setup_panel::view(analyser)),
        false => untrack(|| exploring(analyser)),
    };
    // After a click, the arrow keys are meant for the board and not for the next choice.
    let free_arrows = move |event: MouseEvent| {
        if event.detail() > 0 && page::came_from(&event, "[type=radio]") {
            analyser.screen.focus();
            analyser.focus_cursor();
        }
    };
    view! {
        <section id="analysis" class="dock analysis" aria-label=more::ANALYSIS_BOARD.text() on:click=free_arrows>
            {content}
            {lists::earlier(analyser)}
        </section>
    }
    .into_any()
}

fn exploring(analyser: Analyser) -> AnyView {
    let comparison = Memo::new(move |_| analyser.comparison());
    solving::follow_answers(analyser);
    let slid = Memo::new(move |_| analyser.placing.read().as_ref().map(|it| it.slide.board));
    let ending = move || wording::ending(&analyser.study.read());
    let conditions = move || wording::conditions(analyser.problem().1);
    let has_no_remark = move || ending().is_empty() && conditions().is_empty();
    let figures = move || match slid.get() {
        Some(slid) => untrack(|| placing(analyser, slid)),
        None => untrack(|| move_list::view(analyser, comparison)),
    };
    view! {
        {steps(analyser)}
        {solving::heading(analyser, comparison)}
        {figures}
        {drill::report(analyser)}
        <p class="remark" hidden=has_no_remark><b>{live(ending)}</b>" "{live(conditions)}</p>
        {solving::next_step(analyser, comparison)}
        <Segments
            legend=more::ANALYSIS_NEW_TILE
            labels=SPAWNINGS.map(|(_, label)| label.text()).to_vec()
            chosen=Signal::derive(move || SPAWNINGS.iter().position(|it| it.0 == analyser.spawning.get()))
            choose=move |index: usize| analyser.choose_spawning(SPAWNINGS[index].0)
        />
        {button("full", "#play", more::PLAY_FROM_HERE, move || analyser.play_from_here())}
        {lists::lines(analyser)}
        {solving::goal_and_lock(analyser)}
    }
    .into_any()
}

fn steps(analyser: Analyser) -> AnyView {
    // Not `disabled`, which would drop the focus in the middle of a run of steps.
    let step = move |icon, label: Label, applies: fn(Analyser) -> bool, press: fn(Analyser)| {
        view! {
            <button class="bare" title=label.text() aria-disabled=live(move || (!applies(analyser)).to_string()) on:click=move |_| press(analyser)>
                <Icon name=icon />
                <span>{label.text()}</span>
            </button>
        }
    };
    let has_last = |it: Analyser| it.study.read().lines.depth() > 0 || it.placing.read().is_some();
    let has_next = |it: Analyser| it.study.with(|it| it.lines.depth() < it.lines.length());
    let place = move || {
        let number = analyser.study.read().moves();
        text!(more::AnalysisMoveNumber { number })
    };
    let shows_odds = move || analyser.shows_odds.get() && analyser.placing.read().is_some();
    view! {
        <div class="row steps">
            <div class="row transport">
                {step("#to-start", more::ANALYSIS_TO_START, has_last, Analyser::go_to_start)}
                {step("#left", more::STEP_BACK, has_last, Analyser::step_back)}
                {step("#right", more::STEP_FORWARD, has_next, Analyser::step_forward)}
            </div>
            <p>{live(place)}</p>
            {step("#dice", more::ANALYSIS_ROLL_AGAIN, has_last, Analyser::roll_again)}
            // Its figures would give away the answer of an ending that is being played out.
            <button class="odds" disabled=move || analyser.drill.get().is_some() aria-pressed=live(move || shows_odds().to_string()) on:click=move |_| analyser.toggle_odds()>
                {more::ANALYSIS_TILE_ODDS.text()}
            </button>
        </div>
    }
    .into_any()
}

/// In place of the four moves, while the new tile is being placed.
fn placing(analyser: Analyser, slid: Board) -> AnyView {
    let map = Memo::new(move |_| analyser.map(slid).filter(|_| analyser.shows_odds.get()));
    let legend = move || match map.read().as_ref() {
        Some(map) => wording::measure(map.measure, analyser.study.read().target_at(&slid)),
        None if analyser.shows_odds.get() => more::ANALYSIS_THINKING.text(),
        None => String::new(),
    };
    let value = (!cells::has_halves(slid.size())).then(|| {
        view! {
            <Segments
                legend=more::ANALYSIS_VALUE
                labels=vec!["2".to_owned(), "4".to_owned()]
                chosen=Signal::derive(move || Some(analyser.cursor.get().four.into()))
                choose=move |index: usize| analyser.cursor.write().four = index == 1
            />
        }
    });
    let place_worst = move || _ = map.get().map(|it| analyser.place(it.worst));
    view! {
        <div class="placing">
            <p><b>{more::ANALYSIS_PLACE_TILE.text()}</b>" "{live(legend)}</p>
            {value}
            <div class="row wide">
                <Show when=move || map.read().is_some()>{button("", "", more::ANALYSIS_PLACE_WORST, place_worst)}</Show>
                {button("", "", more::CANCEL, move || _ = analyser.cancel_placing())}
            </div>
        </div>
    }
    .into_any()
}
