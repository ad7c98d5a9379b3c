//! Reviews the games of a ladder of bots, and compares their ratings with their strength.

use std::collections::BTreeMap;
use std::time::Duration;

use coach::tutor::{Fault, Mark, Tutor};
use cpu_time::ThreadTime;
use game::Size;

use crate::bots::{Bot, Style};

const LADDER: [Bot; 14] = [
    Bot(Style::Habit, 1.0),
    Bot(Style::Habit, 0.0),
    Bot(Style::Snake(0), 0.0),
    Bot(Style::Snake(1), 0.1),
    Bot(Style::Snake(1), 0.02),
    Bot(Style::Snake(1), 0.0),
    Bot(Style::Tidy(0), 0.2),
    Bot(Style::Tidy(0), 0.0),
    Bot(Style::Tidy(200), 0.0),
    Bot(Style::Engine, 0.5),
    Bot(Style::Engine, 0.2),
    Bot(Style::Engine, 0.05),
    Bot(Style::Engine, 0.0),
    Bot(Style::Hints, 0.0),
];

/// The thresholds and the scale were chosen on lower seeds.
const FIRST_SEED: u64 = 101;

/// Games stop at 4096, which the strongest bots often make.
const LAST_TILE: u8 = 12;

pub fn measure(tutor: &mut Tutor, games: u64) {
    println!(
        "Bot | mean score | makes 2048 | rating: mean, least, most | marks in 1,000 moves | ms a move"
    );
    let (mut scores, mut ratings, mut turning) = (Vec::new(), Vec::new(), Vec::<Mark>::new());
    let (mut losses, mut blamed_late, mut unexplained) = (0, 0, 0);
    for bot in LADDER {
        let (mut score, mut wins, mut moves, mut marks, mut values) = (0, 0, 0, 0, Vec::new());
        let mut spent = Duration::ZERO;
        for seed in FIRST_SEED..FIRST_SEED + games {
            let game = bot.play(tutor, Size::CLASSIC, seed, LAST_TILE);
            let clock = ThreadTime::now();
            let report = tutor.review(&game);
            spent += clock.elapsed();
            score += game.score();
            wins += u64::from(game.board().highest() >= 11);
            moves += game.cursor();
            marks += report.marks.len();
            values.push(u64::from(report.rating.value));
            if !game.board().can_move() {
                let first = report.turning_points.first();
                losses += 1;
                blamed_late += usize::from(first.is_some_and(|it| it.index + 10 >= game.cursor()));
                unexplained += usize::from(first.is_none());
            }
            turning.extend(report.turning_points);
        }
        values.sort_unstable();
        let rating = values.iter().sum::<u64>() as f64 / games as f64;
        println!(
            "{:<22} {:>6} {:>4}% {rating:>5.1} {:>3} {:>3} {:>5.1} {:>5.2}",
            format!("{:?}, {}% random", bot.0, 100.0 * bot.1),
            score / games,
            100 * wins / games,
            values[0],
            values[values.len() - 1],
            1000.0 * marks as f64 / moves as f64,
            1000.0 * spent.as_secs_f64() / moves as f64,
        );
        scores.push(score as f64);
        ratings.push(rating);
    }
    println!(
        "Rank correlation of score and rating: {:.3}",
        rank_correlation(&scores, &ratings)
    );
    println!(
        "Of {losses} lost games, {blamed_late} turn first in their last ten moves, and {unexplained} nowhere"
    );
    let mut faults = BTreeMap::new();
    for mark in &turning {
        let fault = mark.verdict.reason.map(|reason| reason.fault);
        *faults.entry(fault.map_or("none", Fault::name)).or_insert(0) += 1;
    }
    println!(
        "The reasons of {} turning points: {faults:?}",
        turning.len()
    );
}

/// Spearman's.
fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let rank = |all: &[f64], at: usize| {
        let below = all.iter().filter(|&&it| it < all[at]).count();
        let equal = all.iter().filter(|&&it| it == all[at]).count();
        below as f64 + equal as f64 / 2.0
    };
    let squares: f64 = (0..a.len())
        .map(|at| (rank(a, at) - rank(b, at)).powi(2))
        .sum();
    let count = a.len() as f64;
    1.0 - 6.0 * squares / (count * (count * count - 1.0))
}
