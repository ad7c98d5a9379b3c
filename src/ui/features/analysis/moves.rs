//! Trying moves: their new tiles, and stepping through the lines.

use leptos::prelude::*;

use super::analyser::Analyser;
use super::odds::{Problem, Wishes};
use crate::analysis::comparison::Comparison;
use crate::analysis::exact::Check;
use crate::analysis::lines::{MAX_MOVES, NodeId, Step, StepError};
use crate::analysis::rules::Slide;
use crate::analysis::spawns::{self, SpawnMap};
use crate::browser::{clock, page};
use crate::game::{Board, Direction, Spawn, Turn};
use crate::text::analysis::{self as wording, MoveText};
use crate::text::{self as first, more, speech, text};
use crate::ui::board::{self, Way};
use crate::ui::notices::{Action, Topic};

/// Where the new tile after a move comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spawning {
    Random,
    Worst,
    ByHand,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Placing {
    pub slide: Slide,
    /// It is the move that led to the cursor, and is getting another tile.
    pub is_last: bool,
}

impl Analyser {
    /// The position at the cursor. Tracked, like the other readers.
    pub fn problem(self) -> Problem {
        self.study.with(|it| (it.board(), it.target()))
    }

    pub fn comparison(self) -> Comparison {
        let problem @ (board, target) = self.problem();
        let outlook = self.odds.outlook(problem);
        Comparison::new(&board, target, self.odds.exact(problem), outlook.as_ref())
    }

    pub fn map(self, slid: Board) -> Option<SpawnMap> {
        self.odds.map((slid, self.study.read().target_at(&slid)))
    }

    /// The moves of the ending that is being played out, each with its position.
    fn drilled(self) -> Vec<(Problem, Direction)> {
        let (study, from) = (self.study.read(), self.drill.get());
        let played = study.lines.played().skip(from.unwrap_or(usize::MAX));
        let posed = played.map(|(board, step)| ((board, study.target_at(&board)), step.direction));
        posed.collect()
    }

    /// Each is `None` until the solver has answered.
    pub fn checks(self) -> Vec<Option<Check>> {
        let check = |(problem, direction)| self.odds.exact(problem)?.check(direction);
        self.drilled().into_iter().map(check).collect()
    }

    /// `None` while a position is being set up.
    pub fn wishes(self) -> Option<Wishes> {
        let placing = self.placing.get().filter(|_| self.shows_odds.get());
        let slide = self.next_queued().or(placing.map(|it| it.slide));
        let drilled = self.drilled().into_iter().map(|(problem, _)| problem);
        let study = self.study.read();
        study.draft.is_none().then(|| Wishes {
            positions: [self.problem()].into_iter().chain(drilled).collect(),
            slid: slide.map(|it| (it.board, study.target_at(&it.board))),
        })
    }

    /// Whether the ending that is being played out is decided.
    fn is_drill_over(self) -> bool {
        let study = self.study.read();
        let has_begun = self
            .drill
            .get()
            .is_some_and(|from| study.lines.depth() > from);
        has_begun && study.outcome().is_some()
    }

    fn slide(self, direction: Direction) -> Option<Slide> {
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
        self.needs.screen.mark(|marks| {
            (marks.nudge, marks.nudges) = (Some(direction), marks.nudges.wrapping_add(1));
        });
        let direction = direction.name();
        self.needs
            .announcer
            .say_refusal(match self.is_drill_over() {
                true => wording::ending(&self.study.read()),
                false => text!(first::NothingMoves { direction }),
            });
    }

