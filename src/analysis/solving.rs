//! Solve, with its goal and its lock.

use game::Rank;
use leptos::prelude::*;
use leptos::task::spawn_local;
use study::analysis::agenda::Agenda;
use study::analysis::budget;
use study::analysis::comparison::Comparison;
use study::analysis::rules::Rules;
use study::analysis::study::Study;
use study::analysis::target::{Aim, LEAST_GOAL, LEAST_LOCK, Target};

use super::analyser::Analyser;
use super::widgets::{choice, section};
use crate::browser::label::live;
use crate::browser::page;
use crate::shell::notices::Topic;
use crate::shell::widgets::Segments;
use crate::text::{analysis as wording, intl, more, sentences, speech, text};

/// 131072, the largest tile of a 4x4 game. A link or a code can name a larger one.
pub const LARGEST_LISTED: Rank = 17;
/// 32. An offer of less is all but certain.
const WORTHWHILE_GOAL: Rank = 5;

impl Analyser {
    pub fn solve(self) {
        self.notices.clear(Topic::Refusal);
        let deadlock = self.study.read().deadlock();
        match deadlock {
            Some(it) => self
                .notices
                .say(Topic::Refusal, wording::deadlock(it), None),
            None => self.odds.change(|it| it.solve(self.problem())),
        }
    }

    fn set_aim(self, change: impl FnOnce(Aim) -> Aim) {
        self.cancel_placing();
        self.odds.change(Agenda::cancel);
        self.drill.set(None);
        self.notices.clear(Topic::Refusal);
        self.change(|study| (study.aim, study.has_work) = (change(study.aim), true));
    }

    fn take_offer(self, offer: Target) {
        self.set_aim(|_| Aim::new(offer.goal, offer.lock));
        self.solve();
    }

    fn set_rules(self, rules: Rules) {
        let fresh = self
            .study
            .with(|it| Study::new(it.lines.position(), rules, it.aim));
        self.open(fresh, true);
    }
}

/// What the chances are of and how sure they are, Solve, and what follows from it.
pub fn heading(analyser: Analyser, comparison: Memo<Comparison>) -> AnyView {
    let odds = analyser.odds;
    let is_solving = move || odds.read(Agenda::progress).is_some();
    let share_valued = move || {
        let progress = odds.read(Agenda::progress).filter(|it| it.valued > 0)?;
        Some(progress.valued as f64 / progress.listed as f64)
    };
    let basis = move || {
        let is_waiting = analyser.outlook().is_none() && !odds.read(Agenda::has_failed);
        match (odds.read(Agenda::progress), share_valued()) {
            (_, Some(share)) => text!(more::AnalysisValuing {
                percent: intl::percent(share, 0)
            }),
            (Some(progress), None) => text!(more::AnalysisListing {
                count: progress.listed
            }),
            _ if is_waiting && !comparison.read().is_exact => more::ANALYSIS_THINKING.text(),
            _ if analyser.study.read().deadlock().is_some() => String::new(),
            _ => wording::basis(&comparison.read()).text(),
        }
    };
    let solve_label = move || match is_solving() {
        true => more::CANCEL.text(),
        false => more::ANALYSIS_SOLVE.text(),
    };
    let solve_classes = move || match is_solving() || comparison.read().is_exact {
        true => "solve".to_owned(),
        false => "solve primary".to_owned(),
    };
    let may_fit = Memo::new(move |_| {
        let (board, target) = analyser.problem();
        budget::may_fit(&board, target)
    });
    let is_hidden = move || !may_fit.get() && !is_solving();
    // The second half of a double tap would cancel what the first began.
    let press = move |event: web_sys::MouseEvent| match is_solving() {
        true if event.detail() > 1 => {}
        true => odds.change(Agenda::cancel),
        false => analyser.solve(),
    };
    view! {
        <div class="row heading">
            <div>
                <h3>{live(move || wording::heading(comparison.read().target))}</h3>
                <small>{live(basis)}</small>
            </div>
            <button class=live(solve_classes) hidden=is_hidden on:click=press>{live(solve_label)}</button>
            <Show when=is_solving>
                <progress aria-label=more::ANALYSIS_SOLVE.text() value=move || share_valued().map(|it| format!("{it:.2}")) />
            </Show>
        </div>
    }
    .into_any()
}

