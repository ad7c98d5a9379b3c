//! The rating, beside the skill that a player's scores show.

use coach::Budget;
use coach::simulated::{Habits, Layout, Simulated};
use coach::tutor::{Played, Rating, Skill, Tutor};
use game::{Game, MoveTime, Size};

use crate::players::{FAR_SIGHTED, PLAYERS};

pub fn measure(tutor: &mut Tutor, games: u64) {
    let others = [
        (
            "random",
            Habits {
                slips: 1.0,
                ..Habits::BEGINNER
            },
        ),
        (
            "hasty",
            Habits {
                haste: 1.0,
                slips: 0.0,
                ..Habits::BEGINNER
            },
        ),
        (
            "wedge",
            Habits {
                layout: Layout::Wedge,
                steepness: 1.25,
                haste: 0.0,
                ..Habits::STEADY
            },
        ),
        ("far", FAR_SIGHTED),
    ];
    for size in ["4x4", "3x4", "3x3", "2x4"] {
        let size: Size = size.parse().expect("it is a size");
        for (name, habits) in PLAYERS.into_iter().chain(others) {
            let mut player = Simulated::new(habits, size, 1).expect("the size fits");
            let games = Vec::from_iter((1..=games).map(|seed| player.play(seed)));
            rate(tutor, name, &games);
        }
        let by_the_engine = |seed| {
            let mut game = Game::new(size, seed);
            while game.cursor() < 1_000
                && let Some(way) = tutor.engine.choose(game.board(), Budget::AUTOPLAY)
            {
                game.play(way, MoveTime::UNKNOWN);
            }
            game
        };
        let games = Vec::from_iter((1..=games).map(by_the_engine));
        rate(tutor, "autoplay, first 1,000 moves", &games);
    }
}

fn rate(tutor: &mut Tutor, name: &str, games: &[Game]) {
    let size = games[0].size();
    let (mut ratings, mut done, mut at_random) = (Vec::new(), 0.0, 0.0);
    for game in games {
        let harms = Vec::from_iter(Played::all_of(game).iter().filter_map(|it| tutor.weigh(it)));
        done += harms.iter().map(|it| it.done).sum::<f32>();
        at_random += harms.iter().map(|it| it.at_random).sum::<f32>();
        ratings.push(usize::from(Rating::of(game, &harms).value));
    }
    ratings.sort_unstable();
    let logs = games.iter().map(|it| (it.score().max(4) as f32).ln());
    println!(
        "{size} {name}: typical score {:.0}, skill {:?}; rating {}, from {} to {}; {:.4} of random play's harm",
        (logs.sum::<f32>() / games.len() as f32).exp(),
        Skill::of_recent(size, games.iter().map(|it| (it.score(), true))).map(|it| it.0),
        ratings.iter().sum::<usize>() / games.len(),
        ratings[0],
        ratings[games.len() - 1],
        done / at_random,
    );
}
