//! Setting up a position. The board in the making is the study's draft, so it survives a reload.

use game::{Board, Cell, Direction, MAX_RANK, Rank, board_code};
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::formats::import::{self, Refusal};
use study::analysis::agenda::Agenda;
use study::analysis::setup::{self, Typed};
use study::analysis::study::{Deadlock, Study};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::analyser::Analyser;
use crate::browser::page;
use crate::shell::mode::Mode;
use crate::shell::notices::{Action, Topic};
use crate::text::{self as first, analysis as wording, causes, more, speech, text};

#[derive(Clone, Copy)]
pub struct Editor {
    /// What a tap puts in a cell. 0 erases.
    pub brush: RwSignal<Rank>,
    typed: StoredValue<Typed>,
    /// The draft before each edit.
    history: StoredValue<Vec<Board>>,
}

impl Editor {
    pub fn new() -> Self {
        Self {
            brush: RwSignal::new(1),
            typed: StoredValue::default(),
            history: StoredValue::default(),
        }
    }

    pub fn reset(self) {
        self.typed.set_value(Typed::default());
        self.history.write_value().clear();
    }

    pub fn is_typing(self) -> bool {
        !self.typed.read_value().is_empty()
    }
}

/// `Row 2, column 3: 128.`
pub fn cell_name(cell: Cell, rank: Rank) -> String {
    text!(first::SpokenCell {
        row: cell.row + 1,
        column: cell.col + 1,
        tile: speech::cell(rank)
    })
}

impl Analyser {
    /// Tracked.
    pub fn is_setting_up(self) -> bool {
        self.study.read().draft.is_some()
    }

    /// Tracked.
    pub fn draft(self) -> Board {
        self.study.with(|it| it.draft.unwrap_or(it.board()))
    }

    pub fn set_up(self) {
        self.cancel_placing();
        self.odds.change(Agenda::cancel);
        self.drill.set(None);
        self.editor.reset();
        self.notices.clear(Topic::Refusal);
        self.change(|study| study.draft = Some(study.board()));
        self.redraw();
        self.put_cursor(Cell::default());
        self.say(&[
            more::ANALYSIS_SET_UP_HELP.text(),
            more::ANALYSIS_SET_UP_KEYS.text(),
        ]);
    }

    /// Analyses the draft, or says why it cannot be.
    pub fn finish_setup(self) {
        // The field may hold a text that was refused, or that a tap on a phone has not committed.
        let field = page::find("#analysis .code input").map(JsCast::unchecked_into);
        let typed = field.map(|it: HtmlInputElement| it.value());
        if typed.is_some_and(|it| it != board_code::write(&self.draft()) && !self.enter_board(&it))
        {
            return;
        }
        let fresh = Study::of_board(self.draft());
        match fresh.deadlock() {
            Some(it) => self
                .notices
                .say(Topic::Refusal, wording::deadlock(it), None),
            None => self.leave_setup(Some(fresh)),
        }
    }

    /// Drops the draft, and goes back to the analysis if there was one.
    pub fn cancel_setup(self) {
        if self.study.read().deadlock() != Some(Deadlock::NoTiles) {
            return self.leave_setup(None);
        }
        let blank = self.study.get();
        self.with_recent(|it, player| it.delete(player, &blank));
        self.close();
    }

    /// Escape keeps the draft if it can be analysed, since it may have taken twenty taps.
    pub fn escape_setup(self) {
        let fresh = Study::of_board(self.draft());
        match fresh.deadlock() {
            Some(_) if self.study.read().deadlock() == Some(Deadlock::NoTiles) => self.close(),
            Some(_) => self.leave_setup(None),
            None => self.leave_setup(Some(fresh)),
        }
    }

