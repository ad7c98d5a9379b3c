//! How well a game was played, apart from how the tiles fell.
//!
//! The harm that the moves did is compared with the harm that random moves would have done in the
//! same positions. So an easy position earns nothing, and a hard one is not held against the player.

use super::judgement::Judgement;
use super::outlook::NEARLY_BEST;

/// The rating rises by this much each time the harm falls to a tenth.
const POINTS_PER_TENFOLD: f32 = 55.0;

/// The rating is 0 down to this share of the harm, which random play reaches by luck.
const NO_BETTER: f32 = 0.8;

/// With fewer choices than this, one move decides the rating.
const FEWEST_CHOICES: usize = 50;

/// Where random moves would have done less harm than this, as on an open board, skill has not shown.
const LEAST_HARM: f32 = 1.0;

/// A word for a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Under 20.
    Beginner,
    /// From 20.
    Casual,
    /// From 40.
    Steady,
    /// From 60.
    Strong,
    /// From 80.
    Expert,
}

impl Level {
    /// The level of a rating from 0 to 100.
    pub const fn of(rating: u8) -> Self {
        match rating {
            ..20 => Self::Beginner,
            20..40 => Self::Casual,
            40..60 => Self::Steady,
            60..80 => Self::Strong,
            80.. => Self::Expert,
        }
    }

    /// `beginner`, `casual`, `steady`, `strong` or `expert`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Steady => "steady",
            Self::Strong => "strong",
            Self::Expert => "expert",
        }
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

/// A game's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// From 0, for play that is no better than random, to 100.
    pub value: u8,
    /// How much that says.
    pub basis: RatingBasis,
}

impl Rating {
    pub(super) fn of(judgements: &[Judgement]) -> Self {
        let (mut done, mut at_random, mut choices) = (0.0, 0.0, 0);
        for judgement in judgements {
            let legal = judgement.losses.into_iter().flatten();
            let count = legal.clone().count();
            done += harm(judgement.loss);
            at_random += legal.map(harm).sum::<f32>() / count.max(1) as f32;
            choices += usize::from(count > 1);
        }
        let value = match done > 0.0 {
            true => POINTS_PER_TENFOLD * libm::log10f(NO_BETTER * at_random / done),
            false => 100.0,
        };
        let basis = match choices {
            1.. if judgements.iter().all(|it| it.is_by_risk) => RatingBasis::RiskOnly,
            ..FEWEST_CHOICES => RatingBasis::FewMoves,
            _ if at_random < LEAST_HARM => RatingBasis::FewMoves,
            _ => RatingBasis::Full,
        };
        let value = value.clamp(0.0, 100.0) as u8;
        Self { value, basis }
    }

    /// `None` unless the rating is a measure of skill.
    pub fn level(self) -> Option<Level> {
        (self.basis == RatingBasis::Full).then(|| Level::of(self.value))
    }
}

/// Small losses are often a matter of style or the network's noise, so they do not count.
fn harm(loss: f32) -> f32 {
    (loss - NEARLY_BEST).max(0.0)
}
