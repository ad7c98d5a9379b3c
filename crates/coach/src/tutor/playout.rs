//! Tries a move and the hint out, by having a simulated player of the same skill play on from both.

use game::{Board, Direction, Rank, Spawn};

use super::judgement::Played;
use super::skill::{Level, Skill};
use super::teacher::Tutor;
use super::valuer::FIRST_LOOK;
use crate::simulated::{Dice, Habits, Simulated};

/// How often each move is played out, and for how many moves. The estimate of the chance then takes
/// over, which has far less luck in it than the rest of a game.
const TRIALS: u64 = 160;
const MOVES: usize = 40;

impl Tutor {
    /// The player's chances after the hint and after the move. `None` where no chance is known.
    pub fn play_out(&mut self, played: &Played, skill: Skill) -> Option<[f32; 2]> {
        let outlook = self.outlook(&played.board, skill.into());
        let mut player = Simulated::new(habits(skill), played.board.size(), 0)?;
        let mut chance = |way: Direction| {
            let (slid, _) = played.board.slide(way)?;
            let mut total = 0.0;
            // Both moves meet the same dice.
            for seed in 0..TRIALS {
                player.dice = Dice::new(seed);
                total += self.trial(slid, &mut player, skill, outlook.goal, seed)?;
            }
            Some((total / TRIALS as f32).min(1.0 - crate::risk::risk_before(outlook.goal, &slid)))
        };
        Some([chance(outlook.best?)?, chance(played.direction)?])
    }

    fn trial(
        &mut self,
        mut board: Board,
        player: &mut Simulated,
        skill: Skill,
        goal: Rank,
        seed: u64,
    ) -> Option<f32> {
        for index in 0.. {
            if board.highest() >= goal {
                break;
            }
            let spawn = Spawn::after_move(seed, index, &board)?;
            board.set(spawn.cell, spawn.rank());
            if index == MOVES {
                return self.rough_chance(&board, skill.into(), FIRST_LOOK);
            }
            // No player of snakes is that good.
            let way = match skill.level() >= Level::Strong {
                true => self.glance(&board, skill.into()),
                false => player.choose(&board),
            };
            let Some((slid, _)) = way.and_then(|way| board.slide(way)) else {
                return Some(0.0);
            };
            board = slid;
        }
        Some(1.0)
    }
}

/// Those of a player who scores about what this skill does.
fn habits(skill: Skill) -> Habits {
    let careless = (1.0 - skill.way() / 0.65).max(0.0);
    Habits {
        steepness: 1.6,
        minds_fours: false,
        haste: (1.15 * careless).min(0.6),
        slips: 0.002 + 0.025 * careless + libm::powf(careless, 6.0),
        ..Habits::STEADY
    }
}
