//! What a screen reader hears.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::label::live;
use crate::browser::lasting::{Lasting, Watched};
use crate::text::sentences;

/// A lone move is spoken as its slide ends.
const LONE_MILLIS: u32 = 100;
/// Moves closer together than this are a burst, of which only the last is spoken.
const BURST_MILLIS: u32 = 300;
/// For this long a move may still be being spoken.
const SPEAKING_MILLIS: f64 = 1_500.0;

#[derive(Default)]
struct Latest {
    timer: Option<Timeout>,
    at: f64,
    /// What was said of the last move and when, unless something else has been said since.
    turn: Option<(String, f64)>,
}

/// Speaks the latest thing that happened, never a backlog.
#[derive(Clone, Copy)]
pub struct Announcer {
    text: Watched<String>,
    latest: Lasting<Latest>,
}

impl Announcer {
    pub(super) fn new() -> Self {
        Self {
            text: Watched::new(String::new()),
            latest: Lasting::new(Latest::default()),
        }
    }

    pub fn say(self, mut text: String) {
        let speak = move || {
            // A live region stays silent when it is given the text that it already has.
            if self.text.get_untracked() == text {
                text.push('\u{a0}');
            }
            self.text.set(text);
        };
        let (now, mut latest) = (clock::steady_millis(), self.latest.write_value());
        let is_burst = latest.timer.is_some() && now - latest.at < BURST_MILLIS.into();
        let wait = if is_burst { BURST_MILLIS } else { LONE_MILLIS };
        *latest = Latest {
            timer: Some(Timeout::new(wait, speak)),
            at: now,
            turn: None,
        };
    }

    pub fn say_turn(self, text: String) {
        self.say(text.clone());
        self.latest.write_value().turn = Some((text, clock::steady_millis()));
    }

    /// Says that a move was refused, without cutting off the merge or the score just before it.
    pub fn say_refusal(self, refusal: String) {
        let turn = self.latest.write_value().turn.take();
        let turn = turn.filter(|(_, at)| clock::steady_millis() - at < SPEAKING_MILLIS);
        self.say(sentences(&[turn.clone().unwrap_or_default().0, refusal]));
        self.latest.write_value().turn = turn;
    }
}

#[component]
pub fn LiveRegion(announcer: Announcer) -> impl IntoView {
    view! {
        <p id="speech" class="unseen" role="status" aria-live="polite" aria-atomic="true">
            {live(move || announcer.text.get())}
        </p>
    }
}
