//! Every stage, with the player's results at it.

use leptos::prelude::*;
use study::path::{Item, Path};
use study::stage::Stage;

use super::{Wish, go};
use crate::learn::stage::wording;
use crate::text::more;

pub fn view(path: &Path) -> AnyView {
    let entry = |stage: Stage| {
        let tally = path.tally(Item::Stage(stage));
        view! {
            <button type="button" class:finished={tally.passed > 0} on:click=move |_| go(Wish::Stage(stage))>
                {picture(stage)}
                <span>
                    <bdi>{wording::name(stage)}</bdi>
                    " "
                    <small>{wording::tally(tally)}</small>
                </span>
            </button>
        }
    };
    let list = |are_endings| {
        let stages = Stage::ALL
            .into_iter()
            .filter(|it| it.is_ending() == are_endings);
        view! { <div class="links stages">{stages.map(entry).collect_view()}</div> }
    };
    view! {
        {list(false)}
        <p class="aside">{more::ENDINGS_EXPLAINED.text()}</p>
        {list(true)}
    }
    .into_any()
}

/// An ending's cells, with the locked ones dark, or else the colour of the tile to make.
fn picture(stage: Stage) -> impl IntoView {
    let (columns, cells) = match stage.pattern() {
        Some(board) => {
            let class = |rank| {
                if stage.target().locks(rank) {
                    "locked"
                } else {
                    ""
                }
                .to_owned()
            };
            (
                board.size().cols(),
                Vec::from_iter(board.ranks().map(class)),
            )
        }
        None => (1, vec![format!("rank-{}", stage.goal)]),
    };
    let cells = cells.into_iter().map(|class| view! { <i class=class /> });
    view! { <span class="thumbnail" style:--cols=columns.to_string()>{cells.collect_view()}</span> }
}