/// Says how Solve ended. What proves too large gives way to a smaller question.
pub fn follow_answers(analyser: Analyser) {
    Effect::new(move || match analyser.odds.take_answer() {
        // It would cut off the task of an ending.
        Some((_, true)) if analyser.drill.get_untracked().is_some() => {}
        Some((_, true)) => untrack(|| analyser.say(&[more::ANALYSIS_SOLVED.text()])),
        Some((target, false)) => untrack(|| {
            let smaller = budget::smaller(&analyser.problem().0, target);
            if let Some(smaller) = smaller {
                analyser.take_offer(smaller);
            }
            let message = move || {
                let instead = smaller.map(wording::offer).map(wording::as_sentence);
                sentences(&[more::ANALYSIS_TOO_LARGE.text(), instead.unwrap_or_default()])
            };
            analyser.notices.show(Topic::Refusal, message, None);
        }),
        None => {}
    });
}

/// The one next step: a goal and a lock that can be solved, or playing out what has been.
pub fn next_step(analyser: Analyser, comparison: Memo<Comparison>) -> AnyView {
    let problem = Memo::new(move |_| analyser.problem());
    let is_exact = Memo::new(move |_| comparison.read().is_exact);
    let offer = Memo::new(move |_| {
        let (board, target) = problem.get();
        let is_busy = analyser.placing.read().is_some() || analyser.drill.get().is_some();
        if is_busy || is_exact.get() || budget::fits(&board, target) {
            return None;
        }
        budget::offer(&board, target.rules).filter(|it| it.goal >= WORTHWHILE_GOAL)
    });
    let can_drill = move || {
        analyser.drill.get().is_some() || is_exact.get() && comparison.read().best.is_some()
    };
    let drill_label = move || match analyser.drill.get() {
        Some(_) => more::ANALYSIS_SHOW_FIGURES.text(),
        None => more::ANALYSIS_PLAY_OUT.text(),
    };
    let take = move |_| {
        if let Some(offer) = offer.get() {
            analyser.take_offer(offer);
        }
        spawn_local(async { page::focus("#analysis .solve") });
    };
    view! {
        <button class="full" hidden=move || offer.get().is_none() on:click=take>
            {live(move || offer.get().map(wording::offer).unwrap_or_default())}
        </button>
        <button class="full play-out" hidden=move || !can_drill() on:click=move |_| analyser.toggle_drill()>
            {live(drill_label)}
        </button>
    }
    .into_any()
}

pub fn goal_and_lock(analyser: Analyser) -> AnyView {
    let target = Memo::new(move |_| analyser.problem().1);
    let largest = Memo::new(move |_| {
        let Target { goal, lock, .. } = target.get();
        LARGEST_LISTED.max(lock.unwrap_or(goal))
    });
    let tiles =
        move |least| Vec::from_iter((least..=largest.get()).map(|it| (it, speech::cell(it))));
    let goal = choice(
        more::ANALYSIS_GOAL,
        move || tiles(LEAST_GOAL),
        move || target.get().goal,
        move |goal| analyser.set_aim(|aim| aim.with_goal(goal)),
    );
    let lock = choice(
        more::ANALYSIS_LOCK,
        move || [vec![(0, more::ANALYSIS_NO_LOCK.text())], tiles(LEAST_LOCK)].concat(),
        move || target.get().lock.unwrap_or(0),
        move |lock| analyser.set_aim(|aim| aim.with_lock((lock > 0).then_some(lock))),
    );
    const RULES: [Rules; 2] = [Rules::Formation, Rules::Usual];
    let could_be_formation = move || Rules::of(&analyser.problem().0) == Rules::Formation;
    let content = view! {
        <div class="row wide">{goal}{lock}</div>
        <Show when=could_be_formation>
            <Segments
                legend=more::ANALYSIS_LARGE_TILES
                labels=vec![more::ANALYSIS_NEVER_MERGE.text(), more::ANALYSIS_MERGE.text()]
                chosen=Signal::derive(move || RULES.iter().position(|&it| it == target.get().rules))
                choose=move |index: usize| analyser.set_rules(RULES[index])
            />
        </Show>
        <p class="aside">{more::ANALYSIS_LOCK_HELP.text()}</p>
    };
    section(|| more::ANALYSIS_GOAL_AND_LOCK.text(), content.into_any())
}
