//! An exercise's part of the panel: where the player is, what is asked or answered, and what next.

use game::{Rank, tile_value};
use leptos::prelude::*;
use leptos::task::spawn_local;
use study::practice::exercise::Phase;

use crate::browser::label::{Icon, live};
use crate::browser::page;
use crate::input::Command;
use crate::learn::puzzle;
use crate::shell::Controller;
use crate::shell::context::{add_to_panel, need};
use crate::shell::mode::Modes;
use crate::shell::widgets::button;
use crate::text::{Label, more, speech, text};

/// All that the dock shows.
#[derive(Clone, Default, PartialEq)]
pub struct Sheet {
    pub title: String,
    /// A few words beside the title.
    pub place: String,
    pub phase: &'static str,
    /// `Left: correct.`, or nothing while a question is open.
    pub verdict: String,
    pub is_good: Option<bool>,
    pub text: String,
    pub choices: Vec<Choice>,
    /// For bots, as `docs/page.md` says.
    pub puzzle: Option<usize>,
    pub stage: Option<&'static str>,
    pub goal: Option<Rank>,
    pub left: Option<u8>,
}

impl Sheet {
    /// With the verdict on the move that the phase names.
    pub fn at(phase: Phase) -> Self {
        let (phase, answer) = match phase {
            Phase::Asking => ("asking", None),
            Phase::Hinted => ("hinted", None),
            Phase::Wrong(way) => ("wrong", Some((way, false))),
            Phase::Right(way) => ("right", Some((way, true))),
            Phase::Finished => ("finished", None),
        };
        let verdict =
            answer.map(
                |(way, is_right)| match (speech::direction(way).text(), is_right) {
                    (direction, true) => text!(more::AnswerRight { direction }),
                    (direction, false) => text!(more::AnswerWrong { direction }),
                },
            );
        Self {
            phase,
            verdict: verdict.unwrap_or_default(),
            is_good: answer.map(|it| it.1),
            ..Self::default()
        }
    }
}

/// A button under the text.
#[derive(Clone, Copy)]
pub struct Choice {
    class: &'static str,
    icon: &'static str,
    label: Label,
    press: fn(),
}

impl Choice {
    pub const HINT: Self = Self {
        icon: "#hint",
        ..Self::other(more::SHOW_THE_MOVE, || {
            // The move that it shows is to be made on the board.
            page::focus("#board");
            need::<Controller>().run(Command::Hint);
        })
    };
    pub const TRY_AGAIN: Self = Self {
        icon: "#undo",
        ..Self::main(more::TRY_AGAIN, || need::<Controller>().run(Command::Undo))
    };
    pub const NEXT: Self = Self::main(more::EXERCISE_NEXT, || {
        need::<Controller>().run(Command::Redo)
    });

    /// It gets the focus, so that Enter presses it.
    pub const fn main(label: Label, press: fn()) -> Self {
        Self {
            class: "primary",
            ..Self::other(label, press)
        }
    }

    pub const fn other(label: Label, press: fn()) -> Self {
        Self {
            class: "",
            icon: "",
            label,
            press,
        }
    }
}

impl PartialEq for Choice {
    fn eq(&self, other: &Self) -> bool {
        (self.class, self.label) == (other.class, other.label)
    }
}

/// Shows a dock for as long as there is a sheet.
pub fn add_dock(sheet: Box<dyn Fn() -> Option<Sheet> + Send + Sync>) {
    let sheet = Memo::new(move |_| sheet());
    let is_open = Memo::new(move |_| sheet.read().is_some());
    add_to_panel(move || (move || is_open.get().then(|| untrack(|| dock(sheet)))).into_any());
}

fn dock(sheet: Memo<Option<Sheet>>) -> impl IntoView {
    let sheet = Memo::new(move |_| sheet.get().unwrap_or_default());
    let words = move |part: fn(&Sheet) -> &str| live(move || part(&sheet.read()).to_owned());
    let fact = move |part: fn(&Sheet) -> Option<String>| move || part(&sheet.read());
    let sign = move || {
        sheet
            .read()
            .is_good
            .map(|it| view! { <Icon name=if it { "#check" } else { "#close" } /> })
    };
    let share = move || {
        let number = Memo::new(move |_| sheet.read().puzzle);
        move || {
            number.get().map(|it| {
                button("bare quiet", "#share", more::SHARE, move || {
                    puzzle::share(it)
                })
            })
        }
    };
    let choices = Memo::new(move |_| sheet.read().choices.clone());
    Effect::new(move || {
        choices.track();
        // On the way on if there is one, so that Enter takes it, and otherwise on the board.
        spawn_local(async {
            page::focus(page::find(".exercise .primary").map_or("#board", |_| ".exercise .primary"))
        });
    });
    view! {
        <section
            id="exercise"
            class="dock exercise"
            aria-labelledby="exercise-title"
            data-phase=words(|it| it.phase)
            data-puzzle=fact(|it| Some(it.puzzle?.to_string()))
            data-stage=fact(|it| Some(it.stage?.to_owned()))
            data-goal=fact(|it| Some(tile_value(it.goal?).to_string()))
            data-left=fact(|it| Some(it.left?.to_string()))
        >
            <div class="row">
                <h2 id="exercise-title">{words(|it| &it.title)}" "<small>{words(|it| &it.place)}</small></h2>
                {share()}
                {button("bare quiet", "#close", more::CLOSE, || need::<Modes>().close())}
            </div>
            <p class=words(|it| it.is_good.map_or("card", |good| if good { "card best" } else { "card blunder" }))>
                <b>{sign}{words(|it| &it.verdict)}</b>
                " "
                {words(|it| &it.text)}
            </p>
            // Each is an element of its own, by which the second half of a double tap is told and ignored.
            <div class="row wide">
                <For each=move || choices.get() key=|it| (it.class, it.label.text()) let:it>{button(it.class, it.icon, it.label, it.press)}</For>
            </div>
        </section>
    }
}
