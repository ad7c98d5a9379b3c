//! The tile that a player is working toward, and the player whose chance of it the coach gives.

use game::{Board, Rank, Size, tile_value};

/// The share of moves that the player makes at random on the way to a size's own goal.
const FIRST_SLIP_RATE: f32 = 0.05;

/// How many stops the way to a goal has. Whatever depends on the way is known at each, and
/// interpolated between them.
pub const STOPS: usize = 20;

/// The stop at which the tiles add up to the goal. The few after it are for late merges.
const FULL_STOP: f32 = 16.0;

/// A tile to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub size: Size,
    pub rank: Rank,
}

impl Goal {
    /// The last goal on 4x4 that the network of log odds knows: 4096.
    const LAST_WITH_ODDS: Rank = 12;

    /// The size's own, and after that the next tile.
    pub fn of(board: &Board) -> Self {
        Self::after(board.size(), board.highest())
    }

    pub fn after(size: Size, highest: Rank) -> Self {
        let rank = size.goal().max(highest + 1);
        Self { size, rank }
    }

    /// How many goals come before it.
    pub const fn stage(self) -> usize {
        (self.rank - self.size.goal()) as usize
    }

    pub fn has_odds(self) -> bool {
        self.size == Size::CLASSIC && self.rank <= Self::LAST_WITH_ODDS
    }

    /// Each goal takes longer and leaves less room, so a player who gets that far slips a quarter
    /// as often.
    pub fn slip_rate(self) -> f32 {
        FIRST_SLIP_RATE / (1_u64 << (2 * self.stage().min(31))) as f32
    }

    /// The two stops on either side of a board whose tiles have this sum, each with its share.
    #[inline]
    pub fn stops(self, sum: u64) -> [(usize, f32); 2] {
        let share = sum as f32 / tile_value(self.rank) as f32;
        // Every goal but the first starts half made.
        let share = match self.stage() {
            0 => share,
            _ => 2.0 * share - 1.0,
        };
        let place = (FULL_STOP * share).clamp(0.0, (STOPS - 1) as f32);
        let before = (place as usize).min(STOPS - 2);
        let beyond = place - before as f32;
        [(before, 1.0 - beyond), (before + 1, beyond)]
    }
}

/// What a position is worth to a player who slips at this rate, given what its legal moves are worth.
#[inline]
pub fn with_slips(rate: f32, values: impl Iterator<Item = f32>) -> f32 {
    let (best, sum, count) = values.fold((0.0_f32, 0.0, 0_u8), |(best, sum, count), value| {
        (best.max(value), sum + value, count + 1)
    });
    best + rate * (sum / f32::from(count.max(1)) - best)
}

/// The chance that has these log odds.
#[inline]
pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_goal_is_the_sizes_own_and_then_the_next_tile() {
        let goals = [1, 10, 11, 14].map(|highest| Goal::after(Size::CLASSIC, highest));
        assert_eq!(goals.map(|goal| goal.rank), [11, 11, 12, 15]);
        assert_eq!(
            goals.map(Goal::slip_rate),
            [0.05, 0.05, 0.0125, 0.05 / 256.0]
        );
    }

    #[test]
    fn the_way_to_each_goal_runs_over_the_same_stops() {
        let [first, second] = [1, 11].map(|highest| Goal::after(Size::CLASSIC, highest));
        assert_eq!(first.stops(32), [(0, 0.75), (1, 0.25)]);
        assert_eq!(second.stops(2048 + 32), first.stops(32));
        assert_eq!(first.stops(1 << 20), [(STOPS - 2, 0.0), (STOPS - 1, 1.0)]);
    }

    #[test]
    fn a_slip_is_any_legal_move() {
        assert_eq!(with_slips(0.5, [1.0, 0.0].into_iter()), 0.75);
        assert_eq!(with_slips(0.5, [].into_iter()), 0.0);
    }
}