    fn play(self, slide: Slide, spawn: Spawn) {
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

    fn report(self, error: StepError) {
        self.redraw();
        if error == StepError::Full {
            let message = || text!(more::AnalysisFull { most: MAX_MOVES });
            self.needs.notices.show(Topic::Refusal, message, None);
        }
    }

    fn show_turn(self, turn: Turn, way: Way) {
        self.needs.notices.clear(Topic::Refusal);
        self.needs.screen.play(board::Step {
            turn,
            way,
            after: self.snapshot(),
            is_live: false,
        });
    }

    fn say_turn(self, turn: &Turn) {
        let check = self.checks().pop().flatten().map(wording::check);
        self.needs.announcer.say_turn(first::sentences(&[
            check.unwrap_or_default(),
            speech::turn(turn, &self.snapshot()),
            wording::ending(&self.study.read()),
        ]));
    }

    pub fn choose_spawning(self, spawning: Spawning) {
        self.spawning.set(spawning);
        self.queued.write().clear();
        if let Some(Placing { slide, is_last }) = self.placing.get()
            && !is_last
            && spawning != Spawning::ByHand
        {
            self.cancel_placing();
            self.push(slide.direction);
        }
    }

    fn begin_placing(self, slide: Slide, is_last: bool) {
        let (screen, before) = (self.needs.screen, self.snapshot());
        if let Some(&(first, _)) = spawns::all(&slide.board).first() {
            self.cursor.set(first);
        }
        let motions = slide.motions.clone();
        self.placing.set(Some(Placing { slide, is_last }));
        match is_last {
            true => self.redraw(),
            false => screen.slide(before, &motions, self.snapshot()),
        }
        self.focus_cursor();
        self.say(&[more::ANALYSIS_PLACE_TILE.text()]);
    }

    /// Left and right go through the empty cells, and up and down change between the 2 and the 4.
    fn move_among_spawns(self, direction: Direction) {
        let (cells, now) = (self.snapshot().board, self.cursor.get());
        let cells: Vec<_> = cells.empty_cells().collect();
        let index = cells.iter().position(|&it| it == now.cell).unwrap_or(0);
        let along = |steps| cells.iter().cycle().nth(index + steps).copied();
        let (cell, four) = match direction {
            Direction::Up | Direction::Down => (along(0), direction == Direction::Down),
            Direction::Left => (along(cells.len().saturating_sub(1)), now.four),
            Direction::Right => (along(1), now.four),
        };
        if let Some(cell) = cell {
            self.cursor.set(Spawn { cell, four });
            self.focus_cursor();
        }
    }

    pub fn place(self, spawn: Spawn) {
        match self.placing.get() {
            Some(Placing {
                slide,
                is_last: false,
            }) => self.play(slide, spawn),
            Some(_) => self.respawn(spawn),
            None => {}
        }
    }

    /// Says whether a move was waiting.
    pub fn stop_placing(self) -> bool {
        let Some(Placing { is_last, .. }) = self.placing.get_untracked() else {
            return false;
        };
        if page::find(".spawns:focus-within, .placing:focus-within").is_some() {
            self.needs.screen.focus();
        }
        self.placing.set(None);
        // Moves that are placed by hand keep their figures, until those are turned off.
        if is_last || self.spawning.get_untracked() != Spawning::ByHand {
            self.shows_odds.set(false);
        }
        true
    }

    /// Drops the moves that wait for a tile, and says whether there were any.
    pub fn cancel_placing(self) -> bool {
        let was_queued = !std::mem::take(&mut *self.queued.write()).is_empty();
        let was_placing = self.stop_placing();
        if was_placing {
            self.redraw();
        }
        was_queued || was_placing
    }

    /// Shows what each new tile would do: after the last move, or at the root after the best one.
    pub fn toggle_odds(self) {
        let is_shown = self.shows_odds.get();
        if let Some(Placing { is_last, .. }) = self.placing.get() {
            if is_shown && (is_last || self.spawning.get() != Spawning::ByHand) {
                self.cancel_placing();
            }
            return self.shows_odds.set(!is_shown);
        }
        let (board, target) = self.problem();
        let last = self.study.read().lines.last().map(|(slide, _)| slide);
        let best = self.comparison().best.and_then(|best| self.slide(best));
        let next = best.or_else(|| target.rules.slides(&board).next());
        let is_last = last.is_some();
        if let Some(slide) = last.or(next) {
            self.cancel_placing();
            self.shows_odds.set(true);
            self.begin_placing(slide, is_last);
        }
    }

    /// Gives the last move another tile than it has.
    pub fn roll_again(self) {
        self.queued.write().clear();
        if let Some(Placing {
            slide,
            is_last: false,
        }) = self.placing.get()
        {
            if let Some(spawn) = roll(&slide.board) {
                self.play(slide, spawn);
            }
        } else if let Some((slide, old)) = self.study.with(|it| it.lines.last())
            && let Some(spawn) = std::iter::from_fn(|| roll(&slide.board)).find(|&it| it != old)
        {
            self.respawn(spawn);
        }
    }

    fn respawn(self, spawn: Spawn) {
        let changed = self.change(|study| {
            study.has_work = true;
            study.lines.respawn(spawn)
        });
        if let Err(error) = changed {
            return self.report(error);
        }
        self.redraw();
        let tile = text!(first::NewTile {
            tile: speech::cell(spawn.rank()),
            row: spawn.cell.row + 1,
            column: spawn.cell.col + 1
        });
        self.say(&[tile, wording::ending(&self.study.read())]);
    }

    pub fn step_back(self) {
        if self.cancel_placing() {
            return;
        }
        let Some(turn) = self.change(|study| study.lines.back()) else {
            return self.say(&[more::ANALYSIS_AT_START.text()]);
        };
        self.keep_drill_in_reach();
        let direction = turn.direction.name();
        self.say(&[text!(more::BeforeMove { direction })]);
        self.show_turn(turn, Way::Back);
    }

    pub fn step_forward(self) {
        self.cancel_placing();
        let Some(turn) = self.change(|study| study.lines.forward()) else {
            return self.say(&[more::ANALYSIS_AT_END.text()]);
        };
        self.say_turn(&turn);
        self.show_turn(turn, Way::Forward);
    }

    /// To the start of the line, or of the ending that is being played out.
    pub fn go_to_start(self) {
        self.seek(self.drill.get().unwrap_or(0));
    }

    pub fn seek(self, depth: usize) {
        self.change(|study| study.lines.seek(depth));
        self.arrive();
    }

    pub fn visit(self, end: NodeId) {
        self.change(|study| study.lines.visit(end));
        self.arrive();
    }

    pub fn delete_line(self, end: NodeId) {
        let before = self.study.get();
        self.change(|study| study.lines.delete(end));
        self.arrive();
        let after = self.study.get();
        // Later moves would be lost with it.
        let restore = move || {
            if self.is_open() && self.study.read().lines.steps().eq(after.lines.steps()) {
                self.change(|study| study.lines = before.lines.clone());
                self.arrive();
            }
        };
        let undo = Some(Action::new(first::UNDO, restore));
        (self.needs.notices).say(Topic::News, more::ANALYSIS_LINE_DELETED, undo);
    }

    fn arrive(self) {
        self.queued.write().clear();
        self.keep_drill_in_reach();
        self.redraw();
        let number = self.study.read().moves();
        let place = wording::as_sentence(text!(more::AnalysisMoveNumber { number }));
        self.say(&[place, speech::reading(&self.snapshot(), None)]);
    }

    fn keep_drill_in_reach(self) {
        let depth = self.study.read().lines.depth();
        self.drill
            .update(|from| *from = from.map(|it| it.min(depth)));
    }

    /// Speaks the figures of the four moves, the best first.
    pub fn read_moves(self) {
        self.drill.set(None);
        let (comparison, outlook) = (self.comparison(), self.odds.outlook(self.problem()));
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

fn roll(slid: &Board) -> Option<Spawn> {
    let seed = getrandom::u64().unwrap_or_else(|_| clock::steady_millis().to_bits());
    Spawn::draw(seed, 0, slid)
}
