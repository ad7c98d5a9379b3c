//! A move that was played, and what the tutor says of it.

use game::{Board, Direction, Game};
use serde::{Deserialize, Serialize};

use super::outlook::Outlook;
use crate::{RISK_TURNS, wire};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// As it stood before the move.
    #[serde(with = "wire::board")]
    pub board: Board,
    #[serde(with = "wire::DirectionDef")]
    pub direction: Direction,
    /// Whether the game ended within the turns that its risk counts.
    pub was_fatal: bool,
}

impl Played {
    /// Each move up to the cursor.
    pub fn all_of(game: &Game) -> Vec<Self> {
        let is_lost = !game.board().can_move();
        let moves = game.positions().zip(game.played()).enumerate();
        Vec::from_iter(moves.map(|(index, (before, played))| Self {
            board: before.board,
            direction: played.direction,
            was_fatal: is_lost && index + RISK_TURNS >= game.cursor(),
        }))
    }
}

/// One move of a game, as a [`Draft`](super::Draft) needs it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// The player's chance of the goal after it.
    pub chance: Option<f32>,
    /// If the move is marked, all that a hint would have said.
    pub outlook: Option<Box<Outlook>>,
    pub(super) spawns: Option<Spawns>,
}

/// What new tiles do to the chance, all at a glance, so that their differences are luck alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Spawns {
    /// The chance after the last new tile, before this move.
    pub last: f32,
    /// Its mean and variance over the new tiles that may follow this move. `None` if the goal is made.
    pub next: Option<(f32, f32)>,
}
