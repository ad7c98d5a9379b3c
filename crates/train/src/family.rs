//! The simulated players that training meets. The benchmark's have other habits.

use coach::simulated::{Dice, Habits, Layout};

/// From one who never wins to one who mostly does, as `care` goes from 0 to 1.
pub fn draw(dice: &mut Dice, care: f32) -> Habits {
    let styles = [
        (Layout::Snake, 1.25),
        (Layout::Snake, 1.35),
        (Layout::Snake, 1.6),
        (Layout::Snake, 1.8),
        (Layout::Snake, 2.2),
        (Layout::Wedge, 1.35),
    ];
    let ((layout, steepness), careless) = (styles[dice.below(styles.len())], 1.0 - care);
    Habits {
        layout,
        steepness,
        sight: 1,
        minds_fours: false,
        haste: careless * (0.3 + 0.7 * dice.share()),
        slips: careless * 0.04 * dice.share() + careless.powi(12),
    }
}
