//! The stage mode.

pub mod wording;

use coach::solver::Limits;
use coach::{Request, Response};
use game::frame::Snapshot;
use game::{Board, Direction, Game};
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::player::Player;
use study::analysis::exact::Exact;
use study::path::{Grade, Item, Tally};
use study::stage::{Corner, End, Opinion, Run, Stage, Warning};
use study::work::KeepsPath;

use super::adviser::Adviser;
use super::classroom::{Classroom, MODE, Sheet, add_dock};
use super::highlight::{Highlight, ring};
use super::path::{self, Wish};
use super::watch::{Ward, Watcher, ask_coach};
use crate::browser::clock;
use crate::browser::worker::CoachError;
use crate::input::Command;
use crate::shell::announcer::Announcer;
use crate::shell::context::{Feature, add_to_board, need};
use crate::shell::mode::{Mode, Stay};
use crate::text::speech;

/// A run that is left after this many moves has failed. Before that, it was only looked at.
const BEGUN: usize = 20;

struct Sitting {
    run: Run,
    /// The latest, and the index of its move.
    warning: Option<(Warning, usize)>,
    hint: Option<(Board, Direction)>,
    tally: Tally,
    /// Its result is stored, so nothing more can be taken back.
    is_settled: bool,
}

#[derive(Clone, Copy)]
struct Stages {
    room: Classroom,
    watcher: Watcher,
    coach: Adviser,
    /// `None` in any other mode.
    sitting: RwSignal<Option<Sitting>>,
}

impl Feature for Stages {
    fn attach() -> Self {
        let stages = Self {
            room: need(),
            watcher: need(),
            coach: need(),
            sitting: RwSignal::new(None),
        };
        add_dock(Box::new(move || stages.sheet()));
        let locked = Memo::new(move |_| {
            stages.read(|it| {
                let (start, target) = (it.run.game.record().start.board, it.run.stage.target());
                Vec::from_iter(
                    start
                        .tiles()
                        .filter(|it| target.locks(it.1))
                        .map(|it| (it.0, start.size())),
                )
            })
        });
        let rings = move || {
            locked
                .get()
                .into_iter()
                .flatten()
                .map(|(cell, size)| ring(cell, size))
                .collect_view()
        };
        add_to_board(move || rings.into_any());
        stages
    }
}

pub fn start(stage: Stage, corner: Corner) {
    let Some(run) = Run::new(stage, corner, clock::unix_millis()) else {
        return;
    };
    let (stages, board): (Stages, _) = (need(), *run.game.board());
    stages.room.modes.enter(stages);
    let tally = stages.tally(stage);
    stages.sitting.set(Some(Sitting {
        run,
        warning: None,
        hint: None,
        tally,
        is_settled: false,
    }));
    if let Some(now) = stages.snapshot() {
        stages.room.pose(now, stages.sheet());
    }
    stages.watcher.recall();
    // So that the coach is ready by the first move. If it fails, the second request says so.
    let ward = stages.ward();
    spawn_local(async move {
        if stage.is_ending() {
            _ = stages
                .coach
                .ask(Request::Solve(
                    stage.target().question(&board),
                    Limits::default(),
                ))
                .await;
        }
        stages.watcher.opinion(ward, board).await;
    });
}

fn start_again() {
    if let Some(stage) = need::<Stages>().read(|it| it.run.stage) {
        path::go(Wish::Stage(stage));
    }
}

fn insist() {
    let stages: Stages = need();
    if let Some(Some((warning, _))) = stages.read(|it| it.warning) {
        stages.intercept(Command::Move(warning.played));
    }
}

impl Stages {
    /// Tracked.
    fn read<T>(self, read: impl FnOnce(&Sitting) -> T) -> Option<T> {
        self.sitting.read().as_ref().map(read)
    }

    /// `None` once the run is settled.
    fn change<T>(self, change: impl FnOnce(&mut Sitting) -> T) -> Option<T> {
        self.sitting
            .write()
            .as_mut()
            .filter(|it| !it.is_settled)
            .map(change)
    }

    fn sheet(self) -> Option<Sheet> {
        self.read(wording::sheet)
    }

    fn snapshot(self) -> Option<Snapshot> {
        self.read(|Sitting { run, .. }| self.room.snapshot(run.game.position(), run.game.cursor()))
    }

    fn tally(self, stage: Stage) -> Tally {
        self.room.games.read(Player::path).tally(Item::Stage(stage))
    }

    fn ward(self) -> Watched {
        Watched(self, self.room.modes.stay())
    }

