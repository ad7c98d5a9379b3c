//! Trying moves, and the figures that go with them.

use coach::tutor::Outlook;
use game::{Board, Direction, Spawn, Turn};
use leptos::prelude::*;
use study::analysis::agenda::{Problem, Wanted};
use study::analysis::comparison::Comparison;
use study::analysis::lines::{MAX_MOVES, Step, StepError};
use study::analysis::rules::Slide;
use study::analysis::spawns::SpawnMap;

use super::analyser::Analyser;
use crate::board::{self, Way};
use crate::browser::clock;
use crate::shell::notices::Topic;
use crate::text::analysis::{self as wording, MoveText};
use crate::text::{self as first, more, speech, text};

/// Where the new tile after a move comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spawning {
    Random,
    Worst,
    ByHand,
}

impl Analyser {
    /// The position at the cursor. Tracked, like the other readers.
    pub fn problem(self) -> Problem {
        self.study.with(|it| (it.board(), it.target()))
    }

    pub fn outlook(self) -> Option<Outlook> {
        self.odds.read(|it| it.outlook(self.problem()))
    }

    pub fn comparison(self) -> Comparison {
        let problem @ (board, target) = self.problem();
        let exact = self.odds.read(|it| it.exact(problem));
        Comparison::new(&board, target, exact, self.outlook().as_ref())
    }

    pub fn map(self, slid: Board) -> Option<SpawnMap> {
        let target = self.study.read().target_at(&slid);
        self.odds.read(|it| it.map((slid, target)))
    }

    /// `None` while a position is being set up.
    pub fn wanted(self) -> Option<Wanted> {
        let placing = self.placing.get().filter(|_| self.shows_odds.get());
        let slide = self.next_queued().or(placing.map(|it| it.slide));
        let drilled = self.drilled().into_iter().map(|(problem, _)| problem);
        let study = self.study.read();
        study.draft.is_none().then(|| Wanted {
            positions: [self.problem()].into_iter().chain(drilled).collect(),
            slid: slide.map(|it| (it.board, study.target_at(&it.board))),
        })
    }

    pub fn slide(self, direction: Direction) -> Option<Slide> {
        if self.is_drill_over() {
            return None;
        }
        (self.study).with(|it| it.lines.rules().slide(&it.board(), direction))
    }

    fn next_queued(self) -> Option<Slide> {
        self.slide(*self.queued.read().front()?)
    }

    /// An arrow key, a swipe, or a press on one of the four moves.
    pub fn push(self, direction: Direction) {
        if self.placing.read().is_some() {
            return self.move_among_spawns(direction);
        } else if self.spawning.get() == Spawning::Worst {
            return self.queued.write().push_back(direction);
        }
        let Some(slide) = self.slide(direction) else {
            return self.refuse(direction);
        };
        if self.spawning.get() == Spawning::ByHand {
            return self.begin_placing(slide, false);
        }
        // Played out again, an ending gets other tiles. Otherwise a move leads where it led before.
        let known = self.study.read().lines.known_spawn(direction);
        let known = known.filter(|_| self.drill.get().is_none());
        if let Some(spawn) = known.or_else(|| roll(&slide.board)) {
            self.play(slide, spawn);
        }
    }

    /// Plays each queued move once its worst tile is known.
    pub fn follow_queue(self) {
        Effect::new(move || {
            while let Some(direction) = self.queued.with(|it| it.front().copied()) {
                let slide = self.slide(direction);
                let map = slide.as_ref().map(|it| self.map(it.board));
                match (slide, map.flatten()) {
                    (Some(_), None) => break,
                    (Some(slide), Some(map)) => untrack(|| self.play(slide, map.worst)),
                    (None, _) => untrack(|| self.refuse(direction)),
                }
                self.queued.write().pop_front();
            }
        });
    }

    fn refuse(self, direction: Direction) {
        self.screen.nudge(direction);
        let direction = direction.name();
        self.announcer.say_refusal(match self.is_drill_over() {
            true => wording::ending(&self.study.read()),
            false => text!(first::NothingMoves { direction }),
        });
    }

    pub fn play(self, slide: Slide, spawn: Spawn) {
        let direction = slide.direction;
        let was_placing = self.placing.read().is_some();
        let played = self.change(|study| {
            study.has_work = true;
            study.lines.play(Step { direction, spawn })
        });
        match played {
            Ok(()) if was_placing => self.redraw(),
            Ok(()) => self.show_turn(slide.clone().turn(spawn), Way::Forward),
            Err(error) => return self.report(error),
        }
        self.say_turn(&slide.turn(spawn));
    }

    pub fn report(self, error: StepError) {
        self.redraw();
        if error == StepError::Full {
            let message = || text!(more::AnalysisFull { most: MAX_MOVES });
            self.notices.show(Topic::Refusal, message, None);
        }
    }

    pub fn show_turn(self, turn: Turn, way: Way) {
        self.notices.clear(Topic::Refusal);
        self.screen.play(board::Step {
            turn,
            way,
            after: self.snapshot(),
            is_live: false,
        });
    }

    pub fn say_turn(self, turn: &Turn) {
        let check = self.checks().pop().flatten().map(wording::check);
        self.announcer.say_turn(first::sentences(&[
            check.unwrap_or_default(),
            speech::turn(turn, &self.snapshot()),
            wording::ending(&self.study.read()),
        ]));
    }

    /// Speaks the figures of the four moves, the best first.
    pub fn read_moves(self) {
        self.drill.set(None);
        let (comparison, outlook) = (self.comparison(), self.outlook());
        let mut ways = Direction::ALL;
        ways.sort_by_key(|&way| comparison.best != Some(way));
        let title = [
            wording::heading(comparison.target),
            wording::basis(&comparison).text(),
        ];
        let moves = ways.map(|way| MoveText::new(&comparison, outlook.as_ref(), way).spoken(way));
        self.say(&[&title.map(wording::as_sentence)[..], &moves].concat());
    }
}

/// A tile by the game's odds, but from no game's seed.
pub fn roll(slid: &Board) -> Option<Spawn> {
    let seed = getrandom::u64().unwrap_or_else(|_| clock::steady_millis().to_bits());
    Spawn::draw(seed, 0, slid)
}
