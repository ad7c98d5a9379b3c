//! Stretches of time, and curves to move along in them. Times are in milliseconds.

use std::f32::consts::PI;

/// The time that one animation takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// When it begins.
    pub start: f64,
    /// How long it lasts, which may be no time at all.
    pub length: f64,
}

impl Span {
    /// One that ended before any moment that can be asked about.
    pub const PAST: Self = Self::new(f64::NEG_INFINITY, 0.0);

    /// A span from its start and length.
    pub const fn new(start: f64, length: f64) -> Self {
        Self { start, length }
    }

    /// When it is over.
    pub fn end(self) -> f64 {
        self.start + self.length
    }

    /// 0 until it begins, and 1 from its end on.
    pub fn progress(self, now: f64) -> f32 {
        if now >= self.end() {
            1.0
        } else {
            ((now - self.start) / self.length).max(0.0) as f32
        }
    }

    /// The progress, but only between the start and the end.
    pub fn running(self, now: f64) -> Option<f32> {
        (self.start..self.end())
            .contains(&now)
            .then(|| self.progress(now))
    }

    /// Begins it now, if it was still waiting.
    pub fn hurry(&mut self, now: f64) {
        self.start = self.start.min(now);
    }
}

/// A number on its way to a target, with cubic ease-out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tween {
    from: f32,
    to: f32,
    span: Span,
}

impl Tween {
    /// One that has arrived.
    pub const fn at(value: f32) -> Self {
        Self {
            from: value,
            to: value,
            span: Span::PAST,
        }
    }

    /// Its value at a moment.
    pub fn value(self, now: f64) -> f32 {
        self.to + (self.from - self.to) * (1.0 - ease_out(self.span.progress(now)))
    }

    /// When it arrives.
    pub fn end(self) -> f64 {
        self.span.end()
    }

    /// Sets off for `target` from where it is now, unless it is already bound there.
    pub fn steer(&mut self, target: f32, span: Span, now: f64) {
        if target != self.to {
            *self = Self {
                from: self.value(now),
                to: target,
                span,
            };
        }
    }
}

/// From 0 to 1, fast at first.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// From 0 to a little past 1, and back to 1.
pub fn overshoot(progress: f32) -> f32 {
    let left = 1.0 - progress;
    1.0 - left * left * (2.5 * left - 1.5)
}

/// From 0 to 1 and back to 0.
pub fn bump(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

/// From side to side three times, dying away, and never beyond ±1.
pub fn wobble(progress: f32) -> f32 {
    (6.0 * PI * progress).sin() * (1.0 - progress)
}
