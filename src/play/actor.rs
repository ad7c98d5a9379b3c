//! Plays some moves on the board by itself, and then puts the position back.

use game::frame::Snapshot;
use game::{Direction, Move, Position, Status, Turn};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::board::{Screen, Step, Way};
use crate::browser::label::Icon;
use crate::shell::context::{Feature, add_to_board, need};
use crate::text::speech;

/// Time to take in the position, and later where a take has led.
pub const LOOK_MILLIS: u32 = 1_400;
const MOVE_MILLIS: u32 = 700;

/// A move and what follows it.
pub struct Take {
    pub moves: Vec<Move>,
    pub is_better: bool,
}

#[derive(Clone, Copy)]
pub struct Actor {
    screen: Screen,
    /// The position to put back, for as long as there is anything to act.
    origin: RwSignal<Option<Snapshot>>,
    /// The first move of the take on the board, and whether it is the better one.
    on_board: RwSignal<Option<(Direction, bool)>>,
    /// Counts starts and stops, so that a performance that was given up goes no further.
    run: StoredValue<u32>,
}

impl Feature for Actor {
    fn attach() -> Self {
        Self {
            screen: need(),
            origin: RwSignal::new(None),
            on_board: RwSignal::new(None),
            run: StoredValue::new(0),
        }
    }
}

impl Actor {
    /// Tracked.
    pub fn origin(self) -> Option<Snapshot> {
        self.origin.get()
    }

    /// Acts each take from `origin`, after a pause. `then` follows unless it is stopped.
    pub fn perform(self, origin: Snapshot, pause: u32, takes: Vec<Take>, then: Box<dyn FnOnce()>) {
        self.stop();
        self.origin.set(Some(origin));
        let run = self.run.get_value();
        let wait = async move |millis| {
            if millis > 0 {
                TimeoutFuture::new(millis).await;
            }
            (self.run.get_value() == run).then_some(())
        };
        let performance = async move {
            for Take { moves, is_better } in takes {
                wait(pause).await?;
                self.on_board
                    .set(moves.first().map(|it| (it.direction, is_better)));
                let mut now = origin;
                for played in moves {
                    now = self.show(now, played)?;
                    wait(MOVE_MILLIS).await?;
                }
                wait(LOOK_MILLIS - MOVE_MILLIS).await?;
                self.put_back();
            }
            self.stop();
            then();
            Some(())
        };
        spawn_local(async { _ = performance.await });
    }

    /// Whoever draws on the board calls this first.
    pub fn stop(self) {
        if self.origin.read_untracked().is_some() {
            self.run.update_value(|run| *run += 1);
            self.put_back();
            self.origin.set(None);
        }
    }

    fn put_back(self) {
        if let Some((origin, _)) = self
            .origin
            .get_untracked()
            .zip(self.on_board.get_untracked())
        {
            self.on_board.set(None);
            self.screen.cut(origin);
        }
    }

    fn show(self, before: Snapshot, played: Move) -> Option<Snapshot> {
        let (board, score, moves) = (before.board, before.score, before.moves + 1);
        let turn = Turn::new(&board, played)?;
        let Position { board, score } = Position { board, score }.after(played, moves).ok()?;
        let after = Snapshot {
            board,
            score,
            moves,
            status: Status::Playing,
            ..before
        };
        self.screen.play(Step {
            turn,
            way: Way::Forward,
            after,
            is_live: false,
        });
        Some(after)
    }
}

/// Frames the board while it shows a take, and names the move.
pub fn frame_takes() {
    let actor: Actor = need();
    let frame = |(way, is_better): (Direction, bool)| {
        let (class, icon) = if is_better {
            ("take best", "#check")
        } else {
            ("take blunder", "#close")
        };
        view! { <div class=class aria-hidden="true"><b><Icon name=icon />{speech::direction(way).text()}</b></div> }
    };
    add_to_board(move || actor.on_board.get().map(frame).into_any());
}
