//! The coach plays a copy of the game, until it ends or the player does anything.

use coach::{Request, Response};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::player::Player;
use web_sys::{Event, KeyboardEvent};

use super::adviser::Adviser;
use crate::board::Screen;
use crate::browser::page;
use crate::browser::worker::CoachError;
use crate::input::Command;
use crate::shell::announcer::Announcer;
use crate::shell::context::{Feature, add_to_panel, need};
use crate::shell::games::Games;
use crate::shell::mode::{Mode, Modes, Stay};
use crate::shell::widgets::{Choice, button};
use crate::text::{Label, more, sentences, speech};

/// Each with the pause between moves, in milliseconds.
const SPEEDS: [(Label, u32); 4] = [
    (more::SPEED_SLOW, 800),
    (more::SPEED_STEADY, 250),
    (more::SPEED_FAST, 50),
    (more::SPEED_FLAT_OUT, 0),
];

#[derive(Clone, Copy)]
pub struct Autoplay {
    games: Games,
    screen: Screen,
    modes: Modes,
    coach: Adviser,
    announcer: Announcer,
    speed: StoredValue<usize>,
}

impl Feature for Autoplay {
    fn attach() -> Self {
        let autoplay = Self {
            games: need(),
            screen: need(),
            modes: need(),
            coach: need(),
            announcer: need(),
            speed: StoredValue::new(1),
        };
        page::listen(&page::window(), "pointerup", move |event: Event| {
            if !page::came_from(&event, ".dock, button") {
                autoplay.close();
            }
        });
        page::listen(&page::window(), "keydown", move |event: KeyboardEvent| {
            // Arrows stop it even in the list of speeds, which Space or Enter opens.
            let works_the_bar = match &*event.key() {
                "Tab" | "Shift" => true,
                " " | "Enter" => page::came_from(&event, ".dock"),
                _ => false,
            };
            if !works_the_bar {
                autoplay.close();
            }
        });
        add_to_panel(move || view! { <AutoplayBar autoplay /> }.into_any());
        autoplay
    }
}

impl Autoplay {
    /// Tracked.
    fn is_running(self) -> bool {
        self.modes.name() == "autoplay"
    }

    pub fn start(self) {
        self.modes.enter(self);
        let stay = self.modes.stay();
        // On a button, the Space that stops it would press that button too.
        self.screen.focus();
        self.announcer.say(more::AUTOPLAY_STARTED.text());
        spawn_local(async move {
            let outcome = self.play(stay).await;
            if self.modes.stay() == stay {
                self.close();
                if let Err(cause) = outcome {
                    self.coach.report(cause, move || self.start());
                }
            }
        });
    }

    async fn play(self, stay: Stay) -> Result<(), CoachError> {
        while self.modes.stay() == stay {
            let board = self.games.read(Player::snapshot).board;
            let Response::Chosen(best) = self.coach.ask(Request::Choose(board)).await? else {
                return Err(CoachError::Stopped);
            };
            let best = best.filter(|_| self.modes.stay() == stay);
            if !best.is_some_and(|best| self.games.act(|player| player.autoplay(&board, best))) {
                break;
            }
            if let (_, pause @ 1..) = SPEEDS[self.speed.get_value()] {
                TimeoutFuture::new(pause).await;
            }
        }
        Ok(())
    }
}

impl Mode for Autoplay {
    fn name(&self) -> &'static str {
        "autoplay"
    }

    fn hides_game(&self) -> bool {
        false
    }

    fn intercept(&self, command: Command) -> bool {
        self.close();
        // A push that stops the computer was aimed at a board that has since moved on.
        matches!(command, Command::Move(_))
    }

    fn close(&self) {
        if self.is_running() {
            self.modes.leave();
        }
    }

    fn end(&self) {
        if page::find(".autoplay:focus-within").is_some() {
            self.screen.focus();
        }
        let ending = speech::ending(&self.games.read(Player::snapshot));
        self.announcer
            .say(sentences(&[more::AUTOPLAY_STOPPED.text(), ending]));
    }
}

#[component]
fn AutoplayBar(autoplay: Autoplay) -> impl IntoView {
    view! {
        <Show when=move || autoplay.is_running()>
            <section class="dock autoplay" aria-label=more::AUTOPLAY.text()>
                <span>{more::COACH_PLAYING.text()}</span>
                <Choice
                    name=more::SPEED
                    labels=SPEEDS.map(|(label, _)| label.text()).to_vec()
                    chosen=autoplay.speed.get_value()
                    choose=move |index| autoplay.speed.set_value(index)
                />
                {button("primary", "", more::STOP, move || autoplay.close())}
            </section>
        </Show>
    }
}
