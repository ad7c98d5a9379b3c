//! Sound and vibration.

use game::{Status, Turn};
use leptos::prelude::*;
use web_sys::Event;

use crate::browser::page;
use crate::browser::sound::{Instrument, Note};
use crate::shell::context::{Feature, need};
use crate::shell::preferences::Preferences;

#[derive(Clone, Copy)]
pub struct Feedback {
    preferences: Preferences,
    instrument: StoredValue<Instrument, LocalStorage>,
}

impl Feature for Feedback {
    fn attach() -> Self {
        let feedback = Self {
            preferences: need(),
            instrument: StoredValue::new_local(Instrument::default()),
        };
        // A swipe moves before the finger lifts, and only the lift may start audio.
        page::listen(&page::window(), "pointerup", move |_: Event| {
            if feedback.preferences.get().sound {
                feedback.instrument.write_value().wake();
            }
        });
        feedback
    }
}

impl Feedback {
    /// A move was made, or with `None` refused.
    pub fn moved(self, turn: Option<&Turn>, status: Status) {
        let note = |step, delay, length, volume| Note {
            step,
            delay,
            length,
            volume,
        };
        let tune = |steps: &[u8], gap: f64| {
            let timed = steps.iter().zip(0..);
            timed
                .map(|(&step, beat)| note(step, 0.15 + gap * f64::from(beat), 0.9, 0.16))
                .collect()
        };
        let (notes, buzz_millis) = match (turn.map(|turn| turn.merges().max()), status) {
            (None, Status::Playing) => (vec![note(0, 0.0, 0.1, 0.12)], 0),
            (None, _) => return,
            (_, Status::Won) => (tune(&[10, 12, 13, 15, 17], 0.1), 120),
            (_, Status::Over) => (tune(&[9, 7, 4], 0.2), 80),
            // Larger tiles ring higher, as the two meet.
            (Some(Some(rank)), _) => (vec![note(4 + rank.min(17), 0.06, 0.4, 0.16)], 14),
            (Some(None), _) => (vec![note(3, 0.0, 0.07, 0.07)], 6),
        };
        if self.preferences.get().sound {
            self.instrument.write_value().play(&notes);
        }
        if buzz_millis > 0 && self.preferences.get().vibration && page::navigator_has("vibrate") {
            page::window()
                .navigator()
                .vibrate_with_duration(buzz_millis);
        }
    }
}
