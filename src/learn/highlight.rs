//! What the coach points at on the board: the better move, the move played, and the tiles that matter.

use coach::tutor::{Mark, Outlook, Reason};
use game::{Board, Cell, Direction, Size};
use leptos::prelude::*;
use scene::{camera::Camera, layout};

use crate::board::Screen;
use crate::shell::context::{Feature, add_to_board, need};

/// Half the side of the ring on a block.
const RING: f32 = layout::BLOCK_HALF + 0.03;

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

impl Feature for Highlights {
    fn attach() -> Self {
        let latest = RwSignal::new(None);
        let highlights = Self {
            screen: need(),
            latest,
        };
        add_to_board(move || view! { <HighlightLayer highlights /> }.into_any());
        highlights
    }
}

impl Highlights {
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
fn HighlightLayer(highlights: Highlights) -> impl IntoView {
    let shown = Memo::new(move |_| highlights.shown());
    move || {
        shown.get().map(|it| {
            let size = it.board.size();
            view! {
                {it.reason.into_iter().flat_map(Reason::cells).map(|cell| ring(cell, size)).collect_view()}
                {it.played.map(|way| arrow("played", way, size))}
                {it.better.map(|way| arrow("better", way, size))}
            }
        })
    }
}

/// Its place is given twice: by row and column for the flat board, and as the 3D board shows it.
pub fn ring(cell: Cell, size: Size) -> impl IntoView + use<> {
    let camera = Camera::framing(size, f32::from(size.cols()) / f32::from(size.rows()));
    let [x, y] = layout::cell_centre(size, cell);
    let [left, top] = camera.project([x - RING, y + RING, layout::BLOCK_HEIGHT]);
    let [right, bottom] = camera.project([x + RING, y - RING, layout::BLOCK_HEIGHT]);
    let margins = [-top, -right, bottom, left]
        .map(|edge| format!("{}% ", (50.0 * (1.0 + edge) + 0.5) as i32));
    view! {
        <div class="lit" style:--row=cell.row.to_string() style:--col=cell.col.to_string() style:--on-block=margins.concat() />
    }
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
