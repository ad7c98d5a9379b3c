//! Turns the value of a move into a player's chance, by curves fitted to simulated games.
//!
//! `curves.txt` has a line for each [`Subject`], which the `train` program writes.

use std::fmt;
use std::sync::LazyLock;

use game::{Board, Rank, Size, tile_value};

use super::skill::{Skill, Viewpoint};

/// How many stops the way to a goal has. A curve is known at each, and interpolated between them.
pub const STOPS: usize = 20;

/// The stop at which the tiles add up to the goal. The few after it are for late merges.
const FULL_STOP: f32 = 16.0;

/// What is known of a player and a move. Weighted and added, these are the log odds of the goal.
/// The first three are of the skill alone, and the others rise with the move's value.
pub type Terms = [f32; 7];

/// What a curve is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subject {
    /// With no more rows than columns.
    pub size: Size,
    pub is_by_survival: bool,
    pub goal: Rank,
}

impl Subject {
    pub fn of(board: &Board, viewpoint: Viewpoint) -> Self {
        let (rows, cols) = (board.size().rows(), board.size().cols());
        Self {
            size: Size::new(rows.min(cols), rows.max(cols)).unwrap_or(board.size()),
            is_by_survival: viewpoint.is_by_survival(board),
            goal: viewpoint.goal(board),
        }
    }

    /// `None` for a goal that simulated players were seldom seen to make.
    pub fn curve(self) -> Option<&'static Curve> {
        static CURVES: LazyLock<Vec<Curve>> = LazyLock::new(|| {
            include_str!("curves.txt")
                .lines()
                .filter_map(Curve::read)
                .collect()
        });
        CURVES.iter().find(|curve| curve.subject == self)
    }

    /// The two stops on either side of a board whose tiles have this sum, each with its share.
    pub fn stops(self, sum: u64) -> [(usize, f32); 2] {
        let place = FULL_STOP * sum as f32 / tile_value(self.goal) as f32;
        let place = place.min((STOPS - 1) as f32);
        let before = (place as usize).min(STOPS - 2);
        let beyond = place - before as f32;
        [(before, 1.0 - beyond), (before + 1, beyond)]
    }
}

#[derive(Clone, Debug)]
pub struct Curve {
    pub subject: Subject,
    /// The least and the most that it was fitted to. Any other counts as the nearer.
    pub skills: [Skill; 2],
    pub weights: [Terms; STOPS],
}

impl Curve {
    pub fn terms(&self, skill: Skill, value: f32) -> Terms {
        let [low, high] = self.skills.map(Skill::way);
        let strong = ((skill.way() - low) / (high - low).max(0.01)).clamp(0.0, 1.0);
        let weak = 1.0 - strong;
        let (share, rise) = match self.subject.is_by_survival {
            true => (value, -libm::logf(1.01 - value)),
            false => [value / tile_value(self.subject.size.area() as u8 + 2) as f32; 2].into(),
        };
        let log = libm::logf(share + 0.002);
        [
            weak,
            strong,
            weak * strong,
            weak * log,
            strong * log,
            weak * rise,
            strong * rise,
        ]
    }

    pub fn chance(&self, stops: [(usize, f32); 2], terms: Terms) -> f32 {
        let at_stop = |(stop, share): (usize, f32)| {
            let products = self.weights[stop].iter().zip(terms).map(|(a, b)| a * b);
            share * products.sum::<f32>()
        };
        chance_of(stops.map(at_stop).iter().sum())
    }

    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let subject = Subject {
            size: words.next()?.parse().ok()?,
            is_by_survival: words.next()? == "survival",
            goal: words.next()?.parse().ok()?,
        };
        let mut number = || words.next()?.parse::<i32>().ok();
        let skills = [number()?, number()?].map(|it| Skill(it as u8));
        let mut weights = <[Terms; STOPS]>::default();
        for weight in weights.as_flattened_mut() {
            *weight = number()? as f32 / 100.0;
        }
        Some(Self {
            subject,
            skills,
            weights,
        })
    }
}

/// A line of `curves.txt`. The weights are in hundredths.
impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (
            Subject {
                size,
                is_by_survival,
                goal,
            },
            [low, high],
        ) = (self.subject, self.skills);
        let measure = if is_by_survival { "survival" } else { "points" };
        write!(f, "{size} {measure} {goal} {} {}", low.0, high.0)?;
        let mut weights = self.weights.as_flattened().iter();
        weights.try_for_each(|weight| write!(f, " {}", (100.0 * weight).round() as i32))
    }
}

/// The chance that has these log odds.
#[inline]
pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_a_curve_that_never_prefers_a_lower_value() {
        for line in include_str!("curves.txt").lines() {
            let curve = Curve::read(line).unwrap();
            assert_eq!(curve.to_string(), line);
            let rises = |[_, _, _, a, b, c, d]: Terms| a.min(b) > 0.0 && c.min(d) >= 0.0;
            assert!(curve.weights.into_iter().all(rises), "{:?}", curve.subject);
        }
    }

    #[test]
    fn every_player_has_a_chance_at_the_start_of_every_size_that_fits_4x4() {
        for size in ["2x2", "3x2", "2x4", "4x2", "3x3", "4x3", "4x4"] {
            let board = Board::empty(size.parse().unwrap());
            for viewpoint in (0..=100)
                .map(|it| Skill(it).into())
                .chain([Viewpoint::Engine])
            {
                assert!(
                    Subject::of(&board, viewpoint).curve().is_some(),
                    "{size} {viewpoint:?}"
                );
            }
        }
    }
}
