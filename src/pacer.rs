//! Decides which turn is on screen. It holds no clock: its owner says when a slide has ended.
//!
//! The game takes every input at once and only the display waits, never by more than one turn.

/// Holds back at most one turn while another slides.
///
/// ```
/// let mut pacer = page::pacer::Pacer::default();
/// assert_eq!(pacer.offer("first"), Some("first"));
/// assert_eq!(pacer.offer("second"), None);
/// assert_eq!(pacer.finish(), Some("second"));
/// ```
#[derive(Clone, Debug)]
pub struct Pacer<T> {
    sliding: bool,
    held: Option<T>,
}

impl<T> Default for Pacer<T> {
    fn default() -> Self {
        Self {
            sliding: false,
            held: None,
        }
    }
}

impl<T> Pacer<T> {
    /// Takes a new turn, and returns the one to show now: this one when idle, otherwise the one
    /// whose place in the queue it takes.
    pub fn offer(&mut self, turn: T) -> Option<T> {
        if std::mem::replace(&mut self.sliding, true) {
            self.held.replace(turn)
        } else {
            Some(turn)
        }
    }

    /// The running slide has ended. Returns the turn to show next.
    pub fn finish(&mut self) -> Option<T> {
        self.sliding = self.held.is_some();
        self.held.take()
    }

    /// The turn that waits, if any.
    pub fn held_mut(&mut self) -> Option<&mut T> {
        self.held.as_mut()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_quick_turns_are_all_shown_in_order() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.offer(1), Some(1));
        assert_eq!(pacer.offer(2), None);
        assert_eq!(pacer.offer(3), Some(2));
        assert_eq!(pacer.finish(), Some(3));
        assert_eq!(pacer.finish(), None);
        assert_eq!(pacer.offer(4), Some(4));
    }

    #[test]
    fn any_timing_loses_no_turn_and_lags_by_one_at_most() {
        for timing in 0..1_u32 << 12 {
            let (mut pacer, mut shown, mut offered) = (Pacer::default(), Vec::new(), 0);
            for tick in 0..12 {
                if timing >> tick & 1 == 1 {
                    shown.extend(pacer.offer(offered));
                    offered += 1;
                } else {
                    shown.extend(pacer.finish());
                }
                assert!(offered - shown.len() <= 1);
            }
            shown.extend(pacer.finish());
            assert!(shown.into_iter().eq(0..offered));
        }
    }
}