    fn leave_setup(self, fresh: Option<Study>) {
        self.change(|study| {
            study.draft = None;
            study.has_work &= study.lines.root().board.highest() > 0;
        });
        let old = self.study.get();
        let Some(mut fresh) = fresh.filter(|it| it.board() != old.board()) else {
            return self.show_study(old);
        };
        // A position that was only touched up keeps its goal and its lock.
        let keeps_lock = (old.aim.lock).is_some_and(|lock| lock <= fresh.board().highest());
        let keeps_aim = keeps_lock && old.lines.rules() == fresh.lines.rules();
        if keeps_aim {
            fresh.aim = old.aim;
        }
        fresh.has_work = true;
        self.open(fresh, keeps_aim);
    }

    /// A change to the whole board.
    pub fn edit(self, change: impl FnOnce(&Board) -> Board) {
        self.editor.typed.set_value(Typed::default());
        self.redraft(change(&self.draft()));
        self.say(&[speech::reading(&self.snapshot(), None)]);
    }

    /// Takes whatever Import would, and says whether that was a board.
    pub fn enter_board(self, text: &str) -> bool {
        let read = import::board(text, Some(self.draft().size()));
        match read.clone() {
            Ok(board) => self.edit(|_| board),
            Err(refusal) => {
                let action = match refusal {
                    Refusal::SlipOrCode(_, code) => {
                        Some(Action::new(more::READ_AS_CODE, move || self.edit(|_| code)))
                    }
                    _ => None,
                };
                let message = move || {
                    let (source, cause) = ("text", causes::import(&refusal));
                    text!(more::Refused { source, cause })
                };
                self.notices.show(Topic::Refusal, message, action);
            }
        }
        read.is_ok()
    }

    /// A tap puts the chosen value in a cell, or takes it out again.
    pub fn paint(self, cell: Cell) {
        let brush = self.editor.brush.get();
        self.put_cursor(cell);
        self.set_cell(if self.draft().get(cell) == brush {
            0
        } else {
            brush
        });
    }

    /// At the cursor, like the two below.
    pub fn type_digit(self, digit: char) {
        let rank = self.editor.typed.write_value().push(digit);
        if let Some(rank) = rank {
            self.set_cell(rank);
            self.focus_cursor();
        }
    }

    pub fn raise_cell(self, by: i8) {
        let (cell, board) = (self.cursor.get().cell, self.draft());
        self.put_cursor(cell);
        self.set_cell(board.get(cell).saturating_add_signed(by).min(MAX_RANK));
    }

    pub fn empty_cell(self) {
        self.raise_cell(i8::MIN);
    }

    fn set_cell(self, rank: Rank) {
        let (cell, mut board) = (self.cursor.get().cell, self.draft());
        board.set(cell, rank);
        self.redraft(board);
        self.say(&[cell_name(cell, rank)]);
    }

    pub fn undo_edit(self) {
        let earlier = self.editor.history.write_value().pop();
        match earlier {
            Some(board) => {
                self.editor.typed.set_value(Typed::default());
                self.show_draft(board);
                self.say(&[speech::reading(&self.snapshot(), None)]);
            }
            None => self.say(&[first::NOTHING_TO_UNDO.text()]),
        }
    }

    fn redraft(self, board: Board) {
        self.notices.clear(Topic::Refusal);
        if board != self.draft() {
            self.editor.history.write_value().push(self.draft());
            self.show_draft(board);
        }
    }

    fn show_draft(self, board: Board) {
        if !board.size().contains(self.cursor.get().cell) {
            self.cursor.write().cell = Cell::default();
        }
        self.change(|study| (study.draft, study.has_work) = (Some(board), true));
        self.redraw();
    }

    pub fn move_cursor(self, direction: Direction) {
        let size = self.draft().size();
        self.put_cursor(setup::neighbour(self.cursor.get().cell, direction, size));
    }

    pub fn advance_cursor(self) {
        self.put_cursor(setup::following(
            self.cursor.get().cell,
            self.draft().size(),
        ));
    }

    fn put_cursor(self, cell: Cell) {
        self.editor.typed.set_value(Typed::default());
        self.cursor.write().cell = cell;
        self.focus_cursor();
    }

    /// Once the cells have been drawn.
    pub fn focus_cursor(self) {
        spawn_local(async { page::focus("#board .cell-buttons [tabindex='0']") });
    }
}
