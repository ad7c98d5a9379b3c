//! Choosing the new tile of a move that has slid.

use game::{Direction, Spawn};
use leptos::prelude::*;
use study::analysis::rules::Slide;
use study::analysis::spawns;

use super::analyser::Analyser;
use super::moves::{Spawning, roll};
use crate::browser::page;
use crate::text::{self as first, analysis as wording, more, speech, text};

#[derive(Clone, PartialEq, Eq)]
pub struct Placing {
    pub slide: Slide,
    /// It is the move that led to the cursor, and is getting another tile.
    pub is_last: bool,
}

impl Analyser {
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

    pub fn begin_placing(self, slide: Slide, is_last: bool) {
        let (screen, before) = (self.screen, self.snapshot());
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
    pub fn move_among_spawns(self, direction: Direction) {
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
            self.screen.focus();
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
}
