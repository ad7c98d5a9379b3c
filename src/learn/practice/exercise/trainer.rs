//! The exercise mode: it has the board, and keeps what the player's answers come to.

use game::frame::Snapshot;
use game::{Direction, Session, Status};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use records::player::Player;
use study::practice::Progress;
use study::practice::exercise::{Exercise, FirstTry, Phase, Refusal};
use study::work::KeepsProgress;

use super::subject::{Reviewed, Subject};
use super::wording;
use crate::board::Screen;
use crate::board::{Step, Way};
use crate::browser::clock::today;
use crate::input::Command;
use crate::learn::highlight::Highlights;
use crate::learn::review::Reviewer;
use crate::play::feedback::Feedback;
use crate::play::replay::Replay;
use crate::shell::announcer::Announcer;
use crate::shell::context::need;
use crate::shell::games::Games;
use crate::shell::mode::Mode;
use crate::shell::mode::Modes;
use crate::text::{self as first, more, sentences, speech, text};

/// How long a move in a missed position stays on the board, before the position is back.
const RESULT_MILLIS: u32 = 700;

#[derive(Clone)]
pub struct Sitting {
    pub subject: Subject,
    pub exercise: Exercise,
}

#[derive(Clone, Copy)]
pub struct Trainer {
    pub games: Games,
    pub screen: Screen,
    pub modes: Modes,
    pub announcer: Announcer,
    pub feedback: Feedback,
    pub highlights: Highlights,
    pub replay: Replay,
    pub reviewer: Reviewer,
    /// `None` in any other mode.
    sitting: RwSignal<Option<Sitting>>,
    take_back_timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Trainer {
    pub fn new() -> Self {
        Self {
            games: need(),
            screen: need(),
            modes: need(),
            announcer: need(),
            feedback: need(),
            highlights: need(),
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
    pub fn phase(self) -> Option<Phase> {
        self.read(|it| it.exercise.phase())
    }

    pub fn start(self, subject: Subject) {
        if let Some(exercise) = Exercise::new(subject.questions()) {
            self.modes.enter(self);
            self.sitting.set(Some(Sitting { subject, exercise }));
            self.pose();
        }
    }

    pub fn next(self) {
        if !matches!(self.phase(), Some(Phase::Right(_))) {
            return;
        }
        self.change(Exercise::next);
        match self.phase() {
            Some(Phase::Finished) => self.speak(String::new()),
            _ => self.pose(),
        }
    }

    pub fn try_again(self) {
        if let Some(Phase::Wrong(_)) = self.phase() {
            self.take_back();
            self.change(Exercise::try_again);
            self.speak(String::new());
        }
    }

    pub fn hint(self) {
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
            self.games.act(|player| player.practise(position, None));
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
        let Self {
            screen,
            announcer,
            feedback,
            ..
        } = self;
        match self.change(|it| it.play(direction)).zip(self.snapshot()) {
            Some((Ok(turn), after)) => {
                let spoken = speech::turn(&turn, &after);
                feedback.moved(Some(&turn), after.status);
                screen.play(Step {
                    turn,
                    way: Way::Forward,
                    after,
                    is_live: true,
                });
                if self.read(|it| matches!(it.subject, Subject::Lesson(_))) == Some(true) {
                    return self.speak(spoken);
                }
                // The coach's reasons are about the position before the move.
                let timer = Timeout::new(RESULT_MILLIS, move || self.take_back());
                self.take_back_timer.set_value(Some(timer));
                self.speak(String::new());
            }
            Some((Err(Refusal::Blocked), _)) => {
                screen.nudge(direction);
                feedback.moved(None, Status::Playing);
                announcer.say(text!(first::NothingMoves {
                    direction: direction.name()
                }));
            }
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
            let (way, is_live) = (Way::Back, false);
            self.screen.play(Step {
                turn,
                way,
                after,
                is_live,
            });
        }
    }

    /// Puts a new question on the board.
    fn pose(self) {
        self.take_back_timer.set_value(None);
        if let Some((now, heading)) = self.snapshot().zip(self.read(wording::spoken_heading)) {
            self.screen.cut(now);
            self.speak(sentences(&[heading, speech::reading(&now, None)]));
        }
    }

    /// Says `lead`, and then what the dock says.
    fn speak(self, lead: String) {
        if let Some(card) = self.read(wording::card) {
            let all = sentences(&[lead, card.verdict, card.text]);
            self.announcer.say(all);
        }
    }

    /// Changes the exercise, and stores at once whatever that has settled.
    fn change<T>(self, change: impl FnOnce(&mut Exercise) -> T) -> Option<T> {
        let (tried, was_solved) =
            self.read(|it| (it.exercise.first_tries().len(), it.exercise.is_solved()))?;
        let outcome = change(&mut self.sitting.write().as_mut()?.exercise);
        let Sitting { subject, exercise } = self.sitting.get_untracked()?;
        let keep = |change: &dyn Fn(&mut Progress)| {
            self.games.act(|player| player.change_progress(change));
        };
        match (&subject, exercise.first_tries().get(tried)) {
            (&Subject::Lesson(lesson), _) if exercise.is_solved() && !was_solved => {
                keep(&|it| it.finish(lesson))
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
        Some(Snapshot {
            board: position.board,
            score: position.score,
            best: self
                .games
                .read(|player| player.best_at(position.board.size())),
            moves,
            // Whatever the board holds, this is no game to win or lose.
            status: Status::Playing,
            is_record: false,
            can_redo: false,
        })
    }
}

impl Mode for Trainer {
    fn name(&self) -> &'static str {
        "exercise"
    }

    fn intercept(&self, command: Command) -> bool {
        match command {
            Command::Move(direction) => self.play(direction),
            Command::Undo => self.try_again(),
            Command::Redo => self.next(),
            Command::Hint => self.hint(),
            Command::Read(row) => {
                if let Some(now) = self.snapshot() {
                    self.announcer.say(speech::reading(&now, row));
                }
            }
            Command::Menu | Command::Help => return false,
            // The rest would change a game that the player cannot see.
            _ => {}
        }
        true
    }

    fn close(&self) {
        if self.reviewed().is_some_and(|it| it.is_friends) {
            self.games.act(Player::back_to_own_game);
        }
        self.modes.leave();
        self.announcer.say(more::EXERCISE_CLOSED.text());
    }

    fn end(&self) {
        let Self {
            games,
            screen,
            highlights,
            ..
        } = self;
        highlights.show(None);
        self.take_back_timer.set_value(None);
        self.sitting.set(None);
        screen.focus();
        screen.cut(games.read(Player::snapshot));
    }
}
