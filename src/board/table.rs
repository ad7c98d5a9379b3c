//! The board as a table, for a screen reader to walk cell by cell.

use game::{Cell, Size};
use leptos::prelude::*;

use super::Screen;
use crate::browser::label::{label, live};
use crate::text::{self, speech};

#[component]
pub fn BoardTable(screen: Screen) -> impl IntoView {
    let row = move |size: Size, row| {
        let cell = move |col| {
            let text = move || speech::cell(screen.snapshot().board.get(Cell { row, col }));
            view! { <td>{live(text)}</td> }
        };
        view! { <tr>{(0..size.cols()).map(cell).collect_view()}</tr> }
    };
    // Rebuilt only for another size, so that the reader keeps its place through a move.
    let rows = move || {
        let size = screen.size();
        (0..size.rows())
            .map(|index| row(size, index))
            .collect_view()
    };
    view! {
        <div class="unseen">
            <table>
                <caption>{label(text::TILES)}</caption>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
}
