//! Times moves, leaving out the time that the page was hidden. The caller reads the clock.

use crate::game::MoveTime;

/// Counts the milliseconds since the last move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    banked: f64,
    running_since: Option<f64>,
}

impl Stopwatch {
    /// Runs or stops from `now` on.
    pub fn set_running(&mut self, running: bool, now: f64) {
        self.banked += self.running_since.map_or(0.0, |since| now - since);
        self.running_since = running.then_some(now);
    }

    /// The time counted so far.
    pub fn read(&self, now: f64) -> MoveTime {
        let running = self.running_since.map_or(0.0, |since| now - since);
        MoveTime::from_millis((self.banked + running) as u32)
    }

    /// Counts from zero again.
    pub fn restart(&mut self, now: f64) {
        self.banked = 0.0;
        self.running_since = self.running_since.map(|_| now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_time_does_not_count() {
        let mut watch = Stopwatch::default();
        watch.set_running(true, 1_000.0);
        watch.set_running(false, 1_300.0);
        watch.set_running(true, 90_000.0);
        assert_eq!(watch.read(90_200.0).millis(), Some(500));
        watch.restart(90_200.0);
        assert_eq!(watch.read(90_250.0).millis(), Some(50));
    }
}
