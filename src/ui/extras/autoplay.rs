//! The coach plays the game until it ends or the player does anything.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Event, KeyboardEvent};

use super::coach::Coach;
use super::widgets::{SpeedChoice, button};
use crate::browser::{clock, page};
use crate::coach::Effort;
use crate::game::{Direction, MoveTime, Session};
use crate::ui::stage::Way;
use crate::ui::{Controller, focus_board};
use crate::words;

/// Each with the pause between moves, in milliseconds.
const SPEEDS: [(&str, u32); 4] = [
    ("Slow", 800),
    ("Steady", 250),
    ("Fast", 50),
    ("Flat out", 0),
];

#[derive(Clone, Copy)]
pub struct Autoplay {
    controller: Controller,
    coach: Coach,
    is_running: RwSignal<bool>,
    /// Counts starts, so that a run that was stopped in mid-wait does not join the next.
    run: StoredValue<u32>,
    speed: RwSignal<usize>,
}

impl Autoplay {
    pub fn new(controller: Controller, coach: Coach) -> Self {
        let autoplay = Self {
            controller,
            coach,
            is_running: RwSignal::new(false),
            run: StoredValue::new(0),
            speed: RwSignal::new(1),
        };
        page::listen(&page::window(), "pointerup", move |event: Event| {
            if !page::came_from(&event, ".dock, button") {
                autoplay.stop();
            }
        });
        page::listen(&page::window(), "keydown", move |event: KeyboardEvent| {
            let works_the_bar = matches!(&*event.key(), "Tab" | "Shift")
                || event.key() != "Escape" && page::came_from(&event, ".dock");
            if !works_the_bar {
                autoplay.stop();
            }
        });
        autoplay
    }

    pub fn start(self) {
        let run = self.run.get_value() + 1;
        self.run.set_value(run);
        self.is_running.set(true);
        // On a button, the Space that stops it would press that button too.
        focus_board();
        self.controller
            .announcer
            .say("The coach is playing. Any key stops it.".to_owned());
        spawn_local(async move {
            if let Err(cause) = self.play(run).await {
                self.coach.report(&cause, move || self.start());
            }
            if self.run.get_value() == run {
                self.stop();
            }
        });
    }

    /// Says whether it was running.
    pub fn stop(self) -> bool {
        let was_running = self.is_running.get_untracked();
        if was_running {
            if page::find(".autoplay:focus-within").is_some() {
                focus_board();
            }
            self.is_running.set(false);
            let ending = self.controller.with_session(words::ending);
            self.controller
                .announcer
                .say(format!("Autoplay stopped.{ending}"));
        }
        was_running
    }

    async fn play(self, run: u32) -> Result<(), String> {
        let is_current = || self.is_running.get_untracked() && self.run.get_value() == run;
        while is_current() {
            let board = self
                .controller
                .with_session(|session| *session.game.board());
            let advice = self.coach.advise(board, Effort::Quick).await?;
            // Another tab's move stops this run.
            self.controller.sync();
            if !advice
                .best()
                .is_some_and(|best| is_current() && self.make(best))
            {
                break;
            }
            if let (_, pause @ 1..) = SPEEDS[self.speed.get_untracked().min(SPEEDS.len() - 1)] {
                TimeoutFuture::new(pause).await;
            }
        }
        Ok(())
    }

    /// Says whether a move is left afterwards.
    fn make(self, direction: Direction) -> bool {
        let is_players_own = |it: &Session| it.details.sets_records() && it.is_worth_keeping();
        if self.controller.with_session(is_players_own) {
            self.controller
                .with_keeper(|keeper| keeper.branch(clock::unix_millis()));
            self.controller.offer_take_back("The coach plays a copy.");
        }
        let mut play = |session: &mut Session| {
            let turn = session.game.play(direction, MoveTime::UNKNOWN)?;
            session.details.autoplayed = true;
            session.details.keep_going |= session.has_goal();
            Some(turn)
        };
        let Some(turn) = self.controller.change(&mut play) else {
            return false;
        };
        self.controller.show_turn(turn, Way::Forward);
        self.controller
            .with_session(|session| session.game.board().can_move())
    }
}

#[component]
pub fn AutoplayBar(autoplay: Autoplay) -> impl IntoView {
    view! {
        <Show when=move || autoplay.is_running.get()>
            <section class="dock autoplay" aria-label="Autoplay">
                <span>"Coach playing"</span>
                <SpeedChoice labels=SPEEDS.map(|(label, _)| label).to_vec() chosen=autoplay.speed />
                {button("primary", "", "Stop", move || _ = autoplay.stop())}
            </section>
        </Show>
    }
}
