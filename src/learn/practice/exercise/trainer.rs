//! The exercise mode: it has the board, and keeps what the player's answers come to.

use game::frame::Snapshot;
use game::{Direction, Session};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use records::player::Player;
use study::path::{Grade, Item};
use study::practice::Progress;
use study::practice::exercise::{Exercise, FirstTry, Phase, Refusal};
use study::work::KeepsProgress;

use super::subject::{Reviewed, Subject};
use super::wording;
use crate::browser::clock::today;
use crate::input::Command;
use crate::learn::classroom::{Classroom, MODE, Sheet};
use crate::learn::path::{self, Wish};
use crate::learn::review::Reviewer;
use crate::play::replay::Replay;
use crate::shell::context::need;
use crate::shell::mode::Mode;

/// How long a move in a missed position stays on the board, before the position is back.
const RESULT_MILLIS: u32 = 700;

#[derive(Clone)]
pub struct Sitting {
    pub subject: Subject,
    pub exercise: Exercise,
}

#[derive(Clone, Copy)]
pub struct Trainer {
    pub room: Classroom,
    replay: Replay,
    reviewer: Reviewer,
    /// `None` in any other mode.
    sitting: RwSignal<Option<Sitting>>,
    take_back_timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Trainer {
    pub fn new() -> Self {
        Self {
            room: need(),
            replay: need(),
            reviewer: need(),
            sitting: RwSignal::new(None),
            take_back_timer: StoredValue::new_local(None),
        }
    }

    /// `None` in any other mode. Tracked.
    pub fn read<T>(self, read: impl FnOnce(&Sitting) -> T) -> Option<T> {
        self.sitting.read().as_ref().map(read)
    }

    /// Tracked.
    fn phase(self) -> Option<Phase> {
        self.read(|it| it.exercise.phase())
    }

    /// Tracked.
    pub fn sheet(self) -> Option<Sheet> {
        self.read(wording::sheet)
    }

    pub fn start(self, subject: Subject) {
        if let Some(exercise) = Exercise::new(subject.questions()) {
            self.room.modes.enter(self);
            self.sitting.set(Some(Sitting { subject, exercise }));
            self.pose();
        }
    }

    fn next(self) {
        if !matches!(self.phase(), Some(Phase::Right(_))) {
            return;
        }
        self.change(Exercise::next);
        match self.phase() {
            Some(Phase::Finished) => self.speak(String::new()),
            _ => self.pose(),
        }
    }

    fn try_again(self) {
        if let Some(Phase::Wrong(_)) = self.phase() {
            self.take_back();
            self.change(Exercise::try_again);
            self.speak(String::new());
        }
    }

    fn hint(self) {
        self.try_again();
        self.change(Exercise::hint);
        self.speak(String::new());
    }

    /// Starts a practice game from the position that the text is about.
    pub fn play_from_here(self) {
        let position = self.read(|Sitting { subject, exercise }| match subject {
            Subject::Lesson(_) => exercise.shown().0,
            Subject::Mistakes { .. } => exercise.question().position,
        });
        if let Some(position) = position {
            self.room
                .games
                .act(|player| player.practise(position, None));
        }
    }

    pub fn back_to_review(self) {
        let Some(reviewed) = self.reviewed() else {
            return;
        };
        let (replay, session) = (self.replay, Session::clone(&reviewed.session));
        match reviewed.is_friends {
            true => replay.open_friends(session),
            false => replay.open(session),
        }
        if let Some(first) = reviewed.report.turning_points.first() {
            replay.seek(first.index);
        }
        self.reviewer.show(reviewed.report);
    }

    fn reviewed(self) -> Option<Reviewed> {
        self.read(|it| it.subject.reviewed())?
    }

    fn play(self, direction: Direction) {
        match self.change(|it| it.play(direction)).zip(self.snapshot()) {
            Some((Ok(turn), after)) => {
                let spoken = self.room.advance(turn, after);
                if self.read(|it| matches!(it.subject, Subject::Lesson(_))) == Some(true) {
                    return self.speak(spoken);
                }
                // The coach's reasons are about the position before the move.
                let timer = Timeout::new(RESULT_MILLIS, move || self.take_back());
                self.take_back_timer.set_value(Some(timer));
                self.speak(String::new());
            }
            Some((Err(Refusal::Blocked), _)) => self.room.refuse(direction),
            Some((Err(Refusal::NotAsking), _)) | None => {}
        }
    }

    fn take_back(self) {
        self.take_back_timer.set_value(None);
        if let Some((turn, after)) = self
            .change(Exercise::take_back)
            .flatten()
            .zip(self.snapshot())
        {
            self.room.rewind(turn, after);
        }
    }

    /// Puts a new question on the board.
    fn pose(self) {
        self.take_back_timer.set_value(None);
        if let Some(now) = self.snapshot() {
            self.room.pose(now, self.sheet());
        }
    }

    fn speak(self, lead: String) {
        self.room.speak(lead, self.sheet());
    }

    /// Changes the exercise, and stores at once whatever that has settled.
    fn change<T>(self, change: impl FnOnce(&mut Exercise) -> T) -> Option<T> {
        let (tried, was_solved) =
            self.read(|it| (it.exercise.first_tries().len(), it.exercise.is_solved()))?;
        let outcome = change(&mut self.sitting.write().as_mut()?.exercise);
        let Sitting { subject, exercise } = self.sitting.get_untracked()?;
        let keep = |change: &dyn Fn(&mut Progress)| {
            self.room.games.act(|player| player.change_progress(change));
        };
        match (&subject, exercise.first_tries().get(tried)) {
            (&Subject::Lesson(lesson), _) if exercise.is_solved() && !was_solved => {
                self.room.keep(Item::Lesson(lesson), Grade::Alone);
                // They have found the lessons by themselves.
                keep(&|it| _ = it.take_offer());
            }
            (Subject::Mistakes { all, .. }, Some(FirstTry::Found)) => {
                keep(&|it| it.solve(&all[tried].0, today()))
            }
            (Subject::Mistakes { all, .. }, Some(FirstTry::Missed)) => {
                keep(&|it| it.miss(all[tried].0, today()))
            }
            _ => {}
        }
        Some(outcome)
    }

    fn snapshot(self) -> Option<Snapshot> {
        let (position, moves) = self.read(|it| it.exercise.shown())?;
        Some(self.room.snapshot(position, moves))
    }
}

impl Mode for Trainer {
    fn name(&self) -> &'static str {
        MODE
    }

    fn intercept(&self, command: Command) -> bool {
        match command {
            Command::Move(direction) => self.play(direction),
            Command::Undo => self.try_again(),
            Command::Redo if self.phase() == Some(Phase::Finished) && self.reviewed().is_none() => {
                path::go(Wish::Next)
            }
            Command::Redo => self.next(),
            Command::Hint => self.hint(),
            _ => return self.room.intercept(command, self.snapshot()),
        }
        true
    }

    fn close(&self) {
        if self.reviewed().is_some_and(|it| it.is_friends) {
            self.room.games.act(Player::back_to_own_game);
        }
        self.room.close();
    }

    fn end(&self) {
        self.take_back_timer.set_value(None);
        self.sitting.set(None);
        self.room.clear();
    }
}
