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

/// Follows each pointer by itself, so that a resting palm or the other thumb loses no move.
/// Two that travel together are a pinch, and make none.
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
#[derive(Clone, Debug, Default)]
pub struct Swipe {
    /// Those that have made no move yet.
    fingers: Vec<Finger>,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    start: Touch,
    now: Touch,
    /// Where it was when the latest pointer went down. A palm drifts, but not much during one swipe.
    rest: Touch,
}

impl Swipe {
    /// A pointer went down where swipes count.
    pub fn begin(&mut self, touch: Touch) {
        self.cancel(touch);
        self.fingers.iter_mut().for_each(|it| it.rest = it.now);
        self.fingers.push(Finger {
            start: touch,
            now: touch,
            rest: touch,
        });
    }

    /// The browser took this pointer's gesture.
    pub fn cancel(&mut self, touch: Touch) {
        self.fingers.retain(|it| it.now.id != touch.id);
    }

    /// A pointer moved. Gives a direction at most once a gesture.
    pub fn moved(&mut self, touch: Touch) -> Option<Direction> {
        let before = self.follow(touch)?;
        // Beside another finger it waits for one more event, since a pinch's two arrive in turn.
        let is_sure =
            self.fingers.len() == 1 || clear_direction(before.start, before.now).is_some();
        let direction = clear_direction(before.start, touch).filter(|_| is_sure)?;
        self.cancel(touch);
        Some(direction)
    }

    /// A pointer lifted. A gesture that never became clear goes to its longer axis.
    pub fn released(&mut self, touch: Touch) -> Option<Direction> {
        let (direction, along, _) = travel(self.follow(touch)?.start, touch);
        self.cancel(touch);
        (along >= REACH).then_some(direction)
    }

    /// Notes where a pointer is, and gives what it was. `None` if it is spent, or part of a pinch.
    fn follow(&mut self, touch: Touch) -> Option<Finger> {
        let finger = self.fingers.iter_mut().find(|it| it.now.id == touch.id)?;
        let before = *finger;
        finger.now = touch;
        let has_travelled = |it: &&Finger| 2 * travel(it.rest, it.now).1 >= REACH;
        if self.fingers.iter().filter(has_travelled).count() > 1 {
            self.fingers.clear();
            return None;
        }
        Some(before)
    }
}

fn clear_direction(from: Touch, to: Touch) -> Option<Direction> {
    let (direction, along, across) = travel(from, to);
    (along >= LONG || along >= REACH && 2 * along >= 3 * across).then_some(direction)
}

/// The leading direction, and the distances along and across it.
fn travel(from: Touch, to: Touch) -> (Direction, i32, i32) {
    let (x, y) = (to.x - from.x, to.y - from.y);
    match (x.abs() > y.abs(), x > 0, y > 0) {
        (true, true, _) => (Direction::Right, x, y.abs()),
        (true, false, _) => (Direction::Left, -x, y.abs()),
        (false, _, true) => (Direction::Down, y, x.abs()),
        (false, _, false) => (Direction::Up, -y, x.abs()),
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
        swipe.cancel(at(0, 0));
        assert_eq!(swipe.released(at(90, 0)), None);
    }

    fn second(x: i32, y: i32) -> Touch {
        Touch { id: 2, x, y }
    }

    #[test]
    fn a_resting_palm_blocks_no_swipe() {
        let mut swipe = begun();
        for drift in [4, 8, 12] {
            swipe.begin(second(200, 200));
            assert_eq!(swipe.moved(at(drift, 0)), None);
            let moves = [170, 140, 110].map(|x| swipe.moved(second(x, 200)));
            assert_eq!(moves, [None, Some(Direction::Left), None]);
            assert_eq!(swipe.released(second(110, 200)), None);
        }
    }

    #[test]
    fn a_thumb_that_lands_before_the_other_lifts_loses_neither_move() {
        let mut swipe = begun();
        assert_eq!(swipe.moved(at(10, 0)), None);
        swipe.begin(second(200, 200));
        assert_eq!(swipe.moved(at(40, 0)), None);
        assert_eq!(swipe.released(at(40, 0)), Some(Direction::Right));
        assert_eq!(swipe.moved(second(200, 160)), Some(Direction::Up));
    }

    #[test]
    fn a_pinch_makes_no_move_however_quick() {
        for step in [2, 10, 60] {
            let mut swipe = begun();
            swipe.begin(second(100, 0));
            for apart in (1..12).map(|it| it * step) {
                assert_eq!(
                    (
                        swipe.moved(at(-apart, 0)),
                        swipe.moved(second(100 + apart, 0))
                    ),
                    (None, None)
                );
            }
            assert_eq!(
                (swipe.released(at(-700, 0)), swipe.released(second(800, 0))),
                (None, None)
            );
        }
    }
}
