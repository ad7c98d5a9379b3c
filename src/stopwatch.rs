//! Times moves, leaving out the time that the page was hidden. The caller reads the clock.

use game::MoveTime;

/// Counts the milliseconds since the last move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    banked: f64,
    running_since: Option<f64>,
}

impl Stopwatch {
    /// Runs or stops from `now` on.
    pub fn set_running(&mut self, running: bool, now: f64) {
        self.banked = self.counted(now);
        self.running_since = running.then_some(now);
    }

    /// The time counted so far.
    pub fn millis(&self, now: f64) -> u32 {
        self.counted(now) as u32
    }

    /// That time as a move can store it.
    pub fn read(&self, now: f64) -> MoveTime {
        MoveTime::from_millis(self.millis(now))
    }

    /// Goes on to the next move, once one was stored with the time [`read`](Self::read) at `now`.
    ///
    /// What the stored time rounds off is carried over, so that the times of a game add up to its length.
    pub fn lap(&mut self, now: f64) {
        self.start_at(
            self.counted(now) - f64::from(self.read(now).millis().unwrap_or(0)),
            now,
        );
    }

    fn counted(&self, now: f64) -> f64 {
        self.banked + self.running_since.map_or(0.0, |since| now - since)
    }

    /// Counts on from so many milliseconds.
    pub fn start_at(&mut self, millis: f64, now: f64) {
        self.banked = millis;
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
        watch.start_at(0.0, 90_200.0);
        assert_eq!(watch.read(90_250.0).millis(), Some(50));
    }

    #[test]
    fn laps_add_up_to_the_time_that_passed() {
        let mut watch = Stopwatch::default();
        watch.set_running(true, 0.0);
        let (mut now, mut stored) = (0.0, 0);
        for took in [20_063.75, 150.75, 1_500_400.0, 90.5]
            .into_iter()
            .cycle()
            .take(4_000)
        {
            now += took;
            stored += watch.read(now).millis().unwrap();
            watch.lap(now);
        }
        assert_eq!(f64::from(stored), now);
    }

    #[test]
    fn a_long_pause_is_stored_whole_with_its_move() {
        let mut watch = Stopwatch::default();
        watch.set_running(true, 0.0);
        assert_eq!(watch.read(7_200_000.0).millis(), Some(7_200_000));
        watch.lap(7_200_000.0);
        assert_eq!(watch.read(7_200_300.0).millis(), Some(300));
    }
}
