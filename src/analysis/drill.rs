//! Playing an ending out, with the figures hidden and each move held against perfect play.

use game::Direction;
use leptos::prelude::*;
use study::analysis::agenda::Problem;
use study::analysis::exact::{Check, Tally};

use super::analyser::Analyser;
use crate::browser::label::live;
use crate::text::{analysis as wording, more, speech, text};

impl Analyser {
    pub fn toggle_drill(self) {
        match self.drill.get() {
            Some(_) => self.read_moves(),
            None => self.begin_drill(),
        }
    }

    /// Hides the figures, and checks each move from here on.
    pub fn begin_drill(self) {
        self.cancel_placing();
        // The goal must not move on when it is made.
        let goal = self.problem().1.goal;
        self.change(|study| study.aim = study.aim.with_goal(goal));
        let depth = self.study.read().lines.depth();
        self.drill_from(depth);
        self.screen.focus();
        self.say(&[self.drill_intro()]);
    }

    /// The same, from a position on the way to the cursor, which is solved if it is not yet.
    pub fn drill_from(self, depth: usize) {
        self.shows_odds.set(false);
        self.drill.set(Some(depth));
        self.keep_drill_in_reach();
        let first = self.drilled().first().map_or(self.problem(), |it| it.0);
        self.odds.change(|it| it.solve(first));
    }

    /// The moves of the ending that is being played out, each with its position.
    pub fn drilled(self) -> Vec<(Problem, Direction)> {
        let (study, from) = (self.study.read(), self.drill.get());
        let played = study.lines.played().skip(from.unwrap_or(usize::MAX));
        let posed = played.map(|(board, step)| ((board, study.target_at(&board)), step.direction));
        posed.collect()
    }

    /// Each is `None` until the solver has answered.
    pub fn checks(self) -> Vec<Option<Check>> {
        let check = |(problem, direction)| self.odds.read(|it| it.exact(problem))?.check(direction);
        self.drilled().into_iter().map(check).collect()
    }

    /// Whether the ending that is being played out is decided.
    pub fn is_drill_over(self) -> bool {
        let study = self.study.read();
        let has_begun = self
            .drill
            .get()
            .is_some_and(|from| study.lines.depth() > from);
        has_begun && study.outcome().is_some()
    }

    pub fn keep_drill_in_reach(self) {
        let depth = self.study.read().lines.depth();
        self.drill
            .update(|from| *from = from.map(|it| it.min(depth)));
    }

    fn drill_intro(self) -> String {
        let tile = speech::cell(self.problem().1.goal);
        text!(more::AnalysisDrillIntro { tile })
    }
}

/// While an ending is played out: how the last move compares with perfect play, and all so far.
pub fn report(analyser: Analyser) -> AnyView {
    let checks = Memo::new(move |_| analyser.checks());
    let last = move || checks.read().last().copied().flatten();
    let verdict = move || match checks.read().is_empty() {
        true => analyser.drill_intro(),
        false => last().map(wording::check).unwrap_or_default(),
    };
    let tally = move || {
        let known = Vec::from_iter(checks.get().into_iter().flatten());
        let tally = (!known.is_empty()).then(|| wording::tally(Tally::of(&known)));
        tally.unwrap_or_default()
    };
    view! {
        <p class="drill" hidden=move || analyser.drill.get().is_none()>
            <b class=live(move || last().map_or("", |it| it.band().name()).to_owned())>{live(verdict)}</b>
            " "
            {live(tally)}
        </p>
    }
    .into_any()
}
