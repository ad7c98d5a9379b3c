//! How well a game was played.
//!
//! The harm that the moves did is compared with the harm that random moves would have done in the
//! same positions. So an easy position earns nothing, and a hard one is not held against the player.

use game::{Game, Size};
use serde::{Deserialize, Serialize};

use super::judgement::Played;
use super::skill::{Level, Skill};
use super::teacher::Tutor;
use super::valuer::FIRST_LOOK;
use crate::Basis;

/// A smaller loss is a matter of style or the network's noise.
const HARMLESS: f32 = 0.06;

/// The positions searched for a move that seems to do harm.
const SECOND_LOOK: u32 = 2_000;

/// The rating at each share of random play's harm, where simulated players of that skill average.
const RATINGS: [(f32, f32); 6] = [
    (0.8, 0.0),
    (0.28, 10.0),
    (0.11, 34.0),
    (0.04, 54.0),
    (0.015, 70.0),
    (0.004, 100.0),
];

/// With fewer choices than this, one move decides the rating.
const FEWEST_CHOICES: usize = 50;

/// Where random moves would have done less harm than this, as on an open board, skill has not shown.
const LEAST_HARM: f32 = 0.5;

/// What one move says of its player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    pub done: f32,
    pub at_random: f32,
    was_choice: bool,
    is_by_risk: bool,
}

impl Tutor {
    /// The same whoever played the move. `None` if it slides nothing.
    pub fn weigh(&mut self, played: &Played) -> Option<Harm> {
        let (viewpoint, index) = (Skill::default().into(), played.direction.index());
        let mut worth = self.plain_worth(&played.board, viewpoint, FIRST_LOOK);
        if worth.losses()[index]? > HARMLESS {
            worth = self.plain_worth(&played.board, viewpoint, SECOND_LOOK);
        }
        let harms = worth.losses().map(|loss| Some((loss? - HARMLESS).max(0.0)));
        let count = harms.iter().flatten().count();
        Some(Harm {
            done: harms[index]?,
            at_random: harms.iter().flatten().sum::<f32>() / count as f32,
            was_choice: count > 1,
            is_by_risk: worth.basis == Basis::Heuristic,
        })
    }
}

/// How much a rating says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingBasis {
    /// It is a measure of skill.
    Full,
    /// The game had too few choices that mattered.
    FewMoves,
    /// The size has no network or solution, so only needless risks count.
    RiskOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// From 0, for play that is no better than random, to 100.
    pub value: u8,
    pub basis: RatingBasis,
}

impl Rating {
    pub fn of(game: &Game, harms: &[Harm]) -> Self {
        let size = game.size();
        let done: f32 = harms.iter().map(|it| it.done).sum();
        let at_random: f32 = harms.iter().map(|it| it.at_random).sum();
        let basis = match harms.iter().filter(|it| it.was_choice).count() {
            1.. if harms.iter().all(|it| it.is_by_risk) => RatingBasis::RiskOnly,
            ..FEWEST_CHOICES => RatingBasis::FewMoves,
            _ if at_random < LEAST_HARM => RatingBasis::FewMoves,
            _ => RatingBasis::Full,
        };
        // Only on 4x4 is the measure a person's own. Beside the engine, people do more of that harm.
        let leniency = match size.area() {
            16.. => 1.0,
            12 => 1.9,
            _ => 1.35,
        };
        let share = libm::powf(done / at_random.max(LEAST_HARM), leniency);
        let steps = RATINGS.iter().zip(&RATINGS[1..]).map(|(from, to)| {
            let gone = libm::logf(from.0 / share) / libm::logf(from.0 / to.0);
            gone.clamp(0.0, 1.0) * (to.1 - from.1)
        });
        let by_moves = steps.sum::<f32>() as u8;
        // A few moves decide that figure, and on 4x4 a whole game's score says as much.
        let is_from_start = game
            .positions()
            .next()
            .is_some_and(|it| it.board.tiles().count() <= 2);
        let is_whole = size == Size::CLASSIC && is_from_start && !game.board().can_move();
        let (value, basis) = match Skill::of_typical(size, game.score() as f32).filter(|_| is_whole)
        {
            Some(Skill(by_score)) if basis == RatingBasis::FewMoves => {
                (by_score, RatingBasis::Full)
            }
            Some(Skill(by_score)) => (by_score.midpoint(by_moves), basis),
            None => (by_moves, basis),
        };
        Self { value, basis }
    }

    /// `None` unless the rating is a measure of skill.
    pub fn level(self) -> Option<Level> {
        (self.basis == RatingBasis::Full).then(|| Skill(self.value).level())
    }

    /// The skill of a player who is known only by this game.
    pub fn skill(self) -> Skill {
        self.level().map(|_| Skill(self.value)).unwrap_or_default()
    }
}
