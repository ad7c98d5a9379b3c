//! Compares the chance that the tutor gives with how often its player goes on to make the goal.

use coach::tutor::{Tutor, goal_of};
use game::{Size, tile_value};

use crate::bots::{Bot, Style};

/// Each size, with how many of its goals are followed and the moves between two samples of a board with room.
const SIZES: [(&str, u8, usize); 6] = [
    ("4x4", 3, 16),
    ("3x4", 1, 32),
    ("3x3", 2, 8),
    ("2x4", 2, 2),
    ("2x3", 1, 1),
    ("2x2", 1, 1),
];

/// A tenth with samples from fewer games says little, and is left out.
const FEWEST_GAMES: u32 = 100;

#[derive(Clone, Copy, Default)]
struct Tenth {
    samples: u32,
    made: u32,
    promised: f64,
    games: u32,
    last_seed: u64,
}

pub fn measure(tutor: &mut Tutor, games: u64) {
    println!("Real rate less the chance given, in points, for each tenth of the scale");
    for (size, goals, stride) in SIZES {
        let size: Size = size.parse().expect("it is a size");
        let mut tenths = vec![[Tenth::default(); 10]; goals.into()];
        for seed in 1..=games {
            let game = Bot(Style::Reference, 0.0).play(tutor, size, seed, size.goal() + goals - 1);
            for (index, position) in game.positions().take(game.cursor()).enumerate() {
                // Low chances are rare, and on full boards, so all of those are sampled.
                let board = position.board;
                let stride = if board.empty_cells().count() <= 1 {
                    1
                } else {
                    stride
                };
                if !(index + seed as usize).is_multiple_of(stride) {
                    continue;
                }
                let weight = stride as u32;
                let goal = goal_of(&board);
                let chance = tutor.chance(&board, goal).expect("the size has chances");
                let tenth = &mut tenths[usize::from(goal - size.goal())][(chance * 9.999) as usize];
                tenth.samples += weight;
                tenth.made += weight * u32::from(game.board().highest() >= goal);
                tenth.promised += f64::from(weight) * f64::from(chance);
                tenth.games += u32::from(std::mem::replace(&mut tenth.last_seed, seed) != seed);
            }
        }
        for (goal, tenths) in (size.goal()..).zip(tenths) {
            let errors = tenths.map(|it| match it.games {
                ..FEWEST_GAMES => format!("{:>6}", "-"),
                _ => format!(
                    "{:+6.1}",
                    100.0 * (f64::from(it.made) - it.promised) / f64::from(it.samples)
                ),
            });
            println!("{size} {:>5}: {}", tile_value(goal), errors.concat());
        }
    }
}
