//! Fits the curves that turn values into chances, to the games of simulated players.

use std::collections::BTreeMap;

use coach::simulated::{Dice, Simulated};
use coach::tutor::curves::Subject;
use coach::tutor::{Level, Skill, Tutor, Viewpoint};
use game::{Direction, Game, MoveTime, Size};

use crate::family;
use crate::regression::{Sample, fit};

/// Each size, with its number of players and one in how many of their moves is looked at.
const SIZES: [(&str, usize, usize); 6] = [
    ("2x2", 300, 1),
    ("2x3", 400, 2),
    ("2x4", 500, 4),
    ("3x3", 700, 6),
    ("3x4", 500, 16),
    ("4x4", 800, 24),
];

/// Each game's player is known by the others, as on the page.
const GAMES: usize = 21;

/// A goal gets a curve if so many of the moves toward it led there.
const FEWEST_MADE: usize = 150;

/// The text of `curves.txt`, by a tutor that has every network.
pub fn calibrate(tutor: &mut Tutor, seed: u64) -> String {
    let mut samples = BTreeMap::<Subject, Vec<Sample>>::new();
    for (size, players, stride) in SIZES {
        let size = size.parse().expect("it is a size");
        // Afresh for each size, so that a new network changes only its own curves.
        let mut dice = Dice::new(seed);
        for number in 0..players {
            let games = games_of_a_player(tutor, &mut dice, size, number);
            for (index, game) in games.iter().enumerate() {
                let others = games[..index].iter().chain(&games[index + 1..]);
                let skill = Skill::of_recent(size, others.map(|it| (it.score(), true)));
                let skill = skill.expect("there are games enough");
                let engine = (skill.level() == Level::Expert).then_some(Viewpoint::Engine);
                let moves = game.positions().zip(game.played());
                for (before, played) in moves.skip(dice.below(stride)).step_by(stride) {
                    let board = &before.board;
                    let is_new =
                        |it: &Viewpoint| it.goal(board) != Viewpoint::from(skill).goal(board);
                    for viewpoint in engine.filter(is_new).into_iter().chain([skill.into()]) {
                        let subject = Subject::of(board, viewpoint);
                        let values = tutor.first_look(board, viewpoint);
                        let sample = |value| Sample {
                            sum: board.sum(),
                            skill,
                            value,
                            is_made: game.board().highest() >= subject.goal,
                        };
                        let is_open = board
                            .slide(played.direction)
                            .is_some_and(|it| it.0.highest() < subject.goal);
                        let value = values.and_then(|it| it[played.direction.index()]);
                        samples
                            .entry(subject)
                            .or_default()
                            .extend(value.filter(|_| is_open).map(sample));
                    }
                }
            }
        }
    }
    samples.retain(|_, samples| samples.iter().filter(|it| it.is_made).count() >= FEWEST_MADE);
    String::from_iter(
        samples
            .iter()
            .map(|(&subject, samples)| format!("{}\n", fit(subject, samples))),
    )
}

/// The best players are the engine at a glance with a few slips, and a few who look further ahead.
fn games_of_a_player(tutor: &mut Tutor, dice: &mut Dice, size: Size, number: usize) -> Vec<Game> {
    let care = (1.1 * dice.share()).min(1.0);
    let mut habits = family::draw(dice, care);
    let is_engine = number.is_multiple_of(if size == Size::CLASSIC { 32 } else { 5 });
    let slips = if size == Size::CLASSIC { 0.0002 } else { 0.03 } * dice.share().powi(2);
    if number % 20 == 1 {
        (habits.sight, habits.haste, habits.slips) = (2, 0.03 * dice.share(), 0.0);
    }
    let mut player =
        Simulated::new(habits, size, dice.below(1 << 30) as u64).expect("the size fits");
    let mut play = || {
        // Far from the seeds that the benchmarks play.
        let seed = (1 << 40) + dice.below(1 << 30) as u64;
        if !is_engine {
            return player.play(seed);
        }
        let mut game = Game::new(size, seed);
        while let Some(best) = tutor.glance(game.board(), Viewpoint::Engine) {
            let way = if dice.share() < slips {
                Direction::ALL[dice.below(4)]
            } else {
                best
            };
            game.play(way, MoveTime::UNKNOWN);
        }
        game
    };
    Vec::from_iter((0..GAMES).map(|_| play()))
}
