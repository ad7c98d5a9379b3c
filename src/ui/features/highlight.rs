//! What the coach points at on the board: the better move, the move played, and the tiles that matter.

use leptos::prelude::*;

use crate::coach::tutor::{Mark, Outlook, Reason};
use crate::game::{Board, Cell, Direction, Size};
use crate::ui::board::Screen;

/// It shows only while its board does.
#[derive(Clone, Copy, PartialEq)]
pub struct Highlight {
    pub board: Board,
    /// A green arrow, which is also the board's `data-hint`.
    pub better: Option<Direction>,
    /// A red arrow.
    pub played: Option<Direction>,
    /// Its tiles get a ring.
    pub reason: Option<Reason>,
}

impl Highlight {
    pub fn of_hint(board: Board, outlook: &Outlook) -> Self {
        Self {
            board,
            better: outlook.best,
            played: None,
            reason: outlook.best.and_then(|best| outlook.of(best)?.reason),
        }
    }

    pub fn of_mark(mark: &Mark) -> Self {
        Self {
            board: mark.board,
            better: Some(mark.better),
            played: Some(mark.played),
            reason: mark.verdict.reason,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Highlights {
    screen: Screen,
    latest: RwSignal<Option<Highlight>>,
}

impl Highlights {
    pub fn new(screen: Screen) -> Self {
        let latest = RwSignal::new(None);
        Self { screen, latest }
    }

    /// Replaces the last highlight. The screen forgets a green arrow, and with it the rest, when it
    /// cuts to another position. One without that arrow stays until it is replaced.
    pub fn show(self, highlight: Option<Highlight>) {
        self.latest.set(highlight);
        let hint = highlight.and_then(|it| Some((it.board, it.better?)));
        self.screen.mark(|marks| marks.hint = hint);
    }

    /// The one on the board now. Tracked.
    pub fn shown(self) -> Option<Highlight> {
        let (latest, hint) = (self.latest.get()?, self.screen.marks().hint);
        let is_current = latest.board == self.screen.snapshot().board;
        (is_current && latest.better == hint.map(|(_, way)| way)).then_some(latest)
    }
}

#[component]
pub fn HighlightLayer(highlights: Highlights) -> impl IntoView {
    let shown = Memo::new(move |_| highlights.shown());
    move || {
        shown.get().map(|it| {
            let size = it.board.size();
            view! {
                {it.reason.into_iter().flat_map(Reason::cells).map(ring).collect_view()}
                {it.played.map(|way| arrow("played", way, size))}
                {it.better.map(|way| arrow("better", way, size))}
            }
        })
    }
}

pub fn ring(Cell { row, col }: Cell) -> impl IntoView {
    view! { <div class="lit" style:--row=row.to_string() style:--col=col.to_string() /> }
}

/// A bar along the edge that the tiles go to, with an arrow between two lines, where no number is.
fn arrow(class: &str, way: Direction, size: Size) -> impl IntoView + use<> {
    let lines = match way {
        Direction::Left | Direction::Right => size.rows(),
        Direction::Up | Direction::Down => size.cols(),
    };
    view! {
        <div class=format!("advice {class} {}", way.name()) style:--between=(lines / 2).to_string() aria-hidden="true">
            <svg class="arrow" viewBox="0 0 24 24">
                <circle cx="12" cy="12" r="11" />
                <path d="M6 12h12m-5-5 5 5-5 5" />
            </svg>
        </div>
    }
}
