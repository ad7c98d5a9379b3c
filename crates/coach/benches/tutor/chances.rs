//! The chance that is shown, beside how often the goal is then made.

use std::fmt;

use coach::tutor::{Played, Tutor, Viewpoint};
use game::Size;

use crate::players::{FAR_SIGHTED, Known, PLAYERS};

/// For each tenth of the scale, a count and the sum of the real chance less the one shown.
#[derive(Default)]
pub struct Tenths([(usize, f32); 10]);

impl Tenths {
    pub fn add(&mut self, shown: f32, real: f32) {
        let (count, error) = &mut self.0[((10.0 * shown) as usize).min(9)];
        *count += 1;
        *error += real - shown;
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&(count, error)| match count {
            0 => write!(f, " |      -     "),
            _ => write!(f, " |{:+5.1} {count:6}", 100.0 * error / count as f32),
        })
    }
}

pub fn measure(tutor: &mut Tutor, games: u64) {
    println!("the real chance less the one shown, and the moves looked at, in each tenth");
    for size in ["4x4", "3x4", "3x3", "2x4", "2x3", "2x2"] {
        let size: Size = size.parse().expect("it is a size");
        let mut all = Tenths::default();
        let far_sighted = (size == Size::CLASSIC).then_some(("far", FAR_SIGHTED, games / 4));
        for (name, habits, games) in PLAYERS
            .map(|it| (it.0, it.1, games))
            .into_iter()
            .chain(far_sighted)
        {
            let (mut known, mut tenths) = (Known::new(habits, size), Tenths::default());
            let stride = size.area().pow(2) / 12;
            for seed in 1..=games {
                let (game, skill) = known.play(seed);
                for played in Played::all_of(&game)
                    .iter()
                    .skip(seed as usize % stride)
                    .step_by(stride)
                {
                    let is_made =
                        game.board().highest() >= Viewpoint::from(skill).goal(&played.board);
                    if let Some(chance) = tutor.judge(played, skill).and_then(|it| it.chance) {
                        tenths.add(chance, is_made.into());
                        all.add(chance, is_made.into());
                    }
                }
            }
            println!("{size} {name:8} {:3}{tenths}", known.skill().0);
        }
        println!("{size} all         {all}");
    }
}
