//! A small mallet instrument, synthesised with Web Audio.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// A running audio context keeps a thread awake, so it sleeps after this long without a note.
const IDLE_MILLIS: u32 = 2_500;

/// One strike.
#[derive(Clone, Copy)]
pub struct Note {
    /// Steps up the pentatonic scale from C3, in which any notes sound well together.
    pub step: u8,
    /// Seconds from now.
    pub delay: f64,
    /// Seconds until it has died away.
    pub length: f64,
    /// From 0 to 1.
    pub volume: f32,
}

/// Silent until [`wake`](Self::wake) has been called during a gesture.
#[derive(Default)]
pub struct Instrument {
    context: Option<AudioContext>,
    sleep: Option<Timeout>,
}

impl Instrument {
    pub fn wake(&mut self) {
        let Some(context) = self.context.take().or_else(|| AudioContext::new().ok()) else {
            return;
        };
        _ = context.resume();
        self.context = Some(context.clone());
        self.sleep = Some(Timeout::new(IDLE_MILLIS, move || _ = context.suspend()));
    }

    pub fn play(&mut self, notes: &[Note]) {
        self.wake();
        if let Some(context) = &self.context {
            _ = notes.iter().try_for_each(|&note| strike(context, note));
        }
    }
}

fn strike(context: &AudioContext, note: Note) -> Result<(), JsValue> {
    let semitones = note.step / 5 * 12 + [0, 2, 4, 7, 9][usize::from(note.step % 5)];
    let pitch = 130.81 * (f32::from(semitones) / 12.0).exp2();
    let start = context.current_time() + note.delay;
    // A wooden bar's first overtone is two octaves up, and dies quickly.
    for (harmonic, loudness, lasting) in [(1.0, 1.0, 1.0), (4.0, 0.18, 0.3)] {
        let end = start + note.length * lasting;
        let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
        tone.frequency().set_value(pitch * harmonic);
        let gain = envelope.gain();
        gain.set_value_at_time(0.0, start)?;
        gain.linear_ramp_to_value_at_time(note.volume * loudness, start + 0.004)?;
        gain.exponential_ramp_to_value_at_time(0.000_1, end)?;
        tone.connect_with_audio_node(&envelope)?
            .connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
    }
    Ok(())
}
