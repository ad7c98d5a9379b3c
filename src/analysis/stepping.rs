//! Going along a line, and from one line to another.

use leptos::prelude::*;
use study::analysis::lines::NodeId;

use super::analyser::Analyser;
use crate::board::Way;
use crate::shell::notices::{Action, Topic};
use crate::text::{self as first, analysis as wording, more, speech, text};

impl Analyser {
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
        self.notices
            .say(Topic::News, more::ANALYSIS_LINE_DELETED, undo);
    }

    fn arrive(self) {
        self.queued.write().clear();
        self.keep_drill_in_reach();
        self.redraw();
        let number = self.study.read().moves();
        let place = wording::as_sentence(text!(more::AnalysisMoveNumber { number }));
        self.say(&[place, speech::reading(&self.snapshot(), None)]);
    }
}
