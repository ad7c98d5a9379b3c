//! The players that are kept out of training.

use coach::simulated::{Habits, Layout, Simulated};
use coach::tutor::Skill;
use game::{Board, Rank, Size, Spawn};

pub const PLAYERS: [(&str, Habits); 4] = [
    ("beginner", Habits::BEGINNER),
    ("casual", Habits::CASUAL),
    ("steady", Habits::STEADY),
    (
        "rows",
        Habits {
            layout: Layout::Rows,
            steepness: 1.5,
            haste: 0.1,
            slips: 0.015,
            ..Habits::CASUAL
        },
    ),
];

pub const FAR_SIGHTED: Habits = Habits {
    sight: 2,
    minds_fours: false,
    steepness: 1.5,
    haste: 0.0,
    slips: 0.0,
    ..Habits::STEADY
};

/// A player whom the tutor knows as the page would, by their last twenty games.
pub struct Known {
    pub player: Simulated,
    size: Size,
    scores: Vec<u64>,
}

impl Known {
    pub fn new(habits: Habits, size: Size) -> Self {
        let mut player = Simulated::new(habits, size, 1).expect("the size fits");
        let scores = Vec::from_iter((0..20).map(|seed| player.play(1_000_000 + seed).score()));
        Self {
            player,
            size,
            scores,
        }
    }

    pub fn skill(&self) -> Skill {
        let latest = self.scores.iter().rev().map(|&score| (score, true));
        Skill::of_recent(self.size, latest).expect("there are games enough")
    }

    /// A game, and the skill that they were known by before it.
    pub fn play(&mut self, seed: u64) -> (game::Game, Skill) {
        let (skill, game) = (self.skill(), self.player.play(seed));
        self.scores.push(game.score());
        (game, skill)
    }

    /// How often they make the goal from a board that has slid, playing to the very end.
    pub fn real_chance(&mut self, slid: Board, goal: Rank, trials: u64) -> f32 {
        let makes = |_: &u64| {
            let (mut board, seed) = (slid, self.player.dice.below(1 << 30) as u64);
            for index in 0.. {
                let Some(spawn) =
                    Spawn::after_move(seed, index, &board).filter(|_| board.highest() < goal)
                else {
                    break;
                };
                board.set(spawn.cell, spawn.rank());
                match self.player.choose(&board).and_then(|way| board.slide(way)) {
                    Some((next, _)) => board = next,
                    None => break,
                }
            }
            board.highest() >= goal
        };
        (0..trials).filter(makes).count() as f32 / trials as f32
    }
}
