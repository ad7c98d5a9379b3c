//! The puzzle mode.

use game::frame::Snapshot;
use game::{Direction, Move, Position, Size, Turn};
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::formats::link;
use records::player::Player;
use study::path::{Grade, Item};
use study::practice::exercise::{FirstTry, Phase, Refusal};
use study::puzzle::{Aim, Attempt, CORNER, COUNT, Failure, Puzzle};
use study::work::KeepsPath;

use super::classroom::{Choice, Classroom, MODE, Sheet, add_dock};
use super::highlight::{Highlight, ring};
use super::path::{self, Wish};
use super::practice::lessons;
use crate::browser::address;
use crate::browser::files::{self, Handed};
use crate::input::Command;
use crate::play::actor::Take;
use crate::shell::context::{Feature, add_to_board, need};
use crate::shell::dialog::Dialog;
use crate::shell::mode::Mode;
use crate::shell::notices::{Notices, Topic};
use crate::text::{more, sentences, speech, text};

#[derive(Clone, Copy)]
struct Sitting {
    attempt: Attempt,
    /// What Next asks for.
    next: Wish,
    /// The player's puzzle rating, before and after this one.
    ratings: [u32; 2],
}

#[derive(Clone, Copy)]
struct Puzzles {
    room: Classroom,
    /// `None` in any other mode.
    sitting: RwSignal<Option<Sitting>>,
}

impl Feature for Puzzles {
    fn attach() -> Self {
        let puzzles = Self {
            room: need(),
            sitting: RwSignal::new(None),
        };
        add_dock(Box::new(move || puzzles.sheet()));
        Effect::new(move || {
            let shown = puzzles.room.screen.snapshot().board;
            if let Some(Sitting { attempt, .. }) = puzzles.sitting.get() {
                puzzles
                    .room
                    .highlights
                    .show(arrows(&attempt).filter(|it| it.board == shown));
            }
        });
        // There may be two tiles of the value that the task names.
        let asks_for_corner = |it: Sitting| {
            it.attempt.now.aim == Aim::KeepCorner && it.attempt.phase == Phase::Asking
        };
        let has_ring = Memo::new(move |_| puzzles.sitting.get().is_some_and(asks_for_corner));
        add_to_board(move || {
            has_ring
                .get()
                .then(|| ring(CORNER, Size::CLASSIC))
                .into_any()
        });
        puzzles
    }
}

pub fn open_link(number: u64) {
    start(number.try_into().unwrap_or(0), Wish::Puzzle);
}

pub fn start(number: usize, next: Wish) {
    let Some(puzzle) = Puzzle::numbered(number) else {
        let refusal = || {
            text!(more::Refused {
                source: "link",
                cause: text!(more::CauseNoSuchPuzzle { last: COUNT })
            })
        };
        return need::<Dialog>().refuse(refusal);
    };
    need::<Dialog>().close();
    need::<Notices>().clear(Topic::Refusal);
    let puzzles: Puzzles = need();
    puzzles.room.modes.enter(puzzles);
    let sitting = Sitting {
        attempt: Attempt::new(puzzle),
        next,
        ratings: [0; 2],
    };
    puzzles.sitting.set(Some(sitting));
    puzzles
        .room
        .pose(puzzles.snapshot(&sitting.attempt), puzzles.sheet());
}

pub fn share(number: usize) {
    spawn_local(async move {
        let (link, notices) = (
            address::link_to(&link::to_puzzle(number as u64)),
            need::<Notices>(),
        );
        match files::send(&link).await {
            Handed::Copied => notices.say(Topic::News, more::COPIED, None),
            Handed::Refused => notices.show(Topic::News, move || link.clone(), None),
            _ => {}
        }
    });
}

impl Puzzles {
    fn snapshot(self, attempt: &Attempt) -> Snapshot {
        self.room.snapshot(attempt.position(), attempt.moves_made())
    }

    /// Tracked.
    fn sheet(self) -> Option<Sheet> {
        self.sitting.get().map(sheet)
    }

    fn play(self, before: Attempt, direction: Direction) {
        let Self { room, .. } = self;
        let (after, line) = match self.change(|it| it.play(direction)) {
            Some((after, Ok(line))) => (after, line),
            Some((_, Err(Refusal::Blocked))) => return room.refuse(direction),
            _ => return,
        };
        let now = self.snapshot(&after);
        let spoken = match (after.phase, Turn::new(&before.now.board, line[0])) {
            (Phase::Asking | Phase::Finished, Some(turn)) => room.advance(turn, now),
            _ => {
                let spoken = spoken_line(now, &line);
                room.actor.perform(
                    now,
                    0,
                    vec![Take {
                        moves: line,
                        is_better: false,
                    }],
                    Box::new(|| {}),
                );
                spoken
            }
        };
        room.speak(spoken, self.sheet());
    }

