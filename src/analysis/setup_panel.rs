//! The controls for setting up a position.

use game::board_code;
use game::figures;
use game::{Board, Rank, Size};
use leptos::prelude::*;
use study::analysis::setup;

use super::analyser::Analyser;
use super::solving::LARGEST_LISTED;
use super::widgets::choice;
use crate::browser::label::{Icon, live};
use crate::shell::widgets::button;
use crate::text::{self as first, more, sentences};

pub fn view(analyser: Analyser) -> AnyView {
    let size = Memo::new(move |_| analyser.draft().size());
    let sides = || Vec::from_iter((2..=Size::MAX_SIDE).map(|side| (side, side.to_string())));
    let resize = move |rows, cols| {
        if let Some(size) = Size::new(rows, cols) {
            analyser.edit(|board| setup::resized(board, size));
        }
    };
    let tool = move |icon, label, change: fn(&Board) -> Board| {
        button("", icon, label, move || analyser.edit(change))
    };
    let keys = move || {
        let letters = analyser.preferences.get().letters;
        let digits = letters.then(|| more::ANALYSIS_SET_UP_DIGITS.text());
        sentences(&[
            more::ANALYSIS_SET_UP_KEYS.text(),
            digits.unwrap_or_default(),
        ])
    };
    // A field of one line would run the rows together.
    let paste_rows = move |event: web_sys::ClipboardEvent| {
        let text = event
            .clipboard_data()
            .and_then(|it| it.get_data("text").ok());
        if let Some(text) = text.filter(|it| it.trim().contains('\n')) {
            event.prevent_default();
            analyser.enter_board(&text);
        }
    };
    view! {
        <p class="aside">{more::ANALYSIS_SET_UP_HELP.text()}</p>
        <div class="palette" role="radiogroup" aria-label=more::ANALYSIS_VALUE.text()>
            {(0..=LARGEST_LISTED).map(|rank| value(analyser, rank)).collect_view()}
        </div>
        <div class="tools">
            {button("", "#undo", first::UNDO, move || analyser.undo_edit())}
            {tool("#bin", more::ANALYSIS_CLEAR, |board| Board::empty(board.size()))}
            {tool("#turn", more::ANALYSIS_TURN, setup::turned)}
            {tool("#mirror", more::ANALYSIS_MIRROR, setup::mirrored)}
        </div>
        <div class="row shape">
            {choice(more::ANALYSIS_ROWS, sides, move || size.get().rows(), move |rows| resize(rows, size.get().cols()))}
            {choice(more::ANALYSIS_COLUMNS, sides, move || size.get().cols(), move |cols| resize(size.get().rows(), cols))}
            <label class="field code">
                <span>{more::ANALYSIS_CODE.text()}</span>
                <input
                    type="text"
                    dir="ltr"
                    autocapitalize="off"
                    autocomplete="off"
                    spellcheck="false"
                    prop:value=move || board_code::write(&analyser.draft())
                    on:change=move |event| _ = analyser.enter_board(&event_target_value(&event))
                    on:paste=paste_rows
                />
            </label>
        </div>
        <p class="aside for-keyboard">{live(keys)}</p>
    }
    .into_any()
}

fn value(analyser: Analyser, rank: Rank) -> AnyView {
    let brush = analyser.editor.brush;
    let label = figures::tile_label(rank);
    let face = match rank {
        0 => view! { <span class="eraser"><Icon name="#eraser" /></span> }.into_any(),
        _ => view! { <span class=format!("face rank-{rank} digits-{}", label.len())>{label.clone()}</span> }.into_any(),
    };
    view! {
        <label>
            <input
                type="radio"
                name="brush"
                aria-label=if rank == 0 { more::ANALYSIS_ERASE.text() } else { label }
                prop:checked=move || brush.get() == rank
                on:change=move |_| brush.set(rank)
            />
            {face}
        </label>
    }
    .into_any()
}
