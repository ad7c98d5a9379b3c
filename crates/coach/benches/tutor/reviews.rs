//! The turning points of lost games, each played out to the end by the player who made it.

use std::collections::BTreeMap;

use coach::tutor::{Fault, Tutor};
use cpu_time::ThreadTime;
use game::Size;

use crate::chances::Tenths;
use crate::percent;
use crate::players::{Known, PLAYERS};

const TRIALS: u64 = 300;

pub fn measure(tutor: &mut Tutor, games: u64) {
    let mut all = Tenths::default();
    for (name, habits) in PLAYERS {
        let (mut known, mut seeds) = (Known::new(habits, Size::CLASSIC), 1..);
        let [
            mut points,
            mut small,
            mut bare,
            mut upheld,
            mut late,
            mut without,
            mut moves,
            mut marks,
        ] = [0; 8];
        let (mut shown, mut real, mut seconds, mut named) = (0.0, 0.0, 0.0, BTreeMap::new());
        for _ in 0..games {
            let lost = seeds
                .by_ref()
                .map(|seed| known.play(seed))
                .find(|it| it.0.board().highest() < 11);
            let (game, skill) = lost.expect("seeds do not run out");
            let clock = ThreadTime::now();
            let report = tutor.review(&game, Some(skill));
            seconds += clock.elapsed().as_secs_f32();
            moves += game.cursor();
            marks += report.marks.len();
            without += usize::from(report.turning_points.is_empty());
            *named.entry(report.habit().map(Fault::name)).or_insert(0) += 1;
            for point in &report.turning_points {
                let chances = point.chances().expect("a turning point shows its chances");
                let really = [point.better, point.played].map(|way| {
                    let (slid, _) = point.board.slide(way).expect("the move is legal");
                    known.real_chance(slid, point.outlook.goal, TRIALS)
                });
                (0..2).for_each(|it| all.add(chances[it], really[it]));
                (shown, real) = (shown + chances[0], real + really[0]);
                points += 1;
                small += usize::from(point.cost() < 0.05);
                bare += usize::from(
                    point
                        .verdict
                        .reason
                        .is_none_or(|it| it.fault == Fault::Risk),
                );
                upheld += usize::from(really[0] > really[1]);
                late += usize::from(point.index + 10 >= game.cursor());
            }
        }
        let [shown, real] = [shown, real].map(|it| 100.0 * it / points as f32);
        println!("{name}: the better move shows {shown:.0}%, and really gives {real:.0}%");
        for (what, count) in [
            ("a gap under 5 points", small),
            ("no reason but odds", bare),
            ("the better move did better", upheld),
            ("in the last ten moves", late),
        ] {
            println!("  {what}: {}", percent(count, points));
        }
        println!("  games with no turning point: {without}; habits: {named:?}");
        println!(
            "  in 1,000 moves, {} marks and {:.2} s",
            1000 * marks / moves,
            1000.0 * seconds / moves as f32
        );
    }
    println!("the real chance less the one shown, and the moves, in each tenth\n{all}");
}