    /// Changes the attempt, and stores its result as soon as that is settled.
    fn change<T>(self, change: impl FnOnce(&mut Attempt) -> T) -> Option<(Attempt, T)> {
        let mut sitting = self.sitting.get_untracked()?;
        let was_open = sitting.attempt.first_try.is_none();
        let outcome = change(&mut sitting.attempt);
        if let Some(first_try) = sitting.attempt.first_try.filter(|_| was_open) {
            let rating = || self.room.games.read(Player::path).puzzle_rating();
            let before = rating();
            let grade = if first_try == FirstTry::Found {
                Grade::Alone
            } else {
                Grade::Failed
            };
            self.room
                .keep(Item::Puzzle(sitting.attempt.puzzle.number), grade);
            sitting.ratings = [before, rating()];
        }
        self.sitting.set(Some(sitting));
        Some((sitting.attempt, outcome))
    }
}

impl Mode for Puzzles {
    fn name(&self) -> &'static str {
        MODE
    }

    fn intercept(&self, command: Command) -> bool {
        self.room.actor.stop();
        let Some(Sitting { attempt, next, .. }) = self.sitting.get_untracked() else {
            return false;
        };
        match command {
            Command::Move(direction) => self.play(attempt, direction),
            Command::Undo | Command::Hint => {
                self.change(if command == Command::Hint {
                    Attempt::hint
                } else {
                    Attempt::try_again
                });
                self.room.speak(String::new(), self.sheet());
            }
            Command::Redo if attempt.phase == Phase::Finished => path::go(next),
            _ => return self.room.intercept(command, Some(self.snapshot(&attempt))),
        }
        true
    }

    fn close(&self) {
        self.room.close();
    }

    fn end(&self) {
        self.sitting.set(None);
        self.room.clear();
    }
}

fn arrows(attempt: &Attempt) -> Option<Highlight> {
    let (better, played) = match attempt.phase {
        Phase::Hinted => (attempt.now.solutions().next(), None),
        Phase::Wrong(way) => (None, Some(way)),
        _ => return None,
    };
    Some(Highlight {
        board: attempt.now.board,
        better,
        played,
        reason: None,
    })
}

/// Each move of a line that is being acted out.
fn spoken_line(start: Snapshot, line: &[Move]) -> String {
    let mut position = Position {
        board: start.board,
        score: 0,
    };
    let turns = line.iter().map_while(|&played| {
        let turn = Turn::new(&position.board, played)?;
        position = position.after(played, 1).ok()?;
        Some(speech::turn(&turn, &start))
    });
    sentences(&Vec::from_iter(turns))
}

fn sheet(
    Sitting {
        attempt,
        ratings: [before, after],
        ..
    }: Sitting,
) -> Sheet {
    let Attempt {
        puzzle, now, phase, ..
    } = attempt;
    let tile = speech::cell(now.aim.goal().unwrap_or(now.board.highest()));
    let moves = text!(more::MoveCount { count: now.moves });
    let task = match now.aim {
        Aim::Make(_) => text!(more::PuzzleMake { tile, moves }),
        Aim::KeepCorner => text!(more::PuzzleKeep { tile, moves }),
    };
    let mut sheet = Sheet {
        title: text!(more::PuzzleNumber {
            number: puzzle.number.to_string()
        }),
        text: task.clone(),
        choices: vec![Choice::HINT],
        puzzle: Some(puzzle.number),
        goal: now.aim.goal(),
        left: Some(now.moves),
        ..Sheet::at(phase)
    };
    match (phase, attempt.failure) {
        (Phase::Hinted, _) => {
            let hint = now.solutions().next().map(|way| {
                text!(more::HintIs {
                    direction: way.name()
                })
            });
            sheet.text = sentences(&[task, hint.unwrap_or_default()]);
        }
        (Phase::Wrong(_), Some(failure)) => {
            sheet.choices = vec![Choice::TRY_AGAIN, Choice::HINT];
            sheet.text = match failure {
                Failure::OutOfReach => text!(more::PuzzleOutOfReach { tile }),
                Failure::LeftCorner => text!(more::FaultLeftCorner { tile }),
                Failure::ForcedOut => text!(more::PuzzleForcedOut { tile }),
                Failure::GameOver => more::PUZZLE_GAME_OVER.text(),
            };
        }
        (Phase::Finished, _) => {
            (sheet.verdict, sheet.is_good) = (more::PUZZLE_SOLVED.text(), Some(true));
            // Named sooner, the theme would give the answer away.
            sheet.place = lessons::title(puzzle.theme).text();
            sheet.text = text!(more::PuzzleRatingIs {
                rating: path::with_change(before, after)
            });
            sheet.choices = vec![Choice::NEXT];
        }
        _ => {}
    }
    sheet
}
