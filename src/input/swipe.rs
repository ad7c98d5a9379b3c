//! Swipes by touch, pen or mouse: one move a gesture, as soon as its direction is clear.

use game::Direction;

/// In CSS pixels. A finger that travels less than this has tapped.
pub(super) const REACH: i32 = 18;
/// A diagonal that has come this far goes to whichever axis leads, however narrowly.
const LONG: i32 = 80;

/// Where one pointer is.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    /// The pointer's id.
    pub id: i32,
    /// From the left, in CSS pixels.
    pub x: i32,
    /// From the top, in CSS pixels.
    pub y: i32,
}

/// Follows one gesture at a time.
///
/// ```
/// use game::Direction;
/// use page::input::swipe::{Swipe, Touch};
///
/// let at = |x| Touch { id: 1, x, y: 0 };
/// let mut swipe = Swipe::default();
/// swipe.begin(at(100));
/// assert_eq!(swipe.moved(at(98)), None);
/// assert_eq!(swipe.moved(at(40)), Some(Direction::Left));
/// assert_eq!(swipe.released(at(0)), None);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Swipe {
    start: Option<Touch>,
}

impl Swipe {
    /// The first pointer went down where swipes count.
    pub fn begin(&mut self, touch: Touch) {
        self.start = Some(touch);
    }

    /// A second finger went down, or the browser took the gesture.
    pub fn cancel(&mut self) {
        self.start = None;
    }

    /// A pointer moved. Gives a direction at most once a gesture.
    pub fn moved(&mut self, touch: Touch) -> Option<Direction> {
        let (direction, along, across) = self.travel(touch)?;
        let is_clear = along >= LONG || along >= REACH && 2 * along >= 3 * across;
        is_clear.then(|| {
            self.cancel();
            direction
        })
    }

    /// A pointer lifted. A gesture that never became clear goes to its longer axis.
    pub fn released(&mut self, touch: Touch) -> Option<Direction> {
        let (direction, along, _) = self.travel(touch)?;
        self.cancel();
        (along >= REACH).then_some(direction)
    }

    /// The leading direction, and the distances along and across it.
    fn travel(&self, touch: Touch) -> Option<(Direction, i32, i32)> {
        let start = self.start.filter(|start| start.id == touch.id)?;
        let (x, y) = (touch.x - start.x, touch.y - start.y);
        Some(match (x.abs() > y.abs(), x > 0, y > 0) {
            (true, true, _) => (Direction::Right, x, y.abs()),
            (true, false, _) => (Direction::Left, -x, y.abs()),
            (false, _, true) => (Direction::Down, y, x.abs()),
            (false, _, false) => (Direction::Up, -y, x.abs()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: i32, y: i32) -> Touch {
        Touch { id: 1, x, y }
    }

    fn begun() -> Swipe {
        let mut swipe = Swipe::default();
        swipe.begin(at(0, 0));
        swipe
    }

    #[test]
    fn a_gesture_moves_once_before_it_ends() {
        let mut swipe = begun();
        assert_eq!(swipe.moved(at(-10, 2)), None);
        assert_eq!(swipe.moved(at(-25, 4)), Some(Direction::Left));
        assert_eq!(swipe.moved(at(-25, 200)), None);
        assert_eq!(swipe.released(at(-25, 200)), None);
    }

    #[test]
    fn a_shaky_tap_is_no_move() {
        let mut swipe = begun();
        for (x, y) in [(9, -6), (-12, 8), (3, 14)] {
            assert_eq!(swipe.moved(at(x, y)), None);
        }
        assert_eq!(swipe.released(at(5, 12)), None);
    }

    #[test]
    fn a_diagonal_waits_until_it_is_clear() {
        let mut swipe = begun();
        assert_eq!(swipe.moved(at(22, 20)), None);
        assert_eq!(swipe.moved(at(26, 60)), Some(Direction::Down));
        assert_eq!(begun().released(at(30, -34)), Some(Direction::Up));
    }

    #[test]
    fn other_pointers_and_cancelled_gestures_do_nothing() {
        let mut swipe = begun();
        assert_eq!(swipe.moved(Touch { id: 2, ..at(90, 0) }), None);
        swipe.cancel();
        assert_eq!(swipe.released(at(90, 0)), None);
    }
}
