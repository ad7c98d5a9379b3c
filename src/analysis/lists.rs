//! The lines of this analysis and the earlier analyses.

use game::Board;
use leptos::prelude::*;
use study::analysis::lines::Line;
use study::analysis::study::Study;

use super::analyser::Analyser;
use super::widgets::section;
use crate::browser::label::{Icon, live};
use crate::browser::page;
use crate::shell::notices::{Action, Topic};
use crate::text::{self as first, intl, more, speech, text};

/// So many of a line's own moves are drawn.
const SHOWN_MOVES: usize = 6;

pub fn lines(analyser: Analyser) -> AnyView {
    let lines = Memo::new(move |_| (analyser.study).with(|it| (it.earlier_moves, it.lines.list())));
    let title = move || {
        text!(more::AnalysisLines {
            count: lines.read().1.len()
        })
    };
    let items = move || {
        let (earlier, lines) = lines.get();
        let item = |(number, line)| self::line(analyser, number, earlier, line);
        (1..).zip(lines).map(item).collect_view()
    };
    let content = view! {
        <ul class="lines">{items}</ul>
        <p class="aside" hidden=move || { lines.read().1.len() > 1 }>{more::ANALYSIS_NO_LINES.text()}</p>
    };
    section(title, content.into_any())
}

fn line(analyser: Analyser, number: usize, earlier: usize, line: Line) -> AnyView {
    let Line { end, shared, steps } = line;
    let shown = steps.iter().take(SHOWN_MOVES).map(|it| it.direction);
    let names = Vec::from_iter(shown.clone().map(|way| speech::direction(way).text()));
    let arrows = shown
        .map(|way| view! { <span class=format!("way {}", way.name())><Icon name="#way" /></span> });
    let is_current = move || (analyser.study.read().lines.end() == end).to_string();
    let facts = [
        text!(more::AnalysisLineFrom {
            number: earlier + shared + 1
        }),
        text!(more::MoveCount { count: steps.len() }),
    ];
    view! {
        <li>
            <button aria-current=live(is_current) on:click=move |_| analyser.visit(end)>
                <span class="arrows">{arrows.collect_view()}{(steps.len() > SHOWN_MOVES).then_some("…")}</span>
                <span class="unseen">{intl::list(&names)}</span>
                " "
                <small>{facts.join(" · ")}</small>
            </button>
            {delete_button(text!(more::AnalysisDeleteLine { number }), move || analyser.delete_line(end))}
        </li>
    }
    .into_any()
}

pub fn earlier(analyser: Analyser) -> AnyView {
    let others = Memo::new(move |_| {
        let (recent, open) = (analyser.recent.read(), analyser.study.read());
        Vec::from_iter(
            recent
                .studies()
                .iter()
                .filter(|it| !it.has_root_of(&open))
                .cloned(),
        )
    });
    let item = move |study: Study| {
        let board = study.draft.unwrap_or(study.board());
        let facts = [
            board.size().to_string(),
            text!(more::SharedTile {
                tile: speech::cell(board.highest())
            }),
            text!(more::MoveCount {
                count: study.lines.steps().count()
            }),
        ];
        let deleted = study.clone();
        view! {
            <li>
                <button on:click=move |_| analyser.show_study(study.clone())>
                    {picture(&board)}
                    <span>{facts.join(" · ")}</span>
                </button>
                {delete_button(more::DELETE.text(), move || forget(analyser, deleted.clone()))}
            </li>
        }
    };
    let content = view! { <ul class="positions">{move || others.get().into_iter().map(item).collect_view()}</ul> };
    view! {
        <div hidden=move || others.read().is_empty()>{section(|| more::ANALYSIS_EARLIER.text(), content.into_any())}</div>
    }
    .into_any()
}

fn forget(analyser: Analyser, study: Study) {
    analyser.with_recent(|it, player| it.delete(player, &study));
    let undo = Action::new(first::UNDO, move || analyser.show_study(study.clone()));
    analyser
        .notices
        .say(Topic::News, more::ANALYSIS_DELETED, Some(undo));
}

fn delete_button(name: String, delete: impl Fn() + 'static) -> AnyView {
    // The list closes up, so a double tap would delete the next one too.
    let press = move |event: web_sys::MouseEvent| {
        if event.detail() <= 1 {
            page::focus("#analysis details:focus-within summary");
            delete();
        }
    };
    view! {
        <button class="bare quiet" title=name.clone() on:click=press>
            <Icon name="#bin" />
            <span>{name.clone()}</span>
        </button>
    }
    .into_any()
}

/// A board in its tiles' colours, too small for numbers.
fn picture(board: &Board) -> AnyView {
    let cell = |rank| view! { <i class=format!("rank-{rank}") /> };
    view! {
        <span class="thumbnail" style:--cols=board.size().cols().to_string()>{board.ranks().map(cell).collect_view()}</span>
    }
    .into_any()
}
