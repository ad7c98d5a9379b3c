//! Games played one move deep, for the model to learn from.

use coach::ByMove;
use coach::simulated::Dice;
use game::Spawn;

use coach::bitboard::{Bitboard, Bounds};
use coach::shape::Shape;
use coach::slide_table::SlideTable;

/// One move: the board before its spawn, and the points it scored.
pub type Step = (Bitboard, u32);

/// With more empty cells than this, it matters little where a tile spawns.
const MOST_EMPTY_FOR_LUCK: usize = 4;

/// Plays from its own stream of spawns, which no seed of the real game gives.
pub struct SelfPlay {
    bounds: Bounds,
    table: SlideTable,
    pub dice: Dice,
}

impl SelfPlay {
    /// The same seed gives the same spawns.
    pub fn new(shape: Shape, seed: u64) -> Self {
        Self {
            bounds: shape.bounds(),
            table: SlideTable::new(shape.size()),
            dice: Dice::new(seed),
        }
    }

    /// A board with one tile, which its spawn makes an opening position.
    pub fn opening(&mut self) -> Bitboard {
        self.spawn(Bitboard::default())
    }

    /// Plays to the end from a board that waits for its spawn, always to the best `value`.
    pub fn play(&mut self, mut board: Bitboard, value: impl Fn(Bitboard) -> f32) -> Vec<Step> {
        let mut steps = Vec::new();
        loop {
            let spawned = self.spawn(board);
            let Some((_, (after, points))) = self.best(spawned, &value) else {
                return steps;
            };
            steps.push((after, points));
            board = after;
        }
    }

    /// As [`play`](Self::play), with the luck of each spawn taken out of the points that follow it.
    ///
    /// Luck averages 0, so the points still add up to the same on average, with far less noise. The
    /// second result is what the last spawn's bad luck adds.
    pub fn play_without_luck(
        &mut self,
        mut board: Bitboard,
        value: impl Fn(Bitboard) -> f32,
    ) -> (Vec<(Bitboard, f32)>, f32) {
        let mut steps = Vec::new();
        loop {
            let spawned = self.spawn(board);
            let best = self.best(spawned, &value);
            let luck = self.luck(board, spawned, best.map_or(0.0, |it| it.0), &value);
            let Some((_, (after, points))) = best else {
                return (steps, -luck);
            };
            steps.push((after, points as f32 - luck));
            board = after;
        }
    }

    /// How far the `worth` of the board that was spawned lies above the mean of all that might have been.
    fn luck(
        &self,
        slid: Bitboard,
        spawned: Bitboard,
        worth: f32,
        value: &impl Fn(Bitboard) -> f32,
    ) -> f32 {
        let empty = self.bounds.empty_cells(slid);
        let (count, mut luck) = (empty.len(), 0.0);
        if count > MOST_EMPTY_FOR_LUCK {
            return 0.0;
        }
        for cell in empty {
            for (rank, chance) in Spawn::ODDS {
                let other = slid.with_tile(cell, rank);
                if other != spawned {
                    let other_worth = self.best(other, value).map_or(0.0, |it| it.0);
                    luck += chance / count as f32 * (worth - other_worth);
                }
            }
        }
        luck
    }

    /// The best move, with its points and the value of the board that it leaves.
    fn best(&self, board: Bitboard, value: &impl Fn(Bitboard) -> f32) -> Option<(f32, Step)> {
        let moves = self.table.slides(board).into_iter().flatten();
        let valued = moves.map(|(after, points)| (points as f32 + value(after), (after, points)));
        valued.max_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The board after each move, in the order of `Direction::ALL`.
    pub fn slides(&self, board: Bitboard) -> ByMove<Bitboard> {
        self.table.slides(board).map(|slide| Some(slide?.0))
    }

    pub fn spawn(&mut self, board: Bitboard) -> Bitboard {
        self.dice.spawn(self.bounds, board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_averages_nothing_over_the_spawns() {
        let games = SelfPlay::new(Shape::ThreeByFour, 1);
        let slid = Bitboard(0x1200_3451_9876_0000);
        let value = |board: Bitboard| 100.0 * games.bounds.empty_cells(board).len() as f32;
        let lucks = games.bounds.empty_cells(slid).flat_map(|cell| {
            Spawn::ODDS.map(|(rank, chance)| {
                let spawned = slid.with_tile(cell, rank);
                let worth = games.best(spawned, &value).unwrap().0;
                chance * games.luck(slid, spawned, worth, &value)
            })
        });
        let lucks = Vec::from_iter(lucks);
        assert!(lucks.iter().any(|luck| luck.abs() > 1.0));
        assert!(lucks.iter().sum::<f32>().abs() < 0.01);
    }
}
