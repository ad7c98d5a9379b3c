//! The board as a table, for a screen reader to walk cell by cell.

use std::iter::successors;

use game::Size;
use leptos::prelude::*;
use web_sys::{HtmlElement, Node};

use super::Screen;
use crate::browser::label::label;
use crate::browser::lasting::on_build;
use crate::text::{self, speech};

#[component]
pub fn BoardTable(screen: Screen) -> impl IntoView {
    // One effect, where one for each cell would slow every move and the start.
    let follow = move |body: &HtmlElement| {
        let body = body.clone();
        std::mem::forget(RenderEffect::new(move |last| fill(&body, screen, last)));
    };
    view! {
        <div class="unseen">
            <table>
                <caption>{label(text::TILES)}</caption>
                <tbody {..on_build(follow)} />
            </table>
        </div>
    }
}

/// The cells stay until the size changes, so that the reader keeps its place through a move.
fn fill(body: &HtmlElement, screen: Screen, last: Option<Size>) -> Size {
    let board = screen.snapshot().board;
    let size = board.size();
    if last != Some(size) {
        let row = "<tr>".to_owned() + &"<td>".repeat(size.cols().into());
        body.set_inner_html(&row.repeat(size.rows().into()));
    }
    let children = |parent: &Node| successors(parent.first_child(), Node::next_sibling);
    let mut cells = size.cells();
    for row in children(body) {
        for (node, cell) in children(&row).zip(&mut cells) {
            let words = speech::cell(board.get(cell));
            if node.text_content().as_ref() != Some(&words) {
                node.set_text_content(Some(&words));
            }
        }
    }
    size
}
