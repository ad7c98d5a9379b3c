//! Clicks that the player did not mean.

use super::swipe::{REACH, Touch};

/// The second half of a double tap follows the first within this time.
const DOUBLE_TAP_MILLIS: f64 = 400.0;

/// Follows the presses and clicks on a page. `T` names a control.
#[derive(Default)]
pub struct Clicks<T> {
    press: Option<Touch>,
    last: Option<(Touch, f64, T)>,
}

impl<T: PartialEq> Clicks<T> {
    pub fn pressed(&mut self, at: Touch) {
        self.press = Some(at);
    }

    /// Whether the player meant this click. They did not if it ends a drag, or if it is the second
    /// half of a double tap and lands on another control than the first.
    pub fn is_meant(&mut self, at: Touch, millis: f64, control: T) -> bool {
        let is_near = |other: &Touch| (at.x - other.x).abs().max((at.y - other.y).abs()) < REACH;
        let is_drag = self.press.take().is_some_and(|press| !is_near(&press));
        let is_second_half = self.last.as_ref().is_some_and(|(place, then, other)| {
            is_near(place) && millis - then < DOUBLE_TAP_MILLIS && *other != control
        });
        let is_meant = !is_drag && !is_second_half;
        self.last = is_meant.then_some((at, millis, control));
        is_meant
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn at(x: i32) -> Touch {
        Touch { id: 1, x, y: 0 }
    }

    #[test]
    fn a_double_tap_presses_one_control_twice_but_never_two() {
        let mut clicks = Clicks::default();
        assert!(clicks.is_meant(at(0), 0.0, "undo") && clicks.is_meant(at(2), 100.0, "undo"));
        assert!(!clicks.is_meant(at(4), 200.0, "delete"));
        assert!(clicks.is_meant(at(4), 900.0, "delete") && clicks.is_meant(at(60), 950.0, "menu"));
    }

    #[test]
    fn a_drag_is_no_click() {
        let mut clicks = Clicks::default();
        clicks.pressed(at(0));
        assert!(!clicks.is_meant(at(40), 0.0, "try again"));
    }
}