    fn play(self, direction: Direction) {
        let played = self
            .change(|it| it.run.end.is_none().then(|| it.run.play(direction)))
            .flatten();
        let (turn, after) = match played.zip(self.snapshot()) {
            Some((Some(turn), after)) => (turn, after),
            Some((None, _)) => return self.room.refuse(direction),
            None => return,
        };
        let spoken = self.room.advance(turn, after);
        need::<Announcer>().say_turn(spoken.clone());
        if self.read(|it| it.run.end) == Some(Some(End::Made)) {
            return self.finish(spoken);
        }
        let ward = self.ward();
        spawn_local(async move {
            // A loss waits for the coach, who may take it back.
            self.watcher.check(ward, after.moves - 1).await;
            if ward.is_current()
                && self.read(|it| {
                    it.run.end.is_some() && !it.is_settled && it.run.game.cursor() == after.moves
                }) == Some(true)
            {
                self.finish(spoken);
            }
        });
    }

    fn undo(self) -> Option<Snapshot> {
        let (turn, after) = self.change(|it| it.run.undo())?.zip(self.snapshot())?;
        self.room.rewind(turn, after);
        Some(after)
    }

    async fn hint(self) -> Option<()> {
        let ward = self.ward();
        let board = ward.read(|game| *game.board())?;
        self.watcher.recall();
        let best = self.watcher.opinion(ward, board).await?.best()?;
        ward.read(|game| *game.board() == board)
            .filter(|&is_same| is_same)?;
        self.change(|it| {
            (it.hint, it.warning, it.run.had_help) = (Some((board, best)), None, true)
        });
        self.room.highlights.show(Some(Highlight {
            board,
            better: Some(best),
            played: None,
            reason: None,
        }));
        self.room.speak(String::new(), self.sheet());
        Some(())
    }

    fn finish(self, last_move: String) {
        self.settle();
        self.room.speak(last_move, self.sheet());
    }

    fn settle(self) {
        let result = self.read(
            |Sitting {
                 run, is_settled, ..
             }| {
                let grade = match run.end {
                    Some(End::Made) if run.had_help => Grade::Helped,
                    Some(End::Made) => Grade::Alone,
                    _ => Grade::Failed,
                };
                (!is_settled && (run.end.is_some() || run.game.cursor() >= BEGUN))
                    .then_some((run.stage, grade))
            },
        );
        if let Some((stage, grade)) = result.flatten() {
            self.room.keep(Item::Stage(stage), grade);
            let tally = self.tally(stage);
            self.change(|it| (it.tally, it.is_settled) = (tally, true));
        }
    }
}

impl Mode for Stages {
    fn name(&self) -> &'static str {
        MODE
    }

    fn intercept(&self, command: Command) -> bool {
        let stages = *self;
        self.room.actor.stop();
        match command {
            Command::Move(direction) => self.play(direction),
            Command::Undo => {
                if let Some(now) = self.undo() {
                    self.room.speak(speech::reading(&now, None), None);
                }
            }
            Command::Hint => spawn_local(async move { _ = stages.hint().await }),
            Command::Redo if self.read(|it| it.is_settled) == Some(true) => path::go(Wish::Next),
            _ => return self.room.intercept(command, self.snapshot()),
        }
        true
    }

    fn close(&self) {
        self.room.close();
    }

    fn end(&self) {
        self.settle();
        let (coach, left) = (self.coach, self.sitting.write().take());
        if left.is_some_and(|it| it.run.stage.is_ending()) {
            spawn_local(async move { _ = coach.ask(Request::Forget).await });
        }
        self.room.clear();
    }
}

/// One run, for work that may outlast it.
#[derive(Clone, Copy)]
struct Watched(Stages, Stay);

impl Watched {
    fn is_current(self) -> bool {
        self.0.room.modes.stay() == self.1
    }
}

impl Ward for Watched {
    fn read<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.0
            .read(|it| (self.is_current() && !it.is_settled).then(|| read(&it.run.game)))?
    }

    /// An ending is judged by the solver, once that has finished.
    async fn opinion(self, coach: Adviser, board: Board) -> Result<Option<Opinion>, CoachError> {
        if self.0.read(|it| it.run.stage.is_ending()) == Some(false) {
            return ask_coach(coach, board).await.map(Some);
        }
        while self.is_current()
            && matches!(coach.ask(Request::Continue).await?, Response::Working(_))
        {}
        Ok(match coach.ask(Request::Values(board)).await? {
            Response::Values(values) => values.map(Exact).map(Opinion::Solver),
            _ => None,
        })
    }

    fn take_back(self, index: usize, warning: Warning) -> Option<Snapshot> {
        let stages = self.0;
        let now = std::iter::from_fn(|| stages.undo()).find(|it| it.moves == index)?;
        stages.change(|it| (it.warning, it.hint) = (Some((warning, index)), None));
        stages.room.speak(String::new(), stages.sheet());
        Some(now)
    }
}
