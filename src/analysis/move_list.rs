//! The four moves with their figures. Each is also the button that tries it.

use game::Direction::{self, Down, Left, Right, Up};
use leptos::prelude::*;
use study::analysis::comparison::Comparison;

use super::analyser::Analyser;
use crate::browser::label::{Icon, live};
use crate::learn::highlight::Highlight;
use crate::text::analysis::MoveText;
use crate::text::speech;

pub fn view(analyser: Analyser, comparison: Memo<Comparison>) -> AnyView {
    let is_hidden = Memo::new(move |_| analyser.drill.get().is_some());
    Effect::new(move || {
        let Analyser {
            screen, highlights, ..
        } = analyser;
        let board = analyser.problem().0;
        let better = comparison.get().best.filter(|_| !is_hidden.get());
        // Every cut takes the arrow off the board.
        let is_drawn = screen.marks().hint == better.map(|way| (board, way));
        let is_exploring = !analyser.is_setting_up() && analyser.placing.read().is_none();
        if !is_drawn && is_exploring && analyser.is_open() {
            highlights.show(Some(Highlight {
                board,
                better,
                played: None,
                reason: None,
            }));
        }
    });
    // In the order of the game's direction buttons.
    let rows = [Left, Up, Down, Right].map(|way| row(analyser, comparison, is_hidden, way));
    let classes = move || match (is_hidden.get(), comparison.read().is_exact) {
        (true, _) => "moves hidden-figures".to_owned(),
        (false, true) => "moves exact".to_owned(),
        (false, false) => "moves".to_owned(),
    };
    view! { <div class=live(classes)>{rows}</div> }.into_any()
}

fn row(
    analyser: Analyser,
    comparison: Memo<Comparison>,
    is_hidden: Memo<bool>,
    direction: Direction,
) -> AnyView {
    let is_legal = move || comparison.read().of(direction).is_some();
    let figures = move || comparison.read().of(direction).filter(|_| !is_hidden.get());
    let words = Memo::new(move |_| {
        let outlook = analyser.outlook();
        match is_hidden.get() {
            true => MoveText::default(),
            false => MoveText::new(&comparison.read(), outlook.as_ref(), direction),
        }
    });
    let part = move |of: fn(MoveText) -> String| live(move || of(words.get()));
    let chance = move || figures().and_then(|it| it.chance);
    let classes = move || {
        let band = figures().and_then(|it| it.band);
        format!("move {}", band.map_or("", |it| it.name()))
    };
    view! {
        <button
            class=live(classes)
            aria-disabled=live(move || (!is_legal()).to_string())
            data-direction=move || is_legal().then(|| direction.name().to_owned())
            data-chance=move || chance().map(|it| format!("{it:.12}"))
            data-exact=move || chance().filter(|_| comparison.read().is_exact).map(|_| "true".to_owned())
            style:--chance=move || format!("{:.3}", chance().unwrap_or(0.0))
            on:click=move |_| analyser.push(direction)
        >
            <span class=format!("way {}", direction.name())><Icon name="#way" /></span>
            <span class="unseen">{speech::direction(direction).text()}</span>
            " "
            <b>{part(|it| it.chance)}</b>
            " "
            <span class="grade">{part(|it| it.grade)}</span>
            " "
            <span class="risk">{part(|it| it.risk)}</span>
            " "
            <span class="reason">{part(|it| it.reason)}</span>
        </button>
    }
    .into_any()
}
